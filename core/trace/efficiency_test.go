package trace

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestEfficiencyNeedsNoEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		work, all := make([]float64, p.ranks), 0.0
		for _, a := range p.actions {
			if a.what == "compute" {
				work[a.rank] += a.cost
				all += a.cost
			}
		}

		trace := p.run(1)
		for _, log := range trace.Ranks {
			log.Events = nil
		}
		got := trace.Efficiency()
		if (got == nil) != (all == 0) {
			t.Fatalf("got %+v for %v s of work", got, all)
		}
		if got == nil {
			return
		}

		const ulps = 4 * 0x1p-52 // each figure is at most 1, and two roundings from exact
		ranks := float64(p.ranks)
		if math.Abs(got.Parallel-all/(ranks*trace.Seconds)) > ulps ||
			math.Abs(got.LoadBalance-all/(ranks*slices.Max(work))) > ulps ||
			math.Abs(got.Parallel-got.LoadBalance*got.Communication) > ulps {
			t.Fatalf("got %+v for the work %v in %v s", got, work, trace.Seconds)
		}
	})
}

func TestEfficiencyExamples(t *testing.T) {
	got := Merge([]*Log{logOf(compute(0, 4), send(4, 5, 1)), logOf(compute(0, 2), wait(2, 8, 0))}).Efficiency()
	if want := (Efficiency{Parallel: 0.375, LoadBalance: 0.75, Communication: 0.5}); *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := Merge([]*Log{logOf(compute(0, 0))}).Efficiency(); got != nil {
		t.Errorf("no time passed, yet got %+v", got)
	}
}
