package lab

import (
	"cmp"
	"fmt"
	"slices"

	"ranklab/core/format"
	"ranklab/core/kernel"
	"ranklab/core/perceptron"
)

// perceptronPictures holds the lab's own figures. The points themselves are the bulk array "points".
type perceptronPictures struct {
	N         int              `json:"n"`
	Axes      []perceptronAxis `json:"axes"`
	Classes   [2]string        `json:"classes"` // +1, then −1
	Generated bool             `json:"generated"`

	// The trial that is drawn is the answer, or else the nearest to one.
	Shown  string             `json:"shown"` // "alpha = 0.1"
	Time   float64            `json:"time"`
	Replay []perceptron.Frame `json:"replay"`

	Varied string            `json:"varied"` // "alpha" or "t"
	QC     float64           `json:"qc"`
	Trials []perceptronTrial `json:"trials"`
}

type perceptronAxis struct {
	Name string  `json:"name"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	Mean float64 `json:"mean"`
}

type perceptronTrial struct {
	Value   float64  `json:"value"`
	Name    string   `json:"name"`
	Rank    int      `json:"rank"`
	Start   float64  `json:"start"` // from the start of the search
	End     float64  `json:"end"`
	Q       *float64 `json:"q"` // nil if it was abandoned
	Updates int      `json:"updates"`
	Role    string   `json:"role"` // "failed", "answer", or "wasted" beyond the answer
}

func (e *perceptronExperiment) draw(o *Outcome, read *format.Points, found *perceptron.Result) {
	best := found.Best
	_, time := e.job.Candidate(best.Trial)
	points := perceptronPoints(read).At(time)

	pictures := perceptronPictures{
		N: points.N(), Generated: e.file == nil, Classes: cmp.Or(read.Classes, [2]string{"+1", "−1"}),
		Shown: e.job.Name(best.Trial), Time: time, Replay: found.Replay, QC: e.job.QC,
	}

	for j := range points.K {
		row := points.Row(j)
		axis := perceptronAxis{Name: fmt.Sprintf("x%d", j+1), Low: row[0], High: row[0]}
		for _, x := range row {
			if axis.Mean += x; x < axis.Low {
				axis.Low = x
			} else if x > axis.High {
				axis.High = x
			}
		}
		if axis.Mean /= float64(len(row)); read.Names != nil {
			axis.Name = cmp.Or(read.Names[j], axis.Name)
		}
		pictures.Axes = append(pictures.Axes, axis)
	}

	origin := slices.MinFunc(found.Attempts, func(a, b perceptron.Attempt) int { return cmp.Compare(a.Start, b.Start) }).Start
	for _, a := range found.Attempts {
		trial := perceptronTrial{Name: e.job.Name(a.Trial), Rank: a.Rank, Start: a.Start - origin, End: a.End - origin, Updates: a.Updates}
		if pictures.Varied, trial.Value = e.job.Varied(a.Trial); a.Verdict != perceptron.Abandoned {
			trial.Q = new(float64(a.Misses) / float64(points.N()))
		}

		switch {
		case best.Verdict != perceptron.Succeeded || a.Trial < best.Trial:
			trial.Role = "failed"
		case a.Trial == best.Trial:
			trial.Role = "answer"
		default:
			trial.Role = "wasted"
		}
		pictures.Trials = append(pictures.Trials, trial)
	}

	o.Own = map[string]any{"perceptron": pictures}
	o.Bulk = map[string][]byte{"points": kernel.Bytes(points.Data)}
}
