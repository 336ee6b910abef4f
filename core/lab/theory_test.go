package lab

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ranklab/core/model"
)

// cluster is the machine on which the formulas are held to the simulator.
const cluster = "engine=sim&L=6.8&G=0.0005&g=0&gflops=10"

func theoryOf(o *Outcome) *theory { return o.Own["theory"].(*theory) }

// worstGap holds figures of formulas to those of runs, and logs the furthest when the test ends.
type worstGap struct {
	t       *testing.T
	allowed float64
	gap     float64
	where   string
}

func allowGap(t *testing.T, name string, allowed float64) *worstGap {
	w := &worstGap{t: t, allowed: allowed}
	t.Cleanup(func() { t.Logf("%s: %+.1f%% at %s", name, 100*w.gap, w.where) })
	return w
}

func (w *worstGap) check(where string, formula, run float64) {
	w.t.Helper()

	gap := formula/run - 1
	if !(math.Abs(gap) <= w.allowed) {
		w.t.Errorf("%s: the formula gives %.4g and the run %.4g, a gap of %+.1f%%", where, formula, run, 100*gap)
	}
	if math.Abs(gap) >= math.Abs(w.gap) {
		w.gap, w.where = gap, where
	}
}

// holdPower runs every query with and without the scatter.
func holdPower(t *testing.T, allowed float64, queries []string) {
	times, speedups, memory := allowGap(t, "time", allowed), allowGap(t, "speedup", allowed/(1-allowed)), allowGap(t, "memory", 0.01)
	for _, query := range queries {
		for _, scatter := range []string{"on", "off"} {
			query := query + "&scatter=" + scatter
			o := mustRun(t, request(t, "power?compute=off&n=960&"+cluster+"&"+query))
			result, subject := o.Report.Result.(*powerResult), theoryOf(o).Subject

			times.check(query, o.Report.Formula.Seconds, o.Report.Time.Total)
			speedups.check(query, o.Report.Formula.Speedup, *result.Speedup)

			root, other := subject.Power.Memory(subject.Ranks)
			memory.check(query+" on rank 0", root, float64(result.PeakMemory[0]))
			if subject.Ranks > 1 && subject.Power.Product != nil && 960%subject.Power.Product.Side(subject.Ranks) == 0 {
				memory.check(query, other, float64(slices.Max(result.PeakMemory[1:])))
			}
		}
	}
}

func TestProductFormulasMatchTheSimulator(t *testing.T) {
	for _, algo := range []string{"cannon", "dns"} {
		for _, local := range []string{"blocked", "naive", "strassen&cutoff=64"} {
			t.Run(algo+"/"+local, func(t *testing.T) {
				var queries []string
				for q := 1; q <= 8; q++ {
					p := model.Product{DNS: algo == "dns"}.Ranks(q)
					for _, k := range []int{2, 4, 16} {
						if !testing.Short() || p <= 64 {
							queries = append(queries, fmt.Sprintf("lu=none&algo=%s&local=%s&p=%d&k=%d", algo, local, p, k))
						}
					}
				}
				holdPower(t, 0.05, queries)
			})
		}
	}
}

func TestLUFormulasMatchTheSimulator(t *testing.T) {
	grids := []string{"p=1", "p=4", "p=9", "algo=dns&p=8", "p=16", "p=25", "algo=dns&p=27", "p=36", "p=49", "p=64"}
	if testing.Short() {
		grids = grids[:4]
	}

	for _, lu := range []string{"1d", "2d"} {
		for _, pivots := range []string{"pipeline", "broadcast"} {
			t.Run(lu+"/"+pivots, func(t *testing.T) {
				var queries []string
				for _, grid := range grids {
					for _, nb := range []int{8, 32} {
						queries = append(queries, fmt.Sprintf("k=1&lu=%s&pivots=%s&%s&nb=%d", lu, pivots, grid, nb))
					}
				}
				holdPower(t, 0.15, queries)
			})
		}
	}
}

func TestSparseFormulasMatchTheSimulator(t *testing.T) {
	for _, choice := range []string{
		"matrix=random", "matrix=random&format=coo&exchange=halo", "matrix=random&format=ell",
		"matrix=powerlaw&schedule=nnz", "matrix=poisson&exchange=halo", "matrix=powerlaw", "schedule=dynamic",
	} {
		t.Run(choice, func(t *testing.T) {
			times, memory := allowGap(t, "time", 0.15), allowGap(t, "memory", 0.01)
			if strings.Contains(choice, "halo") {
				memory.allowed = 0.2 // the halo's size is only a bound
			}
			if choice == "schedule=dynamic" {
				times.allowed = 0.25 // the order of the claims has no formula
			}

			for _, p := range []int{1, 2, 3, 4, 8, 16, 64} {
				query := fmt.Sprintf("%s&p=%d", choice, p)
				o := mustRun(t, request(t, "spmv?n=960&"+cluster+"&"+query))
				result := o.Report.Result.(*spmvResult)

				times.check(query, o.Report.Formula.Seconds, result.ParallelSeconds)
				memory.check(query, theoryOf(o).Subject.Sparse.Memory(p), float64(slices.Max(result.PeakMemory)))
			}
		})
	}
}

func TestTheorySurvivesTheTripToThePage(t *testing.T) {
	for _, fragment := range []string{
		"power?n=12&k=3&p=4&lu=2d", "power?engine=sim&net=ideal&n=1&p=8&algo=dns", "power?engine=sim&n=9&k=1&p=1",
		"spmv?matrix=tiny&p=2", "spmv?engine=sim&matrix=tiny&p=9&schedule=dynamic&net=ideal",
	} {
		o := mustRun(t, request(t, fragment))
		if simulated := o.Summary.Timing == "simulated"; simulated != (o.Report.Formula != nil) {
			t.Errorf("%s: the report's formula is %v", fragment, o.Report.Formula)
		}

		text, err := json.Marshal(theoryOf(o))
		if err != nil {
			t.Fatalf("%s: %v", fragment, err)
		}
		var back theory
		if err := json.Unmarshal(text, &back); err != nil {
			t.Fatal(err)
		}

		again, err := back.Subject.Recompute(model.Machine{Ts: back.Knobs[0].Value, Tw: back.Knobs[1].Value, Tc: back.Knobs[2].Value})
		if err != nil || !reflect.DeepEqual(again, theoryOf(o).Figures) {
			t.Errorf("%s: the same constants gave other figures, or the error %v", fragment, err)
		}
		if _, err := back.Subject.Recompute(model.Machine{}); err == nil {
			t.Errorf("%s: a machine with tc = 0 was accepted", fragment)
		}
	}
}

func TestARunWithNoWorkHasNoTheory(t *testing.T) {
	if o := mustRun(t, request(t, "power?engine=sim&n=4&k=1&lu=none")); o.Own["theory"] != nil || o.Report.Formula != nil {
		t.Error("a run that neither multiplies nor factors has a formula")
	}
}
