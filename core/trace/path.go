package trace

import (
	"slices"
	"sort"
)

// Step is the time that the critical path spends on one event. Where the path changes rank, the
// step is a wait, and starts when the other rank let go: it holds the message's time in flight.
type Step struct {
	Place
	Start, End float64
}

// CriticalPath returns, in order of time, the chain of events that decided how long the run took:
// each had to wait for the one before. It is empty if the trace holds no events.
func (t *Trace) CriticalPath() []Step {
	place, found := t.lastToFinish()
	if !found {
		return nil
	}
	sends := t.sends()

	var path []Step
	for until := t.at(place).End; place.Index >= 0; {
		event := t.at(place)
		cause, since := t.causeOf(place, sends)

		// A measured send can outlast its receive, and only the part before counts.
		end := min(event.End, until)
		until = min(since, end)
		path = append(path, Step{place, until, end})
		place = cause
	}
	slices.Reverse(path)
	return path
}

func (t *Trace) lastToFinish() (last Place, found bool) {
	for rank, log := range t.Ranks {
		place := Place{rank, len(log.Events) - 1}
		if place.Index >= 0 && (!found || t.at(place).End > t.at(last).End) {
			last, found = place, true
		}
	}
	return last, found
}

// causeOf returns the event that held up the given one, and the time from which it no longer did.
// Before a rank's first event comes the index −1.
func (t *Trace) causeOf(place Place, sends sends) (cause Place, since float64) {
	event := t.at(place)

	switch {
	case event.Start == event.End:
		// What took no time waited for no other rank.

	case event.IsReceive():
		if send, found := sends.of(event); found && max(t.at(send).End, event.Arrived) > event.Start {
			return send, t.at(send).End
		}

	case event.Kind == Wait && event.Name == Idle:
		if last, stopped := t.lastToStop(place); last.Index >= 0 && stopped > event.Start {
			return last, stopped
		}
	}
	return Place{place.Rank, place.Index - 1}, event.Start
}

// lastToStop finds the rank that an idle wait was for, the one that was last to leave the same
// phase. It returns that rank's last event before it left, and the time at which it did.
func (t *Trace) lastToStop(idle Place) (last Place, stopped float64) {
	left := t.Ranks[idle.Rank].Departures
	phase := sort.Search(len(left), func(i int) bool { return left[i].Time > t.at(idle).Start }) - 1

	for rank, log := range t.Ranks {
		if 0 <= phase && phase < len(log.Departures) && log.Departures[phase].Time > stopped {
			last.Rank, stopped = rank, log.Departures[phase].Time
		}
	}

	events := t.Ranks[last.Rank].Events
	last.Index = sort.Search(len(events), func(i int) bool { return events[i].Start >= stopped }) - 1
	return last, stopped
}

// MakeUp divides the time along a critical path, in seconds.
type MakeUp struct {
	Compute  float64
	Messages float64 // sending, in flight and receiving
	Untraced float64 // between events, where a measured rank ran code that it did not declare
}

// MakeUp adds up the steps of the trace's critical path.
func (t *Trace) MakeUp(path []Step) MakeUp {
	var sum MakeUp
	reached := 0.0
	for _, step := range path {
		if t.at(step.Place).Kind == Compute {
			sum.Compute += step.End - step.Start
		} else {
			sum.Messages += step.End - step.Start
		}
		sum.Untraced += step.Start - reached
		reached = step.End
	}
	sum.Untraced += max(0, t.Seconds-reached)
	return sum
}
