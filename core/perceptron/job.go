package perceptron

import (
	"math"
	"strconv"

	"ranklab/core/mpi"
)

// Job describes a search. Its trials are numbered from 0, lowest first.
type Job struct {
	Alpha0, AlphaMax float64 // still points try alpha0, 2·alpha0, … up to alphaMax
	DT, TMax         float64 // moving points try t = 0, dT, … up to tMax, at the rate alpha0
	Moving           bool

	Limit int       // of updates in a trial
	QC    float64   // a trial succeeds if it misses at most this share of the points
	W0    []float64 // the K+1 weights that each trial starts from, bias last

	Static bool // deal the trials beforehand
}

// Trials returns the number of candidates, which may be too great for an int.
func (j Job) Trials() float64 {
	const slack = 1e-9 // 0.3/0.1 falls just short of 3

	if j.Moving {
		return math.Floor(j.TMax/j.DT+slack) + 1
	}
	return math.Floor(j.AlphaMax/j.Alpha0 + slack)
}

// Candidate returns a trial's learning rate and time.
func (j Job) Candidate(trial int) (alpha, t float64) {
	if j.Moving {
		return j.Alpha0, float64(trial) * j.DT
	}
	return float64(trial+1) * j.Alpha0, 0
}

// Varied returns the name and the value of what sets a trial apart.
func (j Job) Varied(trial int) (name string, value float64) {
	alpha, t := j.Candidate(trial)
	if j.Moving {
		return "t", t
	}
	return "alpha", alpha
}

// Name spells a trial, as in "alpha = 0.3".
func (j Job) Name(trial int) string {
	name, value := j.Varied(trial)
	return name + " = " + strconv.FormatFloat(value, 'g', 10, 64)
}

// share gives every rank the root's job, which may have come from a file that only the root has.
func (j Job) share(world *mpi.Comm) Job {
	x := world.Broadcast(root, append([]float64{j.Alpha0, j.AlphaMax, j.DT, j.TMax, j.QC, float64(j.Limit)}, j.W0...))
	j.Alpha0, j.AlphaMax, j.DT, j.TMax, j.QC, j.Limit, j.W0 = x[0], x[1], x[2], x[3], x[4], int(x[5]), x[6:]
	return j
}

// Verdict says how a trial ended.
type Verdict int

// The verdicts.
const (
	Abandoned Verdict = iota // a lower trial succeeded first
	Failed
	Succeeded
)

// Attempt is the record of a trial.
type Attempt struct {
	Trial, Rank     int
	Verdict         Verdict
	Updates, Misses int
	Start, End      float64   // on the run's clock
	W               []float64 // where the updates led
}

const attemptFigures = 7 // before W

func (a Attempt) pack() []float64 {
	figures := []float64{float64(a.Trial), float64(a.Rank), float64(a.Verdict), float64(a.Updates), float64(a.Misses), a.Start, a.End}
	return append(figures, a.W...)
}

func unpackAttempt(x []float64) Attempt {
	return Attempt{int(x[0]), int(x[1]), Verdict(x[2]), int(x[3]), int(x[4]), x[5], x[6], x[attemptFigures:]}
}
