package perceptron

import (
	"cmp"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ranklab/core/engine/local"
	"ranklab/core/engine/sim"
	"ranklab/core/loggp"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// TestMain makes the property tests repeatable. Pass -rapid.seed=0 to try fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

var cluster = sim.Engine{Network: loggp.Network{Table: loggp.Presets()[0].Table()}, GFlops: 10, Cores: 1}

// reference is the course's serial program. It returns −1 if no trial succeeds.
func reference(job Job, p Points) (trial int, w []float64, misses int) {
	for trial := range int(job.Trials()) {
		alpha, t := job.Candidate(trial)
		w := slices.Clone(job.W0)

		var missed [][]float64 // (x, 1, label)
		for updates := 0; ; updates++ {
			missed = nil
			for i := range p.N() {
				x, f := append(make([]float64, p.K), 1, p.Labels()[i]), 0.0
				for j := range p.K {
					if x[j] = p.Row(j)[i]; job.Moving {
						x[j] += float64(t * p.Row(p.K + j)[i])
					}
				}
				for j := range w {
					f += float64(w[j] * x[j])
				}
				if (f >= 0) != (x[p.K+1] == 1) {
					missed = append(missed, x)
				}
			}
			if len(missed) == 0 || updates == job.Limit {
				break
			}
			for j := range w {
				w[j] += float64(missed[0][j] * (alpha * missed[0][p.K+1]))
			}
		}
		if float64(len(missed))/float64(p.N()) <= job.QC {
			return trial, w, len(missed)
		}
	}
	return -1, nil, 0
}

func search(t rapid.TB, engine mpi.Engine, ranks int, job Job, p Points) (result *Result, seconds float64) {
	tr, err := engine.Run(ranks, func(world *mpi.Comm) (err error) {
		if world.Rank() == root {
			result, err = Run(world, job, p, nil)
		} else {
			_, err = Run(world, Job{Static: job.Static}, Points{}, nil)
		}
		return err
	}, nil)
	if err == nil {
		err = tr.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return result, tr.Seconds
}

// shuffled runs the dynamic schedule with each rank held back at random, so that results reach the
// master in any order. It reports whether one overtook a lower one.
func shuffled(t *rapid.T, ranks int, job Job, p Points) (answer Attempt, overtaken bool) {
	delays := rapid.SliceOfN(rapid.Float64Range(1, 1e6), ranks, ranks).Draw(t, "delays")

	_, err := cluster.Run(ranks, func(world *mpi.Comm) error {
		world.Phase("search")
		l := newLearner(world, job, p)
		if world.Rank() == root {
			answer = l.lead()
		} else {
			world.Compute("dawdle", func() mpi.Work { return mpi.Work{Flops: delays[world.Rank()]} })
			l.follow()
		}
		if all := l.gatherAttempts(); world.Rank() == root {
			overtaken = !slices.IsSortedFunc(all, func(a, b Attempt) int { return cmp.Compare(a.End, b.End) })
		}
		return nil
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return answer, overtaken
}

func drawSearch(t *rapid.T) (Job, Points) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	k, n := rapid.IntRange(1, 3).Draw(t, "k"), 1+random.IntN(24)
	job := Job{
		Alpha0: 0.1, AlphaMax: 1.5, DT: 0.5, TMax: 6, Moving: rapid.Bool().Draw(t, "moving"),
		Limit: random.IntN(12), QC: 0.4 * random.Float64(), W0: make([]float64, k+1),
	}
	for j := range job.W0 {
		job.W0[j] = float64(random.IntN(9) - 4)
	}

	rows := k + 1
	if job.Moving {
		rows += k
	}
	p := Points{matrix.New(rows, n), k}
	for i := range p.Data {
		p.Data[i] = float64(random.IntN(9)-4) / 2
	}
	for i, x := range p.Row(rows - 2) {
		p.Labels()[i] = math.Copysign(1, x)
	}
	return job, p
}

func TestEveryScheduleGivesTheSerialAnswer(t *testing.T) {
	seen := map[string]int{}

	rapid.Check(t, func(t *rapid.T) {
		job, p := drawSearch(t)
		ranks := rapid.IntRange(1, 18).Draw(t, "ranks")
		trial, w, misses := reference(job, p)

		answer, overtaken := shuffled(t, ranks, job, p)
		answers := []Attempt{answer}
		for _, engine := range []mpi.Engine{local.Engine{}, cluster} {
			for _, job.Static = range []bool{false, true} {
				result, _ := search(t, engine, ranks, job, p)
				answers = append(answers, result.Best)
			}
		}

		for _, a := range answers {
			found := a.Verdict == Succeeded
			if found != (trial >= 0) || found && (a.Trial != trial || a.Misses != misses || !slices.Equal(a.W, w)) {
				t.Fatalf("got %+v, want trial %d with %d misses at %v", a, trial, misses, w)
			}
		}

		if name, _ := job.Varied(0); trial > 0 && overtaken {
			seen["a later "+name+", out of order"]++
		} else if trial < 0 {
			seen["no success"]++
		}
	})

	if len(seen) != 3 {
		t.Errorf("the cases cover only %v", seen)
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	// The only miss is the last point, so each scan spans slices. The result is checked as it is made.
	const n = sliceFlops/4 + 1000
	p := Points{matrix.New(2, n), 1}
	for i := range n {
		p.Labels()[i] = 1
	}
	p.Row(0)[n-1], p.Labels()[n-1] = 1, -1

	result, _ := search(t, cluster, 1, Job{Alpha0: 1, AlphaMax: 1, Limit: 9, W0: []float64{0, 1}}, p)
	if best := result.Best; best.Verdict != Succeeded || best.Updates != 1 || !slices.Equal(best.W, []float64{-1, 0}) {
		t.Errorf("got %+v", best)
	}
}

func TestASuccessStopsHigherTrials(t *testing.T) {
	// At t = 0 the start is perfect. At t = 1 the points coincide, and training runs to its limit.
	p := Points{matrix.Of(3, 2, []float64{1, -1, -1, 1, 1, -1}), 1}
	job := Job{Alpha0: 1, DT: 1, TMax: 1, Limit: 100_000, W0: []float64{1, 0}}

	dynamic, quick := search(t, cluster, 2, job, p)
	job.Static = true
	static, slow := search(t, cluster, 2, job, p)
	if dynamic.Attempts[1].Verdict != Abandoned || static.Attempts[1].Verdict != Failed || 5*quick > slow {
		t.Errorf("dynamic: %+v in %g s; static: %+v in %g s", dynamic.Attempts[1], quick, static.Attempts[1], slow)
	}
}

func TestTheChecksCatchCorruption(t *testing.T) {
	p := Sides(50, []float64{1, 2, 0}, 0, 1)
	job := Job{Alpha0: 0.1, AlphaMax: 2, Limit: 20, QC: 0.1, W0: []float64{-4, -4, 0}}
	result, _ := search(t, cluster, 3, job, p)

	for name, corrupt := range map[string]func(*Attempt){
		"W":       func(a *Attempt) { a.W = []float64{a.W[0], math.Nextafter(a.W[1], 99), a.W[2]} },
		"misses":  func(a *Attempt) { a.Misses++ },
		"verdict": func(a *Attempt) { a.Verdict = Failed },
	} {
		claimed := result.Best
		corrupt(&claimed)
		if _, err := retrace(job, p, claimed); err == nil {
			t.Errorf("a wrong %s passed", name)
		}
	}
	if audit(result.Best, result.Attempts[1:], 20) == nil || compare(result.Attempts[1:], result.Attempts[:1]) == nil {
		t.Error("a skipped trial passed")
	}
}
