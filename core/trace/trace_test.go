package trace

import (
	"slices"
	"strings"
	"testing"
)

func logOf(events ...Event) *Log {
	log := &Log{Departures: []Departure{{"run", events[len(events)-1].End}}}
	for _, e := range events {
		e.Phase, e.Name, e.Source = "run", e.Kind.String(), "a.go:1"
		log.Record(e, new(Budget))
	}
	return log
}

func compute(start, end float64) Event {
	return Event{Kind: Compute, Start: start, End: end, Peer: Nobody}
}

func send(start, end float64, to int) Event {
	return Event{Kind: Send, Start: start, End: end, Peer: to}
}

func wait(start, end float64, from int) Event {
	return Event{Kind: Wait, Start: start, End: end, Peer: from}
}

func TestValidateFindsEachFault(t *testing.T) {
	for want, logs := range map[string][]*Log{
		"runs backwards":         {logOf(compute(2, 1))},
		"overlaps":               {logOf(compute(0, 2), compute(1, 3))},
		"arrives before it left": {logOf(send(5, 6, 1)), logOf(wait(0, 4, 0))},
		"already taken":          {logOf(send(0, 1, 1)), logOf(wait(0, 2, 0), wait(2, 3, 0))},
		"differs from its send":  {logOf(send(0, 1, 0)), logOf(wait(0, 2, 0))},
		"received but not sent":  {logOf(compute(0, 1)), logOf(wait(0, 2, 0))},
		"its own cause":          {logOf(wait(0, 1, 1), send(1, 1, 1)), logOf(wait(0, 1, 0), send(1, 1, 0))},
		"totals do not match":    {{Recorded: 1}},
	} {
		if err := (&Trace{Ranks: logs}).Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestMergeMendsSkewedClocks(t *testing.T) {
	merged := Merge([]*Log{
		logOf(wait(0, 1, 1), compute(1, 9)),
		logOf(wait(0, 2, 2), send(2, 3, 0)),
		logOf(compute(0, 4), send(4, 5, 1)),
	})

	if err := merged.Validate(); err != nil {
		t.Error(err)
	}
	if got := merged.Ranks[0].Events[1]; got.Start != 4 || got.End != 9 {
		t.Errorf("the delay should reach rank 0 through rank 1, and no further: %+v", got)
	}
}

func TestAPhaseEndsWithItsLastRank(t *testing.T) {
	merged := Merge([]*Log{
		{Departures: []Departure{{"a", 1}, {"b", 2}, {"c", 7}}},
		{Departures: []Departure{{"a", 3}, {"b", 3}, {"c", 5}}},
	})

	if want := []Phase{{"a", 0, 3}, {"b", 3, 3}, {"c", 3, 7}}; !slices.Equal(merged.Phases, want) {
		t.Errorf("got %v, want %v", merged.Phases, want)
	}
	if got := merged.Usage()[1].Wait; got != 2 {
		t.Errorf("the rank that finished early waited %v, want 2", got)
	}
}
