package lab

import "ranklab/core/param"

// Script is the name of the lab that runs students' programs.
const Script = "script"

var scriptLab = Lab{
	Name:     Script,
	Title:    "Write your own",
	Question: "Can you write the sends and receives yourself, and stay out of deadlock?",
	Examples: []Example{
		{"A ring that works", "program=ring"},
		{"The same ring, deadlocked", "program=ring&n=10000"},
		{"A master and its workers", "program=farm&engine=sim"},
		{"SUMMA on a 3×3 grid", "program=summa"},
	},
	Studies: []Example{
		{"When the master falls behind", "program=farm&engine=sim&n=400&net=1gbe&p=1..64"},
		{"SUMMA over p", "program=summa&engine=sim&n=600&net=10gbe&p=1,4,9,16,36,64"},
	},
	Gauge: Gauge{
		Title: "Run time", Path: "time.total",
		Baseline: "the same program on one rank", NeedsBaseline: true, SimulatedToo: true,
	},

	declare: declareScript,
}

// starterSizes holds the starters' defaults for n and p, where they are not 1000 and 4.
var starterSizes = map[string][2]string{"pi": {"10000", "4"}, "farm": {"40", "5"}, "summa": {"300", "9"}}

func declareScript(set *param.Set, files Files) experiment {
	e := &scriptExperiment{file: files["file"]}
	job := &e.job

	set.File(param.Spec{Name: "file", Label: "Program", Group: inputGroup, Help: "It runs on every rank."})
	e.starter = set.Choice(param.Spec{
		Name: "program", Label: "Starter", Group: inputGroup, Unused: e.file != nil, Resets: []string{"file", "n", "p"},
		Help: "A program to begin from.",
	},
		param.Option{Value: "hello", Label: "Hello"},
		param.Option{Value: "ring", Label: "Ring"},
		param.Option{Value: "pi", Label: "Pi by reduction"},
		param.Option{Value: "farm", Label: "Master and workers"},
		param.Option{Value: "summa", Label: "SUMMA"})
	sizes, own := starterSizes[e.starter]
	if !own {
		sizes = [2]string{"1000", "4"}
	}

	job.N = set.Int(param.Spec{
		Name: "n", Label: "Size n", Group: inputGroup, Default: sizes[0],
		Help: "The program's variable n.",
	}, 0, 1e9)
	job.Eager = set.Int(param.Spec{
		Name: "eager", Label: "Eager limit", Unit: "bytes", Group: inputGroup, Default: "65536",
		Help: "A larger send waits for its receive.",
	}, 0, 1<<30)
	job.Collectives = set.Choice(param.Spec{
		Name: "collectives", Label: "Collectives", Group: moreGroup,
		Help: "Off leaves only sends and receives, for an exercise.",
	}, param.Option{Value: "on", Label: "Allowed"}, param.Option{Value: "off", Label: "Switched off"}) == "on"
	job.Steps = 1e6 * set.Int(param.Spec{
		Name: "steps", Label: "Steps", Unit: "million", Group: moreGroup, Default: "20",
		Help: "Loop turns and calls, shared among the ranks.",
	}, 1, 10_000)
	job.Timeout = set.Float(param.Spec{
		Name: "timeout", Label: "Timeout", Unit: "s", Group: moreGroup, Default: "20",
		Help: "Of real time.",
	}, 1, 3600)

	e.declareEngine(set, "real")
	e.declareRanks(set, param.Spec{Default: sizes[1], Help: "This is comm.size."}, 1)
	e.declareNetwork(set, files)
	e.declareCluster(set)

	job.Seed, job.Simulated = e.seed, e.simulated
	return e
}
