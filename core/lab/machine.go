package lab

import (
	"cmp"
	"fmt"
	"math"
	"runtime/debug"
	"time"

	"ranklab/core/engine/sim"
	"ranklab/core/input"
	"ranklab/core/mpi"
	"ranklab/core/param"
	"ranklab/core/trace"
)

// maxWorkers stays well short of the number of wasm instances at which browsers fail.
const maxWorkers = 64

// The seconds that a browser usually spends on a message.
const (
	realMessage      = 100e-6
	simulatedMessage = 10e-6
)

// clusterMessage is the seconds that a small message usually takes under MPI.
const clusterMessage = 5e-6

// machine holds the parameters that every lab with ranks has.
type machine struct {
	simulated  bool
	onCluster  bool // its ranks are an MPI job's
	timingOnly bool
	ranks      int
	workers    int
	seed       uint64

	network network
	gflops  float64
	cores   int // ranks to a node

	placeable bool // it has a cluster
	placement *File
}

// declareEngine comes first, since the limits on other parameters depend on it.
func (m *machine) declareEngine(set *param.Set, usual string) {
	engine := set.Choice(param.Spec{
		Name: "engine", Label: "Engine", Group: machineGroup, Default: usual, Resets: []string{"compute"},
		Help: "Measure real ranks, model a cluster, or use your own.",
	},
		param.Option{Value: "real", Label: "This computer"},
		param.Option{Value: "sim", Label: "Simulated cluster"},
		param.Option{Value: "mpi", Label: "MPI cluster"})
	m.simulated, m.onCluster = engine == "sim", engine == "mpi"
}

// declareCompute declares whether a simulated run only times.
func (m *machine) declareCompute(set *param.Set, spec param.Spec) {
	spec.Name, spec.Label, spec.Group = "compute", "Arithmetic", moreGroup
	spec.Unused = spec.Unused || !m.simulated

	m.timingOnly = set.Choice(spec,
		param.Option{Value: "on", Label: "Carried out"},
		param.Option{Value: "off", Label: "Only timed"}) == "off"
	if m.timingOnly && !m.simulated {
		set.Refuse("compute", "compute=off needs the simulator, since real ranks are timed by computing", "Add engine=sim, or leave compute on")
	}
}

func (m *machine) mostRanks() int {
	switch {
	case m.simulated:
		return input.MaxSimRanks
	case m.onCluster:
		return input.MaxClusterRanks
	}
	return input.MaxRealRanks
}

// declareRanks declares p as the spec says, and points past the real engine's limit to the simulator.
func (m *machine) declareRanks(set *param.Set, spec param.Spec, fewest int) {
	spec.Name, spec.Label, spec.Group = "p", "Ranks p", machineGroup
	if !m.simulated && !m.onCluster {
		spec.Beyond = fmt.Sprintf("engine=sim allows %d", input.MaxSimRanks)
	}
	m.ranks = set.Int(spec, fewest, m.mostRanks())
}

// declareCluster declares the rest, once the lab has declared p and the network.
func (m *machine) declareCluster(set *param.Set) {
	m.gflops = set.Float(param.Spec{
		Name: "gflops", Label: "Speed", Unit: "GFLOP/s", Group: m.network.speedGroup, Unused: !m.simulated,
		Default: param.Spell(m.network.speed(10)),
		Help:    "Of one rank.",
	}, 0.001, 1e6)
	m.cores = set.Int(param.Spec{
		Name: "cores", Label: "Ranks a node", Group: machineGroup, Default: "1", Unused: !m.simulated,
		Help: "They share a card.",
	}, 1, input.MaxSimRanks)

	m.workers = set.Int(param.Spec{
		Name: "workers", Label: "Most workers", Group: moreGroup, Default: "16", Unused: m.simulated || m.onCluster,
		Help: "Each rank has its own Web Worker up to this many; beyond that, ranks share.",
	}, 1, maxWorkers)
	m.declareSeed(set)
	m.placeable = true
}

func (m *machine) declareSeed(set *param.Set) {
	m.seed = uint64(set.Int(param.Spec{
		Name: "seed", Label: "Seed", Group: moreGroup, Default: "1",
		Help: "The same seed gives the same random numbers on every machine.",
	}, 0, 1<<53-1))
}

// setting returns the machine of a lab that embeds one.
func (m *machine) setting() *machine { return m }

func (m *machine) processes() int {
	if m.simulated || m.onCluster {
		return 1
	}
	return min(m.ranks, m.workers)
}

