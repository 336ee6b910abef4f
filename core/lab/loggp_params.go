package lab

import (
	"slices"

	"ranklab/core/param"
)

// measuring is the query of the run that measures a browser.
const measuring = "engine=real&pattern=netgauge"

var loggpLab = Lab{
	Name:     "loggp",
	Title:    "Network",
	Question: "What does a message cost, and what happens when many want the same card?",
	Actions:  []Example{{"Measure this browser", measuring}},
	Examples: []Example{
		{"Latency rules small messages", "net=1gbe"},
		{"Real workers against InfiniBand", "engine=real&sizes=4..4MiB"},
		{"A queue at the receiver", "pattern=fanin&p=16"},
		{"Which broadcast wins?", "pattern=bcast&p=32&sizes=64..32MiB"},
		{"Watch three broadcasts", "pattern=bcast&p=16&sizes=1MiB"},
		{"Eight ranks, one card", "pattern=alltoall&p=32&cores=8"},
		{"What small packets cost", "net=10gbe&packet=1500&sizes=4..4MiB"},
	},
	Studies: []Example{
		{"Queues grow with p", "pattern=fanin,ring,alltoall&sizes=64KiB&p=2..128"},
	},
	Gauge: Gauge{Title: "Time of the last size", Path: "result.points.-1.us", Scale: 1e-6},

	declare: declareLogGP,
}

func declareLogGP(set *param.Set, files Files) experiment {
	e := &loggpExperiment{}
	job := &e.job
	job.Name = exactSize

	e.declareEngine(set, "sim")
	e.declareCompute(set, param.Spec{Unused: true, Help: "Has no effect here: simulated messages always have a size only."})

	job.Pattern = set.Choice(param.Spec{
		Name: "pattern", Label: "Pattern", Group: inputGroup,
		Help: "Who sends to whom.",
	},
		param.Option{Value: "pingpong", Label: "Ping-pong"},
		param.Option{Value: "fanout", Label: "Fan out"},
		param.Option{Value: "fanin", Label: "Fan in"},
		param.Option{Value: "ring", Label: "Ring"},
		param.Option{Value: "alltoall", Label: "All to all"},
		param.Option{Value: "bcast", Label: "Three broadcasts"},
		param.Option{Value: "netgauge", Label: "Netgauge's method"})
	e.declareSizes(set)

	job.Segment = set.Int(param.Spec{
		Name: "segment", Label: "Segment", Unit: "bytes", Group: inputGroup, Default: "65536", Unused: job.Pattern != "bcast",
		Help: "Of the pipeline.",
	}, 1, 1<<30)
	job.Iterations = set.Int(param.Spec{
		Name: "iterations", Label: "Iterations", Group: moreGroup, Default: "1000",
		Unused: e.measures() || e.simulated && job.Pattern != "pingpong",
		Help:   "At most, for each size.",
	}, 1, 1_000_000)

	e.declareRanks(set, param.Spec{Default: "2", Help: "Ping-pong is between the first and last."}, 2)

	// Real runs have a network too: it is the model that they are set against.
	e.network = network{used: e.simulated || !e.measures(), tableParam: "file", group: networkGroup, speedGroup: moreGroup}
	e.network.declare(set, files, networkGroup)
	e.declareCluster(set)
	return e
}

func (e *loggpExperiment) declareSizes(set *param.Set) {
	spec := param.Spec{
		Name: "sizes", Label: "Sizes", Unit: "bytes", Group: inputGroup, Default: "4..64MiB",
		Help: "A list, such as 8, 1000, 1MiB. Two dots double.",
	}
	if e.measures() {
		spec.Default = "1, 1KiB..4MiB"
	}
	e.job.Sizes = set.Ints(spec, 0, 1<<34)

	if e.measures() {
		for i, bytes := range e.job.Sizes {
			e.job.Sizes[i] = max(bytes, 1)
		}
		if e.job.Sizes = slices.Compact(slices.Sorted(slices.Values(e.job.Sizes))); len(e.job.Sizes) < 2 {
			set.Refuse("sizes", "Netgauge's method needs two sizes or more to find g and G", "List some more")
		}
	}
}
