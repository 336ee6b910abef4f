package trace

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// record is what a viewer reads, under the names that the format gives.
type record struct {
	Ph, Cat, Bp string
	Tid, ID     int
	Ts, Dur     float64
	Args        struct{ Block string }
}

func (r record) span() (start, end float64) {
	return math.Round(r.Ts * 1e3), math.Round(r.Ts*1e3) + math.Round(r.Dur*1e3)
}

// around returns the labels of the slices that an arrow's end touches, borders included.
func around(records []record, end record) (labels string) {
	at, _ := end.span()
	for _, r := range records {
		if from, to := r.span(); r.Ph == "X" && r.Tid == end.Tid && from <= at && at <= to {
			labels += "#" + r.Args.Block
		}
	}
	return labels
}

func TestEachArrowJoinsItsSendToItsReceive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		trace := p.run(0x1p-36) // so that some events are far shorter than a nanosecond

		var text bytes.Buffer
		var file struct{ TraceEvents []record }
		if err := trace.WriteChrome(&text); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(text.Bytes(), &file); err != nil {
			t.Fatal(err)
		}

		got, tails := map[string]string{}, map[int]record{}
		seen, free := make([]int, p.ranks), make([]float64, p.ranks)
		for _, r := range file.TraceEvents {
			switch rank := r.Tid - firstRankThread; {
			case r.Ph == "s":
				tails[r.ID] = r
			case r.Ph == "f":
				if r.Bp != "e" || r.Ts <= tails[r.ID].Ts {
					t.Fatalf("the arrow from %+v ends at %+v", tails[r.ID], r)
				}
				got[around(file.TraceEvents, tails[r.ID])] = around(file.TraceEvents, r)
			case r.Ph == "X" && rank >= 0:
				event := trace.Ranks[rank].Events[seen[rank]]
				start, end := r.span()
				stretch := float64(2*inset*len(p.actions) + 1)
				if start < free[rank] || r.Cat != event.Kind.String() || math.Abs(end-event.End*1e9) > stretch {
					t.Fatalf("%+v became %+v, after a slice that ended at %v ns", event, r, free[rank])
				}
				seen[rank], free[rank] = seen[rank]+1, end
			}
		}

		want := map[string]string{}
		for i, a := range p.actions {
			if a.what == "receive" {
				want["#"+strconv.Itoa(a.send)] = "#" + strconv.Itoa(i)
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got the arrows %v, want %v", got, want)
		}
		for rank, log := range trace.Ranks {
			if seen[rank] != len(log.Events) {
				t.Fatalf("rank %d has %d slices for %d events", rank, seen[rank], len(log.Events))
			}
		}
	})
}

func TestChromeRecords(t *testing.T) {
	var text strings.Builder
	if err := Merge([]*Log{logOf(wait(0, 2, 1)), logOf(send(0, 1, 0))}).WriteChrome(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"ph":"M","name":"thread_name","pid":1,"tid":3,"ts":0,"args":{"name":"rank 1"}}`,
		`{"ph":"M","name":"thread_sort_index","pid":1,"tid":3,"ts":0,"args":{"sort_index":3}}`,
		`{"ph":"X","name":"run","cat":"phase","pid":1,"tid":1,"ts":0,"dur":2000000}`,
		`"tid":3,"ts":0,"dur":1000000,"args":{"phase":"run","source":"a.go:1","peer":0,"bytes":0}}`,
	} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("want %s in\n%s", want, &text)
		}
	}

	if (&Trace{Dropped: true}).WriteChrome(io.Discard) == nil {
		t.Error("a trace without its events was written")
	}
}
