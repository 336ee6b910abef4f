package lab

import (
	"fmt"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/matrix"
	"ranklab/core/spmv"
)

// spmvSketch is what the form remembers of a file.
type spmvSketch struct {
	preview Preview
	shape   spmv.Shape
}

func spmvRead(f *File, param string) (*format.Matrix, error) {
	data, err := f.contents(param)
	if err != nil {
		return nil, err
	}
	m, err := format.ReadMatrix(f.Name, data, spmv.MaxSide)
	return m, blame(param, err)
}

func spmvSketchOf(f *File, param string) (spmvSketch, error) {
	sketch, err := f.remembered(param, func(string, []byte) (spmvSketch, error) {
		m, err := spmvRead(f, param)
		if err != nil {
			return spmvSketch{}, err
		}
		preview := previewEntries(m.Rows, m.Cols, m.All, 0, inputDetail)
		preview.Text = m.Describe()
		return spmvSketch{preview, spmv.ShapeOf(m.Rows, m.Cols, m.All)}, nil
	})
	sketch.preview.Param = param
	return sketch, err
}

func (e *spmvExperiment) sketchA() (spmvSketch, error) {
	if e.a != nil {
		return spmvSketchOf(e.a, "file")
	}

	s, about := e.generator.Shape(), ""
	if e.generator.Drawn() {
		about = "about "
	}
	text := fmt.Sprintf("%s × %s, generated, %s%s", input.Count(s.Rows), input.Count(s.Cols), about, Counted(s.Nonzeros, "non-zero"))
	return spmvSketch{Preview{Param: "file", Text: text, Rows: s.Rows, Cols: s.Cols, Corner: [][]string{}}, s}, nil
}

func (e *spmvExperiment) inspect(cores int) ([]Preview, float64, error) {
	a, err := e.sketchA()
	if err != nil {
		return nil, 0, err
	}
	previews := []Preview{a.preview}

	if e.x != nil {
		x, err := spmvSketchOf(e.x, "xfile")
		if err != nil {
			return previews, 0, err
		}
		previews = append(previews, x.preview)
		if err := e.fitX(x.shape.Rows, x.shape.Cols, a.shape.Cols); err != nil {
			return previews, 0, err
		}
	}
	return previews, e.seconds(a.shape, cores), e.fit(a.shape)
}

// fitX checks that a file holds a vector of the given length.
func (e *spmvExperiment) fitX(rows, cols, length int) error {
	if min(rows, cols) == 1 && rows*cols == length {
		return nil
	}
	return &input.Error{
		Param: "xfile", File: e.x.Name,
		Cause:  fmt.Sprintf("x is %s × %s, and A has %s", input.Count(rows), input.Count(cols), Counted(length, "column")),
		Advice: "Give one row or one column of " + Counted(length, "number"),
	}
}

// load reads or makes A and x, once they are known to be within the limits.
func (e *spmvExperiment) load(found *spmvFindings) error {
	if err := e.loadA(found); err != nil {
		return err
	}
	if e.x == nil {
		found.x = spmv.Vector(e.xKind, found.a.Cols, e.seed)
		return nil
	}

	m, err := spmvRead(e.x, "xfile")
	if err != nil {
		return err
	}
	if err := e.fitX(m.Rows, m.Cols, found.a.Cols); err != nil {
		return err
	}
	found.x = m.Dense().Data
	return nil
}

func (e *spmvExperiment) loadA(found *spmvFindings) error {
	if e.a != nil {
		m, err := spmvRead(e.a, "file")
		if err != nil {
			return err
		}
		found.shape = spmv.ShapeOf(m.Rows, m.Cols, m.All)
		if err := e.fit(found.shape); err != nil {
			return err
		}
		found.a = matrix.Compress(m.Rows, m.Cols, found.shape.Nonzeros, m.All)
		return nil
	}

	found.shape = e.generator.Shape()
	if err := e.fit(found.shape); err != nil {
		return err
	}
	found.a = e.generator.Matrix()

	// Chance may make the longest row longer than foreseen, and ELL pads every row to it.
	found.shape.Nonzeros, found.shape.Longest = found.a.Nonzeros(), found.a.Longest()
	return e.fitPadding(found.shape)
}