// simulator returns the modelled cluster.
func (m *machine) simulator() (sim.Engine, error) {
	model, networkErr := m.network.model()
	nodes, placementErr := m.nodes()
	return sim.Engine{Network: model, GFlops: m.gflops, Cores: m.cores, Nodes: nodes}, cmp.Or(networkErr, placementErr)
}

// run runs a program on the machine. Only the process that holds rank 0 gets a trace.
func (m *machine) run(host Host, program mpi.Program) (*trace.Trace, error) {
	if m.simulated {
		var err error
		if host.Engine, err = m.simulator(); err != nil {
			return nil, err
		}

		// Each collection scans thousands of ranks' stacks, so collect rarely while there is room.
		defer debug.SetGCPercent(debug.SetGCPercent(300))
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), input.MaxSharedBytes)))
	}
	return host.Engine.Run(m.ranks, program, host.Progress)
}

// outcome fills in what is the same for every lab. The lab adds its answer and its lesson.
func (m *machine) outcome(host Host, t *trace.Trace, phases ...string) *Outcome {
	o := &Outcome{Report: newReport(t, phases...), Trace: t}
	o.Report.Warnings = append(o.Report.Warnings, m.network.warnings()...)
	o.Summary = Summary{
		Time:    Duration(t.Seconds),
		Timing:  "simulated",
		Machine: Counted(m.ranks, "rank"),
		Caveats: []string{},
	}

	if m.simulated {
		cluster, _ := m.simulator() // it has just run
		o.Summary.Machine += " on " + Counted(cluster.NodeCount(m.ranks), "node")
	} else {
		o.Summary.Timing, o.Summary.Caveats = "measured", m.caveats(host, t)
	}
	if m.onCluster {
		host.Cluster.describe(&o.Summary, m.ranks)
	}
	return o
}

// stateSpeedup compares a time with that of one rank. Either time may be 0, for unknown.
func (m *machine) stateSpeedup(s *Summary, serial, parallel float64) (speedup, efficiency *float64) {
	switch {
	case m.ranks == 1:
		return new(1.0), new(1.0)
	case serial == 0 || parallel == 0:
		return nil, nil
	}

	speedup, efficiency = new(serial/parallel), new(serial/parallel/float64(m.ranks))
	s.state("Speedup", "%s over one rank's %s, which is %s of p", Figure(*speedup), Duration(serial), percent(*efficiency))
	return speedup, efficiency
}

// caveats gives the reasons to doubt a measured time.
func (m *machine) caveats(host Host, t *trace.Trace) []string {
	const fewTicks = 20

	caveats := []string{}
	if m.ranks > host.Cores {
		caveats = append(caveats, fmt.Sprintf(
			"%s took turns on %s, so their times include waiting for a core.", Counted(m.ranks, "rank"), Counted(host.Cores, "core")))
	}
	if tick := clockTick(); len(t.Phases) > 0 && t.Seconds < fewTicks*tick {
		caveats = append(caveats, fmt.Sprintf("The clock ticks every %s here, so a time this short is rough.", Duration(tick)))
	}
	return caveats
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

// messageSeconds estimates how long so many messages keep the user waiting, on one core.
func (m *machine) messageSeconds(messages float64) float64 {
	if m.simulated {
		return messages * simulatedMessage
	}
	return messages * realMessage
}

// checkTraffic refuses a run that would send too many messages, or be cut into too many packets.
func (m *machine) checkTraffic(messages, bytes float64, advice string) error {
	what := "messages"
	if packet := float64(m.network.packet); m.simulated && packet > 0 && messages <= input.MaxMessages {
		what, messages, advice = "packets", messages+bytes/packet, "Use larger packets, or send less"
	}
	if messages <= input.MaxMessages || m.onCluster {
		return nil
	}
	return &input.Error{
		Cause: fmt.Sprintf("this run would send about %s million %s, and the limit is %d million",
			Figure(messages/1e6), what, input.MaxMessages/1_000_000),
		Advice: advice,
	}
}

// checkMemory refuses a run whose ranks would hold more than one process can. A cluster's
// memory is its scheduler's to limit.
func (m *machine) checkMemory(bytes float64, advice string) error {
	if bytes <= input.MaxSharedBytes || m.onCluster {
		return nil
	}
	return &input.Error{
		Cause:  fmt.Sprintf("the ranks would hold about %s in all, and the limit is %s", size(bytes), size(input.MaxSharedBytes)),
		Advice: advice,
	}
}
