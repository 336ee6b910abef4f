package trace

import (
	"slices"
	"sync/atomic"
)

// MaxEvents is the most events that a trace keeps. A longer run keeps totals only.
const MaxEvents = 250_000

// Budget counts the events of all the ranks in one process, so that together they stay in bounds.
type Budget struct{ used atomic.Int64 }

// Spent reports whether the ranks have recorded more than a trace keeps.
func (b *Budget) Spent() bool { return b.used.Load() > MaxEvents }

// Total is the time that one rank spent on all events of one kind, phase and name.
type Total struct {
	Kind        Kind
	Phase, Name string
	Seconds     float64
}

// Flow counts what one rank sent to another.
type Flow struct{ Messages, Bytes int64 }

// Departure is the time at which a rank left a phase.
type Departure struct {
	Phase string
	Time  float64
}

// Log is one rank's record. Everything but Events stays exact when events are dropped.
type Log struct {
	Events     []Event `json:"-"` // in order of time; they travel as Packed
	Recorded   int     // events that happened, whether kept or not
	Totals     []Total
	Sent       map[int]Flow // by receiving rank
	Departures []Departure
	Flops      float64
	PeakBytes  int
}

// Record adds an event, which starts no earlier than the last one ended.
func (l *Log) Record(e Event, budget *Budget) {
	l.total(&e).Seconds += e.End - e.Start
	l.Flops += e.Flops
	if e.Kind == Send {
		l.count(&e)
	}

	l.Recorded++
	if budget.used.Add(1) > MaxEvents {
		l.Events = nil
		return
	}
	l.Events = append(l.Events, e)
}

func (l *Log) total(e *Event) *Total {
	// The latest totals belong to the current phase, so search from the end.
	for i, t := range slices.Backward(l.Totals) {
		if t.Kind == e.Kind && t.Name == e.Name && t.Phase == e.Phase {
			return &l.Totals[i]
		}
	}
	l.Totals = append(l.Totals, Total{Kind: e.Kind, Phase: e.Phase, Name: e.Name})
	return &l.Totals[len(l.Totals)-1]
}

func (l *Log) count(send *Event) {
	if l.Sent == nil {
		l.Sent = map[int]Flow{}
	}
	flow := l.Sent[send.Peer]
	l.Sent[send.Peer] = Flow{flow.Messages + 1, flow.Bytes + int64(send.Bytes)}
}

// seconds returns the rank's time in events of one kind.
func (l *Log) seconds(kind Kind) float64 {
	sum := 0.0
	for _, t := range l.Totals {
		if t.Kind == kind {
			sum += t.Seconds
		}
	}
	return sum
}
