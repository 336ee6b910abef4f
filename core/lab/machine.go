package lab

import (
	"fmt"
	"math"
	"time"

	"ranklab/core/input"
	"ranklab/core/mpi"
	"ranklab/core/param"
	"ranklab/core/trace"
)

// The headings of the form, in order. The last is folded away.
const (
	inputGroup     = "Input"
	algorithmGroup = "Algorithm"
	machineGroup   = "Machine"
	moreGroup      = "More"
)

// maxWorkers stays well short of the number of wasm instances at which browsers fail.
const maxWorkers = 64

// machine holds the parameters that every lab with ranks has.
type machine struct {
	ranks   int
	workers int
	seed    uint64
}

// declareMachine declares the engine, then p as the lab wants it, then the rest.
func declareMachine(set *param.Set, declareRanks func(most int) int) machine {
	set.Choice(param.Spec{
		Name: "engine", Label: "Engine", Group: moreGroup,
		Help: "What the ranks run on.",
	}, param.Option{Value: "real", Label: "This computer, measured"})

	return machine{
		ranks: declareRanks(input.MaxRealRanks),
		workers: set.Int(param.Spec{
			Name: "workers", Label: "Most workers", Group: moreGroup, Default: "16",
			Help: "Each rank has its own Web Worker up to this many; beyond that, ranks share.",
		}, 1, maxWorkers),
		seed: uint64(set.Int(param.Spec{
			Name: "seed", Label: "Seed", Group: moreGroup, Default: "1",
			Help: "The same seed gives the same random numbers on every machine.",
		}, 0, 1<<53-1)),
	}
}

func (m machine) processes() int { return min(m.ranks, m.workers) }

// run runs a program on the machine. Only the process that holds rank 0 gets a trace.
func (m machine) run(host Host, program mpi.Program) (*trace.Trace, error) {
	return host.Engine.Run(m.ranks, program, host.Progress)
}

// outcome fills in what is the same for every lab.
func (m machine) outcome(host Host, t *trace.Trace, topic topics, phases ...string) *Outcome {
	summary := Summary{
		Time:    Duration(t.Seconds),
		Timing:  "measured",
		Machine: counted(m.ranks, "rank"),
		Lesson:  lesson(t, topic),
		Caveats: []string{},
	}

	if m.ranks > host.Cores {
		summary.Caveats = append(summary.Caveats, fmt.Sprintf(
			"%s took turns on %s, so their times include waiting for a core.", summary.Machine, counted(host.Cores, "core")))
	}
	const fewTicks = 20
	if tick := clockTick(); len(t.Phases) > 0 && t.Seconds < fewTicks*tick {
		summary.Caveats = append(summary.Caveats, fmt.Sprintf(
			"The clock ticks every %s here, so a time this short is rough.", Duration(tick)))
	}
	return &Outcome{Report: newReport(t, phases...), Summary: summary, Trace: t}
}

// clockTick measures the smallest step of the clock, which browsers coarsen on purpose.
func clockTick() float64 {
	tick := math.Inf(1)
	for range 3 {
		start := time.Now()
		step := time.Since(start)
		for step == 0 {
			step = time.Since(start)
		}
		tick = min(tick, step.Seconds())
	}
	return tick
}

func checkMessages(estimate float64, advice string) error {
	if estimate <= input.MaxMessages {
		return nil
	}
	return &input.Error{
		Cause: fmt.Sprintf("this run would send about %s million messages, and the limit is %d million",
			figure(estimate/1e6), input.MaxMessages/1_000_000),
		Advice: advice,
	}
}
