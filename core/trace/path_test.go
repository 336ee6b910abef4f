package trace

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The reference knows nothing of paths: a computation is critical if slowing it slows the run.
func TestThePathHoldsJustTheComputationsThatDelayTheRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		trace := p.run(1)
		if err := trace.Validate(); err != nil {
			t.Fatal(err)
		}
		path := trace.CriticalPath()

		computing := 0.0
		for i, a := range p.actions {
			if a.what != "compute" || a.cost == 0 {
				continue
			}
			slower := program{p.ranks, slices.Clone(p.actions)}
			slower.actions[i].cost++
			critical := slower.run(1).Seconds > trace.Seconds
			if critical {
				computing += a.cost
			}

			onPath := slices.ContainsFunc(path, func(s Step) bool { return trace.at(s.Place).Label == fmt.Sprint(i) })
			if onPath != critical {
				t.Fatalf("action %d: on the path is %v, but delays the run is %v", i, onPath, critical)
			}
		}

		if got, want := trace.MakeUp(path), (MakeUp{computing, trace.Seconds - computing, 0}); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestMeasuredPaths(t *testing.T) {
	// The rank stops at 1, and resumes at 6.
	idler := logOf(compute(0, 1), wait(1, 6, Nobody), compute(6, 9))
	idler.Events[1].Name, idler.Departures = Idle, []Departure{{"a", 1}, {"b", 9}}
	// The rank stops at 4, and has done more by the time that the other resumes.
	straggler := logOf(compute(0, 4), compute(4, 5))
	straggler.Departures = []Departure{{"a", 4}, {"b", 5}}

	for name, c := range map[string]struct {
		logs   []*Log
		path   []Step
		makeUp MakeUp
	}{
		"a late message, with gaps": {
			[]*Log{logOf(compute(1, 4), send(5, 6, 1)), logOf(wait(0, 8, 0), compute(8, 9))},
			[]Step{{Place{0, 0}, 1, 4}, {Place{0, 1}, 5, 6}, {Place{1, 0}, 6, 8}, {Place{1, 1}, 8, 9}},
			MakeUp{4, 3, 2},
		},
		"an early message": {
			[]*Log{logOf(send(0, 1, 1)), logOf(compute(0, 3), wait(3, 4, 0))},
			[]Step{{Place{1, 0}, 0, 3}, {Place{1, 1}, 3, 4}},
			MakeUp{3, 1, 0},
		},
		"a send that outlasts its receive": {
			[]*Log{logOf(send(0, 5, 1)), logOf(wait(0, 2, 0), compute(2, 9))},
			[]Step{{Place{0, 0}, 0, 2}, {Place{1, 0}, 2, 2}, {Place{1, 1}, 2, 9}},
			MakeUp{7, 2, 0},
		},
		"a rank that resumes late": {
			[]*Log{idler, straggler},
			[]Step{{Place{1, 0}, 0, 4}, {Place{0, 1}, 4, 6}, {Place{0, 2}, 6, 9}},
			MakeUp{7, 2, 0},
		},
		"no events": {[]*Log{{}}, nil, MakeUp{}},
	} {
		trace := Merge(c.logs)
		path := trace.CriticalPath()
		if makeUp := trace.MakeUp(path); !slices.Equal(path, c.path) || makeUp != c.makeUp {
			t.Errorf("%s: got %v and %+v, want %v and %+v", name, path, makeUp, c.path, c.makeUp)
		}
	}
}
