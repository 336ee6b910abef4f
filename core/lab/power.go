package lab

import (
	"fmt"
	"math"

	"ranklab/core/input"
	"ranklab/core/lu"
	"ranklab/core/matmul"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
	"ranklab/core/power"
)

type powerExperiment struct {
	machine
	job power.Job

	a, b        *File // with no a, it is generated
	n           int
	minus, plus float64
}

// shape is that of a product: A is rows×inner, and B is inner×cols.
type shape struct{ rows, inner, cols int }

func (e *powerExperiment) inspect(cores int) ([]Preview, float64, error) {
	var previews []Preview

	a, err := e.previewA()
	if err != nil {
		return nil, 0, err
	}
	previews = append(previews, a)

	b := a
	if e.b != nil {
		if b, err = e.b.matrixPreview("b"); err != nil {
			return previews, 0, err
		}
		previews = append(previews, b)
	}

	s, err := e.fit(a.Rows, a.Cols, b.Rows, b.Cols)
	return previews, e.seconds(s, cores), err
}

func (e *powerExperiment) previewA() (Preview, error) {
	if e.a != nil {
		return e.a.matrixPreview("file")
	}

	side := min(e.n, inputDetail.corner)
	preview := previewBlock(matrix.Signs(side, side, e.minus, e.plus, e.seed), 0, inputDetail)
	preview.Param, preview.Rows, preview.Cols, preview.Shades = "file", e.n, e.n, nil
	preview.Text = fmt.Sprintf("%s × %[1]s, generated from −1, 0 and +1", input.Count(e.n))
	return preview, nil
}

// fit checks that the matrices can be multiplied, within the limits.
func (e *powerExperiment) fit(aRows, aCols, bRows, bCols int) (shape, error) {
	s := shape{aRows, aCols, bCols}
	switch {
	case e.b == nil && aRows != aCols:
		return s, &input.Error{
			Param: "file", File: e.a.Name,
			Cause:  fmt.Sprintf("the matrix is %d × %d, and only a square one has powers and a determinant", aRows, aCols),
			Advice: "Give a square matrix, or a second one (b) to multiply it by",
		}
	case aCols != bRows:
		return s, &input.Error{
			Param: "b", File: e.b.Name,
			Cause:  fmt.Sprintf("A is %d × %d and B is %d × %d, so they cannot be multiplied", aRows, aCols, bRows, bCols),
			Advice: "B needs as many rows as A has columns",
		}
	}
	return s, checkMessages(e.messages(s), "Use fewer ranks, a lower k or a larger nb")
}

func (e *powerExperiment) run(host Host) (*Outcome, error) {
	var result *power.Result
	var s shape

	t, err := e.machine.run(host, func(world *mpi.Comm) (err error) {
		world.Untimed("read the input")
		if world.Rank() != 0 {
			_, err = e.job.Run(world, matrix.Block{}, matrix.Block{})
			return err
		}

		var a, b matrix.Block
		if a, b, s, err = e.load(); err == nil {
			result, err = e.job.Run(world, a, b)
		}
		return err
	})
	if t == nil || err != nil {
		return nil, err
	}

	outcome := e.outcome(host, t, e.topic, "scatter", "multiply", "gather", "lu")
	e.report(outcome, s, result)
	return outcome, nil
}

func (e *powerExperiment) load() (a, b matrix.Block, s shape, err error) {
	dense := func(f *File, param string) (matrix.Block, error) {
		m, err := f.matrix(param)
		if err != nil {
			return matrix.Block{}, err
		}
		return m.Dense(), nil
	}

	if e.a == nil {
		a = matrix.Signs(e.n, e.n, e.minus, e.plus, e.seed)
	} else if a, err = dense(e.a, "file"); err != nil {
		return a, b, s, err
	}

	if b = a; e.b != nil {
		if b, err = dense(e.b, "b"); err != nil {
			return a, b, s, err
		}
	}
	s, err = e.fit(a.Rows, a.Cols, b.Rows, b.Cols)
	return a, b, s, err
}

func (e *powerExperiment) products() float64 {
	if e.job.Pair {
		return 1
	}
	return float64(e.job.K - 1)
}

// messages estimates how many the run sends.
func (e *powerExperiment) messages(s shape) float64 {
	p, n := float64(e.ranks), float64(s.rows)

	count := e.products() * 2 * p * (math.Sqrt(p) - 1)
	if e.job.Algo == "dns" {
		count = e.products() * 3 * (p - 1)
	}

	panels := math.Ceil(n / float64(e.job.NB))
	switch rows, cols := lu.SquarestGrid(e.ranks); {
	case s.rows != s.cols:
	case e.job.LU == "1d":
		count += panels * (p - 1)
	case e.job.LU == "2d":
		swaps := 2 * float64(min(rows-1, e.job.NB)*cols)
		count += panels*(2*(p-1)+swaps) + n*float64(rows)*math.Log2(float64(rows))
	}
	return count
}

// seconds estimates how long the run keeps its user waiting, from a browser's usual speeds.
func (e *powerExperiment) seconds(s shape, cores int) float64 {
	const (
		kernelSpeed = 15e9  // flops a second, in the SIMD kernel
		loopSpeed   = 0.5e9 // and in plain loops
		perLeaf     = 2e-6  // seconds, for each of Strassen's smallest products
		perMessage  = 100e-6
	)

	n, p := float64(s.rows), float64(e.ranks)
	flops := 2 * n * float64(s.inner) * float64(s.cols)

	product := flops / kernelSpeed
	switch e.job.Local {
	case "naive":
		product = flops / loopSpeed
	case "strassen":
		q := math.Sqrt(p)
		if e.job.Algo == "dns" {
			q = math.Cbrt(p)
		}
		depth := matmul.StrassenDepth(int(float64(min(s.rows, s.inner, s.cols))/q), e.job.Cutoff)
		product += q * q * q * math.Pow(7, float64(depth)) * perLeaf
	}

	shared := e.products()*product + e.messages(s)*perMessage
	serial := (e.products() + 4) * 4 * float64(s.inner*max(s.rows, s.cols)) / loopSpeed
	if e.job.LU != "none" && s.rows == s.cols {
		factoring := 2 * n * n * n / 3 / kernelSpeed
		shared += factoring * (1 + 4/float64(e.job.NB))
		serial += 2 * factoring
	}
	return serial + shared/float64(min(cores, e.processes()))
}
