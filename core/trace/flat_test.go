package trace

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestFlatteningKeepsEventsMessagesAndThePath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		trace := p.run(1)
		path := trace.CriticalPath()
		flat := trace.Flatten(path)
		events := flat.Events()

		for rank, log := range flat.Unflatten(trace.Phases).Ranks {
			if !slices.Equal(log.Events, trace.Ranks[rank].Events) {
				t.Fatalf("rank %d came back as %v", rank, log.Events)
			}
		}

		partners := map[string]string{}
		for i, a := range p.actions {
			if a.what == "receive" {
				from, to := strconv.Itoa(a.send), strconv.Itoa(i)
				partners[from], partners[to] = to, from
			}
		}
		for i, partner := range flat.Partners {
			want, paired := partners[events[i].Label]
			if paired != (partner != Nobody) || paired && events[int(partner)].Label != want {
				t.Fatalf("%+v has the partner %v, want the action %q", events[i], partner, want)
			}
		}

		for i, step := range path {
			if row := flat.Path[3*i:]; events[int(row[0])] != *trace.at(step.Place) || row[1] != step.Start || row[2] != step.End {
				t.Fatalf("step %v became %v", step, row[:3])
			}
		}
	})
}
