package trace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// chromeEvent is one record of Chrome's Trace Event Format. Its times are microseconds.
type chromeEvent struct {
	Type     string     `json:"ph"` // M describes a thread, X is a slice, and s and f are an arrow's ends
	Name     string     `json:"name"`
	Category string     `json:"cat,omitzero"`
	Process  int        `json:"pid"`
	Thread   int        `json:"tid"`
	Time     float64    `json:"ts"`
	Duration *float64   `json:"dur,omitzero"`
	Flow     int        `json:"id,omitzero"`
	Binding  string     `json:"bp,omitzero"` // e binds an arrow's head to the slice around it, not the next
	Args     chromeArgs `json:"args,omitzero"`
}

type chromeArgs struct {
	Name      string `json:"name,omitzero"`
	SortIndex *int   `json:"sort_index,omitzero"`

	Phase  string  `json:"phase,omitzero"`
	Block  string  `json:"block,omitzero"`
	Source string  `json:"source,omitzero"`
	Flops  float64 `json:"flops,omitzero"`
	Peer   *int    `json:"peer,omitzero"`
	Bytes  *int    `json:"bytes,omitzero"`
}

// Viewers treat thread 0 as the system's idle task, and the thread with the process's number as
// its main one. So the phases take that, and the ranks follow.
const (
	chromeProcess   = 1
	phasesThread    = 1
	firstRankThread = 2
)

// span is a slice's time, in the whole nanoseconds that Perfetto counts.
type span struct{ start, end int64 }

// inset is how far inside its slice an arrow ends, in nanoseconds. A viewer binds an arrow to
// whichever slice is open at that time, which is ambiguous on the border between two.
const inset = 1

func nanoseconds(seconds float64) int64 { return int64(math.Round(seconds * 1e9)) }

func microseconds(nanoseconds int64) float64 { return float64(nanoseconds) / 1e3 }

// WriteChrome writes the trace in Chrome's Trace Event Format, which Perfetto opens.
func (t *Trace) WriteChrome(w io.Writer) error {
	if t.Dropped {
		return errors.New("the trace holds totals only")
	}

	out := chromeWriter{w: w, encoder: json.NewEncoder(w), lead: `{"displayTimeUnit":"ns","traceEvents":[` + "\n"}
	out.add(chromeEvent{Type: "M", Name: "process_name", Thread: phasesThread, Args: chromeArgs{Name: "ranklab"}})

	out.thread(phasesThread, "phases")
	for _, phase := range t.Phases {
		out.slice(phasesThread, "phase", phase.Name, span{nanoseconds(phase.Start), nanoseconds(phase.End)}, chromeArgs{})
	}
	for rank := range t.Ranks {
		out.thread(firstRankThread+rank, fmt.Sprintf("rank %d", rank))
	}

	sent := map[*Event]int64{}          // when each message's arrow starts
	free := make([]int64, len(t.Ranks)) // when each rank's last slice ended
	t.inCausalOrder(func(place Place, send *Event) {
		event, thread := t.at(place), firstRankThread+place.Rank

		// An event that took no time is stretched, so that an arrow can end inside it, going forwards.
		start := max(nanoseconds(event.Start), free[place.Rank])
		end := max(nanoseconds(event.End), start+2*inset)
		if send != nil {
			end = max(end, sent[send]+2*inset)
		}
		free[place.Rank] = end
		out.slice(thread, event.Kind.String(), event.Name, span{start, end}, argsOf(event))

		if event.Kind == Send {
			sent[event] = start + inset
		} else if send != nil {
			out.arrow(firstRankThread+event.Peer, thread, span{sent[send], end - inset})
		}
	})

	out.write("]}\n")
	return out.err
}

func argsOf(event *Event) chromeArgs {
	args := chromeArgs{Phase: event.Phase, Block: event.Label, Source: event.Source, Flops: event.Flops}
	if event.Peer != Nobody {
		args.Peer, args.Bytes = &event.Peer, &event.Bytes
	}
	return args
}

// chromeWriter writes records one at a time, and keeps the first error.
type chromeWriter struct {
	w       io.Writer
	encoder *json.Encoder
	lead    string // what goes before the next record
	arrows  int
	err     error
}

func (c *chromeWriter) thread(thread int, name string) {
	c.add(chromeEvent{Type: "M", Name: "thread_name", Thread: thread, Args: chromeArgs{Name: name}})
	c.add(chromeEvent{Type: "M", Name: "thread_sort_index", Thread: thread, Args: chromeArgs{SortIndex: &thread}})
}

func (c *chromeWriter) slice(thread int, category, name string, s span, args chromeArgs) {
	c.add(chromeEvent{
		Type: "X", Name: name, Category: category, Thread: thread,
		Time: microseconds(s.start), Duration: new(microseconds(s.end - s.start)), Args: args,
	})
}

func (c *chromeWriter) arrow(from, to int, s span) {
	c.arrows++
	end := chromeEvent{Name: "message", Category: "message", Flow: c.arrows}

	end.Type, end.Thread, end.Time = "s", from, microseconds(s.start)
	c.add(end)
	end.Type, end.Thread, end.Time, end.Binding = "f", to, microseconds(s.end), "e"
	c.add(end)
}

func (c *chromeWriter) add(event chromeEvent) {
	c.write(c.lead)
	c.lead = ","

	event.Process = chromeProcess
	if c.err == nil {
		c.err = c.encoder.Encode(&event)
	}
}

func (c *chromeWriter) write(text string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.w, text)
	}
}
