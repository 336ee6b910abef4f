package perceptron

import (
	"slices"

	"ranklab/core/kernel"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// Work is counted in flops, never read from a clock, so that a simulated run repeats exactly.
const (
	sliceFlops   = 5_000_000 // about 1 ms, after which a rank looks for messages
	restartFlops = 500       // what it costs to leave a scan and begin the next

	// ScanShare is the share of a rank's full speed that a scan reaches. It uses each number once,
	// where a matrix product uses it many times.
	ScanShare = 0.5
)

// A learner carries out trials on one rank, a slice at a time.
type learner struct {
	Job
	world  *mpi.Comm
	points Points
	still  Points   // where they stand in the current trial
	gpu    *counter // nil to count on the CPU

	attempts []Attempt // those that have ended
	flops    int       // of all slices
}

func newLearner(world *mpi.Comm, job Job, points Points) *learner {
	job.Moving = points.Moving()
	return &learner{Job: job, world: world, points: points, still: points}
}

// A trial is the perceptron rule under way for one candidate.
type trial struct {
	Attempt
	alpha   float64
	name    string
	next    int // the point at which the scan, or the count, goes on
	trained bool
}

// start readies a trial, with the points where they stand at its time.
func (l *learner) start(number int) *trial {
	alpha, time := l.Candidate(number)
	t := &trial{alpha: alpha, name: l.Name(number), trained: l.Limit == 0}
	t.Attempt = Attempt{Trial: number, Rank: l.world.Rank(), Start: l.world.Time(), W: slices.Clone(l.W0)}

	if p := l.points; l.Moving {
		if l.still.Moving() {
			l.still = Points{matrix.New(p.K+1, p.N()), p.K}
		}
		l.compute("move the points", t, func() int {
			p.move(l.still, time)
			return 2 * p.K * p.N()
		})
		l.upload()
	}
	return t
}

// advance does one slice of a trial, and reports whether that has a verdict.
func (l *learner) advance(t *trial) (done bool) {
	switch {
	case !t.trained:
		l.compute("train", t, func() int { return t.train(l.still, l.Limit) })
		return false
	case l.gpu.working():
		l.compute("count on the GPU", t, func() int {
			t.Misses, t.next = l.gpu.count(l.still, t.W), l.still.N()
			return l.still.N() * flopsPerPoint(l.still)
		})
	default:
		l.compute("count misses", t, func() int { return t.count(l.still) })
	}
	if t.next < l.still.N() {
		return false
	}

	t.Verdict = Failed
	if q := float64(t.Misses) / float64(l.still.N()); q <= l.QC {
		t.Verdict = Succeeded
	}
	return true
}

// train is the perceptron rule: scan from the first point; at a miss, add alpha·label·(x, 1) to W
// and begin again. Training ends at a clean scan, or after limit updates.
func (t *trial) train(p Points, limit int) (flops int) {
	n, perPoint := p.N(), flopsPerPoint(p)

	for !t.trained && flops < sliceFlops {
		end := min(n, t.next+1+(sliceFlops-flops)/perPoint)
		miss := kernel.FirstMiss(p.Data, n, t.W, t.next, end)
		flops += (miss - t.next) * perPoint
		if miss == end {
			t.next, t.trained = end%n, end == n
			continue
		}

		step := float64(t.alpha * p.Data[p.K*n+miss])
		for j := range p.K {
			t.W[j] += float64(p.Data[j*n+miss] * step)
		}
		t.W[p.K] += step

		t.Updates++
		t.next, t.trained = 0, t.Updates == limit
		flops += 2*perPoint + restartFlops
	}
	return flops
}

// count adds up the misses of the final W.
func (t *trial) count(p Points) (flops int) {
	start := t.next
	t.next = min(p.N(), start+1+sliceFlops/flopsPerPoint(p))
	t.Misses += kernel.CountMisses(p.Data, p.N(), t.W, start, t.next)
	return (t.next - start) * flopsPerPoint(p)
}

func flopsPerPoint(p Points) int { return 2 * (p.K + 1) }

// end records a trial, which is abandoned if it has no verdict yet.
func (l *learner) end(t *trial) Attempt {
	t.End = l.world.Time()
	l.attempts = append(l.attempts, t.Attempt)
	return t.Attempt
}

func (l *learner) compute(name string, t *trial, work func() (flops int)) {
	l.world.Compute(name, func() mpi.Work {
		flops := work()
		l.flops += flops
		return mpi.Work{Flops: float64(flops), Cost: float64(flops) / ScanShare, Label: t.name}
	})
}

// upload gives the GPU, if there is one, the points as they now stand.
func (l *learner) upload() {
	if l.gpu.working() {
		l.world.Compute("copy to the GPU", func() mpi.Work {
			l.gpu.upload(l.still)
			return mpi.Work{}
		})
	}
}
