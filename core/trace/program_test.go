package trace

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless the command line asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// action is one line of a made-up parallel program. Its number is the label of its event.
type action struct {
	what       string // compute, send, receive, or stop, at which all ranks stop the clock and resume
	rank, peer int
	send       int     // the action whose message a receive takes
	cost       float64 // for the rank itself
	latency    float64
}

type program struct {
	ranks   int
	actions []action
}

// drawProgram gives each cost either 0 or its own power of two. Two chains of events then take
// the same time only if they differ in nothing that takes time, so one of them is the longest.
func drawProgram(t *rapid.T) program {
	const most = 18
	var powers []float64
	for i := range 2 * most {
		powers = append(powers, float64(int64(2)<<i))
	}
	powers = rapid.Permutation(powers).Draw(t, "costs")
	cost := func(i int) float64 { return powers[i] * float64(rapid.IntRange(0, 1).Draw(t, "takes time")) }

	p := program{ranks: rapid.IntRange(1, 4).Draw(t, "ranks")}
	anyRank := rapid.IntRange(0, p.ranks-1)
	kinds := rapid.SampledFrom([]string{"receive", "send", "compute", "receive", "send", "compute", "stop"})

	var inFlight []int
	for i := range most {
		a := action{what: kinds.Draw(t, "what"), rank: anyRank.Draw(t, "rank"), peer: Nobody, cost: cost(2 * i)}
		switch {
		case a.what == "send":
			a.peer, a.latency = anyRank.Draw(t, "peer"), cost(2*i+1)
			inFlight = append(inFlight, i)
		case a.what == "receive" && len(inFlight) == 0:
			a.what = "compute"
		case a.what == "receive":
			a.send, inFlight = inFlight[0], inFlight[1:]
			a.rank, a.peer = p.actions[a.send].peer, p.actions[a.send].rank
		}
		p.actions = append(p.actions, a)
	}
	return p
}

// run plays the program forwards, on a clock that ticks in the given unit.
func (p program) run(unit float64) *Trace {
	logs, now, sent := make([]*Log, p.ranks), make([]float64, p.ranks), make([]int, p.ranks)
	for rank := range logs {
		logs[rank] = new(Log)
	}
	record := func(rank int, e Event) {
		e.Start, e.Phase, e.Source = now[rank], "run", "a.go:1"
		logs[rank].Record(e, new(Budget))
		now[rank] = e.End
	}
	depart := func() (latest float64) {
		for rank, log := range logs {
			log.Departures = append(log.Departures, Departure{"run", now[rank]})
			latest = max(latest, now[rank])
		}
		return latest
	}

	messages := map[int]Event{}
	for i, a := range p.actions {
		e := Event{Name: a.what, Label: fmt.Sprint(i), Peer: a.peer, End: now[a.rank] + a.cost*unit}
		switch a.what {
		case "stop":
			latest := depart()
			for rank := range logs {
				if now[rank] < latest {
					record(rank, Event{Kind: Wait, Name: Idle, Peer: Nobody, End: latest})
				}
			}
			continue
		case "send":
			e.Kind, e.Message = Send, sent[a.rank]
			sent[a.rank]++
			messages[i] = Event{Message: e.Message, Arrived: e.End + a.latency*unit}
		case "receive":
			e.Kind, e.Message, e.Arrived = Wait, messages[a.send].Message, messages[a.send].Arrived
			e.End = max(now[a.rank], e.Arrived) + a.cost*unit
		}
		record(a.rank, e)
	}
	depart()
	return Merge(logs)
}
