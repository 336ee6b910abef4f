package lab

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ranklab/core/kernel"
)

// drawn returns all that the page is given of an outcome.
func drawn(t *testing.T, o *Outcome) string {
	t.Helper()
	timeline := o.Timeline()
	all := []any{o.Summary, o.Pictures(), timeline, timeline.Rows, timeline.Partners, timeline.Path, len(o.Flows()), o.Bulk, o.Report.Warnings}
	text, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func traced(t *testing.T, r Request) (*Outcome, []byte) {
	t.Helper()
	outcome := mustRun(t, r)
	text, err := outcome.TracedJSON(r.Address())
	if err != nil {
		t.Fatal(err)
	}
	return outcome, text
}

func TestATracedReportIsDrawnLikeItsRun(t *testing.T) {
	for _, fragment := range []string{
		"power?n=6&p=9&nb=1", "power?n=513&k=1&p=1&lu=none", "power?engine=sim&compute=off&n=512&p=16",
		"spmv?matrix=tiny", "spmv?n=200&engine=sim", "loggp?pattern=bcast&p=4&sizes=8", "perceptron?n=100", "commstats?n=16",
	} {
		ran, text := traced(t, request(t, fragment))
		opened, link, err := OpenTraced("report.json", text)
		if opened == nil {
			t.Fatalf("%s: %v", fragment, err)
		}
		if drawn(t, opened) != drawn(t, ran) || link.Address() != request(t, fragment).Address() {
			t.Errorf("%s opens as something else, at %s", fragment, link.Address())
		}
		if small := ran.Product != nil && !strings.Contains(fragment, "513"); small != (opened.Product != nil) {
			t.Errorf("%s: the product is %v", fragment, opened.Product)
		}

		plain, _ := ran.Report.JSON()
		compareKeys(t, fragment, plain, text)
		if opened, _, err := OpenTraced("report.json", plain); opened != nil || err != nil {
			t.Errorf("%s without its trace: got %v and %v", fragment, opened, err)
		}
	}
}

func TestATracedReportKeepsTotalsWithoutEvents(t *testing.T) {
	ran := mustRun(t, request(t, "power?n=8"))
	ran.Trace.Dropped = true
	for _, log := range ran.Trace.Ranks {
		log.Events = nil
	}

	text, _ := ran.TracedJSON("#/power?n=8")
	if opened, _, err := OpenTraced("report.json", text); err != nil || drawn(t, opened) != drawn(t, ran) {
		t.Errorf("it opens as something else: %v", err)
	}
}

func TestASavedSearchIsReplayedWithoutItsFile(t *testing.T) {
	_, text := traced(t, request(t, "perceptron?p=1", "file", "3 1 0.1 1 9 0\n1 1\n2 1\n-1 -1\n"))
	opened, _, _ := OpenTraced("report.json", text)

	const address = "#/perceptron?file=gone.txt&file.sha256=00"
	judge := LineJudge{Shelf: &Shelf{}}
	judge.Adopt(address, opened)
	if _, marks, err := judge.Judge(address, 0, "1, -1.5"); err != nil || !bytes.Equal(marks, []byte{1, 0, 0}) {
		t.Errorf("got %v and %v", marks, err)
	}
}

// The samples were made under MPI. Whatever they hold must still be read, and written back.
func TestReleasedTracedReportsOpen(t *testing.T) {
	samples, _ := filepath.Glob("testdata/*-traced-v1.json")
	if len(samples) != len(All()) {
		t.Fatalf("want a sample of each lab, got %v", samples)
	}

	for _, sample := range samples {
		released, _ := os.ReadFile(sample)
		opened, link, err := OpenTraced(sample, released)
		if opened == nil {
			t.Fatalf("%s: %v", sample, err)
		}
		again, _ := opened.TracedJSON(link.Address())

		var was, is any
		_, _ = json.Unmarshal(released, &was), json.Unmarshal(again, &is)
		expectKept(t, sample, was, is)
	}
}

func expectKept(t *testing.T, path string, was, is any) {
	switch old := was.(type) {
	case map[string]any:
		now, _ := is.(map[string]any)
		for key, value := range old {
			expectKept(t, path+"."+key, value, now[key])
		}
	case []any:
		now, _ := is.([]any)
		if len(now) != len(old) {
			t.Fatalf("%s had %d items, and has %d", path, len(old), len(now))
		}
		for i := range old {
			expectKept(t, path, old[i], now[i])
		}
	default:
		// Another release of zlib may pack the same numbers differently.
		if packed := strings.Contains(path, ".arrays."); was != is && (!packed || is == nil) {
			t.Errorf("%s was %v, and is %v", path, was, is)
		}
	}
}

func TestADamagedTraceIsRefused(t *testing.T) {
	withEvent := func(column int, x float64) func(*savedRun) {
		return func(s *savedRun) {
			rows, _ := s.array("events")
			rows[column] = x
			s.Arrays["events"] = deflate(kernel.Bytes(rows))
		}
	}

	for name, damage := range map[string]func(*savedRun){
		"another lab's link": func(s *savedRun) { s.Link = "#/spmv" },
		"no ranks":           func(s *savedRun) { s.Ranks = nil },
		"a rank too few":     func(s *savedRun) { s.Ranks = s.Ranks[1:] },
		"no phases":          func(s *savedRun) { s.Phases = nil },
		"no texts":           func(s *savedRun) { s.Texts = nil },
		"too many events":    func(s *savedRun) { s.Ranks[0].Events = 1 << 40 },
		"a negative count":   func(s *savedRun) { s.Ranks[0].Events = -1 },
		"a stray receiver":   func(s *savedRun) { s.Ranks[0].Sent[0][0] = 99 },
		"an unknown total":   func(s *savedRun) { s.Ranks[0].Totals[0].Kind = 3 },
		"cut events":         func(s *savedRun) { s.Arrays["events"] = s.Arrays["events"][:99] },
		"an unknown kind":    withEvent(0, 3),
		"a reversed event":   withEvent(1, 1e9),
		"an endless event":   withEvent(2, math.Inf(1)),
		"a stray peer":       withEvent(8, 4),
		"a view's type":      func(s *savedRun) { s.Views["theory"] = json.RawMessage(`[]`) },
		"missing points":     func(s *savedRun) { s.Views["perceptron"] = json.RawMessage(`{"n": 5}`) },
		"a wrong matrix":     func(s *savedRun) { s.Matrix.Rows++ },
	} {
		_, text := traced(t, request(t, "power?n=8"))
		var file tracedReport
		if err := json.Unmarshal(text, &file); err != nil {
			t.Fatal(err)
		}
		damage(file.Trace)
		text, _ = json.Marshal(file)

		if _, _, err := OpenTraced("report.json", text); err == nil || !strings.Contains(err.Error(), "report.json: its trace is damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
