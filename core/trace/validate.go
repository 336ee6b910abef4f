package trace

import (
	"errors"
	"fmt"
	"maps"
)

// Validate returns an error if the trace could not have happened, or contradicts its own totals.
func (t *Trace) Validate() error {
	if t.Dropped {
		return nil
	}

	var faults []error
	received := map[*Event]bool{}
	complete := t.inCausalOrder(func(place Place, send *Event) {
		if fault := t.faultAt(place, send, received); fault != "" {
			faults = append(faults, fmt.Errorf("rank %d, event %d %s: %+v", place.Rank, place.Index, fault, *t.at(place)))
		}
	})
	if !complete {
		faults = append(faults, errors.New("a message was received but not sent, or is its own cause"))
	}

	for rank, log := range t.Ranks {
		var recount Log
		var budget Budget
		for _, event := range log.Events {
			recount.Record(event, &budget)
		}
		if recount.Recorded != log.Recorded || recount.Flops != log.Flops || !maps.Equal(recount.Sent, log.Sent) {
			faults = append(faults, fmt.Errorf("rank %d: the totals do not match the events", rank))
		}
	}
	return errors.Join(faults...)
}

func (t *Trace) faultAt(place Place, send *Event, received map[*Event]bool) string {
	event := t.at(place)
	switch {
	case !(0 <= event.Start && event.Start <= event.End):
		return "runs backwards"
	case place.Index > 0 && event.Start < t.at(Place{place.Rank, place.Index - 1}).End:
		return "overlaps the one before"
	case event.Phase == "" || event.Name == "" || event.Source == "":
		return "lacks a phase, a name or a source line"
	case send == nil:
		return ""
	case send.Peer != place.Rank || send.Message != event.Message || send.Bytes != event.Bytes:
		return "differs from its send"
	case event.End < send.Start:
		return "arrives before it left"
	case received[send]:
		return "takes a message that was already taken"
	}
	received[send] = true
	return ""
}
