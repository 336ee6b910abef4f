package lab

import (
	"cmp"
	"errors"
	"fmt"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/kernel"
	"ranklab/core/matrix"
	"ranklab/core/param"
	"ranklab/core/perceptron"
)

// pointsReading is a file's points under the latest labelling.
type pointsReading struct {
	labelling format.Labelling
	points    *format.Points
	err       error
}

// points reads a file's points, and reads them again only for another labelling.
func (f *File) points(labelling format.Labelling) (*format.Points, error) {
	latest, err := f.remembered("file", func(string, []byte) (*pointsReading, error) { return &pointsReading{}, nil })
	if err != nil {
		return nil, err
	}

	if unread := latest.points == nil && latest.err == nil; unread || latest.labelling != labelling {
		points, err := format.ReadPoints(f.Name, f.Data, labelling)
		if refusal, is := errors.AsType[*input.Error](err); is {
			refusal.Param = cmp.Or(refusal.Param, "file")
		}
		*latest = pointsReading{labelling, points, err}
	}
	return latest.points, latest.err
}

// load returns all of the file's points, or generates the first few.
func (e *perceptronExperiment) load(few int) (*format.Points, error) {
	if e.file != nil {
		return e.file.points(e.labelling)
	}

	k := len(e.plane) - 1
	if e.clusters {
		k = 2
	}
	if k < 1 {
		return nil, &input.Error{Param: "w", Cause: "w needs at least two numbers", Advice: "Give a weight for each dimension, then the bias"}
	}
	if err := format.CheckPointCount(0, e.n, k, k); err != nil {
		return nil, blame("n", err)
	}

	made := &format.Points{K: k, Notes: []string{"generated"}}
	if n := min(few, e.n); e.clusters {
		made.Columns = perceptron.Clusters(n, e.noise, e.seed).Block
	} else {
		made.Columns = perceptron.Sides(n, e.plane, e.noise, e.seed).Block
	}
	return made, nil
}

func perceptronPoints(read *format.Points) perceptron.Points {
	return perceptron.Points{Block: read.Columns, K: read.K}
}

// requestedPoints returns the points that a request to the perceptron lab works on.
func requestedPoints(request Request) (*perceptronExperiment, *format.Points, error) {
	set, declared := perceptronLab.read(request)
	if err := set.Err(); err != nil {
		return nil, nil, err
	}
	e := declared.(*perceptronExperiment)
	read, err := e.load(e.n)
	return e, read, err
}

// MakePoints returns the points that a request to the perceptron lab generates, as a course file.
func MakePoints(request Request) ([]byte, error) {
	if file := request.Files["file"]; file != nil {
		return nil, &input.Error{Cause: "no points were generated, since they came from " + input.Quote(file.Name), Advice: "Leave the file out to make some"}
	}
	e, read, err := requestedPoints(request)
	if err != nil {
		return nil, err
	}
	course := format.Course{Alpha0: e.job.Alpha0, AlphaMax: e.job.AlphaMax, Limit: float64(e.job.Limit), QC: e.job.QC}
	return format.CourseFile(course, read.Columns), nil
}

// LineJudge tries lines on the points of a run. It keeps the latest points, since a replay asks often.
type LineJudge struct {
	Shelf *Shelf

	address string
	time    float64
	points  perceptron.Points
}

// Adopt takes the points of a saved report for those of its address, whose file may not be at hand.
func (j *LineJudge) Adopt(address string, saved *Outcome) {
	if pictures, has := saved.Own["perceptron"].(*perceptronPictures); has {
		k := len(pictures.Axes)
		j.address, j.time, j.points = address, pictures.Time, perceptron.Points{Block: matrix.New(k+1, pictures.N), K: k}
		copy(kernel.Bytes(j.points.Data), saved.Bulk["points"])
	}
}

// Judgement says how well a line separates the points.
type Judgement struct {
	W    []float64 `json:"w"`
	Text string    `json:"text"` // "q = 0.051747: 7,762 of 150,000 points missed"
}

// Judge tries a typed list of weights on the points of the run at an address, as they stand at a
// time. It also returns a byte for each point, which is 1 for a miss.
func (j *LineJudge) Judge(address string, time float64, line string) (*Judgement, []byte, error) {
	const greatest = 1e150 // above any W that training can reach

	if address != j.address || time != j.time {
		link, err := ParseLink(address)
		if err != nil {
			return nil, nil, err
		}
		j.Shelf.Resolve(link.Files)
		_, read, err := requestedPoints(link.Request)
		if err != nil {
			return nil, nil, err
		}
		j.address, j.time, j.points = address, time, perceptronPoints(read).At(time)
	}

	w, fault := param.ParseFloats(line, greatest)
	if fault != nil {
		fault.Cause = "The line " + fault.Cause
		return nil, nil, fault
	}
	if err := checkWeightCount("The line", w, j.points.K); err != nil {
		return nil, nil, err
	}

	marks, misses := j.points.Mark(w)
	n := j.points.N()
	return &Judgement{w, fmt.Sprintf("q = %f: %s missed", float64(misses)/float64(n), spellMisses(misses, n))}, marks, nil
}

func spellMisses(misses, n int) string { return input.Count(misses) + " of " + Counted(n, "point") }
