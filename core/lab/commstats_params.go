package lab

import (
	"fmt"

	"ranklab/core/input"
	"ranklab/core/param"
)

// mostAllToAll limits the ranks of a generated all-to-all, whose edges are their square.
const mostAllToAll = 1024

var comparedFiles = []string{"file", "file2", "file3", "file4", "file5", "file6", "file7", "file8"}

var commstatsLab = Lab{
	Name:     "commstats",
	Title:    "Traffic",
	Question: "Who talks to whom, and how much would a better placement of the ranks help?",
	Examples: []Example{
		{"Unshuffle a stencil", "shuffle=on"},
		{"A ring is placed well already", "pattern=ring"},
		{"Cubes beat rows in 3D", "pattern=stencil3d&cores=8"},
		{"No placement helps all-to-all", "pattern=alltoall&n=32"},
		{"A master upsets the balance", "pattern=master&n=32"},
	},
	Several: comparedFiles,
	Studies: []Example{
		{"Larger nodes keep more inside", "pattern=ring,stencil2d,stencil3d,alltoall&cores=1..32"},
	},
	Gauge: Gauge{Title: "Off-node traffic, once placed", Path: "result.placement.off_node_after", IsShare: true},

	declare: declareCommstats,
}

func declareCommstats(set *param.Set, files Files) experiment {
	e := &commstatsExperiment{machine: machine{ranks: 1, workers: 1, cores: 1}}
	e.declareFiles(set, files)
	given := len(e.files) > 0

	e.pattern = set.Choice(param.Spec{
		Name: "pattern", Label: "Pattern", Group: inputGroup, Unused: given,
		Help: "Generated, if there is no file.",
	},
		param.Option{Value: "stencil2d", Label: "2D stencil"},
		param.Option{Value: "stencil3d", Label: "3D stencil"},
		param.Option{Value: "ring", Label: "Ring"},
		param.Option{Value: "alltoall", Label: "All to all"},
		param.Option{Value: "master", Label: "Master, workers"})
	e.shuffled = set.Choice(param.Spec{
		Name: "shuffle", Label: "Rank order", Group: inputGroup, Unused: given,
		Help: "Shuffling hides a pattern, and placement finds it again.",
	},
		param.Option{Value: "off", Label: "Natural"},
		param.Option{Value: "on", Label: "Shuffled"}) == "on"

	most := input.MaxGraphRanks
	if e.pattern == "alltoall" {
		most = mostAllToAll
	}
	e.n = set.Int(param.Spec{
		Name: "n", Label: "Ranks n", Group: inputGroup, Default: "64", Unused: given,
		Help: "In the pattern.",
	}, 1, most)

	e.reversed = set.Choice(param.Spec{
		Name: "rows", Label: "Rows", Group: inputGroup, Unused: !given,
		Help: "numalize and EagerMap write rank 0 last.",
	},
		param.Option{Value: "normal", Label: "Rank 0 first"},
		param.Option{Value: "reversed", Label: "Rank 0 last"}) == "reversed"
	e.noDiagonal = set.Choice(param.Spec{
		Name: "diagonal", Label: "Self-traffic", Group: inputGroup, Unused: !given,
		Help: "What a rank sends to itself: the diagonal.",
	},
		param.Option{Value: "count", Label: "Counted"},
		param.Option{Value: "ignore", Label: "Ignored"}) == "ignore"

	e.perNode = set.Int(param.Spec{
		Name: "cores", Label: "Ranks a node", Group: machineGroup, Default: "4",
		Help: "For the placement.",
	}, 1, input.MaxGraphRanks)
	e.splits = set.Ints(param.Spec{
		Name: "split", Label: "Block sizes k", Group: machineGroup, Default: "2,4,8",
		Help: "For the split fraction.",
	}, 1, 1<<20)
	e.declareSeed(set)
	return e
}

// declareFiles declares all the files. Of those not given, the form shows the first.
func (e *commstatsExperiment) declareFiles(set *param.Set, files Files) {
	offered := false
	for i, name := range comparedFiles {
		file := files[name]
		spec := param.Spec{
			Name: name, Label: fmt.Sprintf("Graph %d", i+1), Group: inputGroup, Unused: file == nil && offered,
			Help: "Another, to compare side by side.",
		}
		if i == 0 {
			spec.Label, spec.Help = "Graph", "A square table, Matrix Market, or a list headed source,target,weight."
		}
		set.File(spec)

		if offered = offered || file == nil; file != nil {
			e.files = append(e.files, namedFile{name, file})
		}
	}
}
