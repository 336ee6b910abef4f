package lab

import (
	"errors"
	"fmt"

	"ranklab/core/model"
)

// theory is the content of the Theory view. site/src/views/theory/theory.ts mirrors it.
type theory struct {
	Timing     string         `json:"timing"` // "measured" or "simulated"
	Knobs      []theoryKnob   `json:"knobs"`
	Algorithms []theoryText   `json:"algorithms"`
	Caveats    []string       `json:"caveats"`
	Subject    TheorySubject  `json:"subject"`
	Figures    *TheoryFigures `json:"figures"`
}

// theoryKnob is one of the machine's constants, in seconds, and the range of its slider.
type theoryKnob struct {
	Name   string  `json:"name"`
	Label  string  `json:"label"`
	Value  float64 `json:"value"`
	Least  float64 `json:"least"`
	Most   float64 `json:"most"`
	Source string  `json:"source"`
}

// theoryText is what holds of an algorithm on any machine.
type theoryText struct {
	Title      string       `json:"title"`
	Design     []Fact       `json:"design"` // by Foster's method
	Derivation []theoryLine `json:"derivation"`
	Growth     []theoryLine `json:"growth"` // memory, cost-optimality and isoefficiency
}

// theoryLine is a sentence, and the formula that it leads to.
type theoryLine struct {
	Text string `json:"text"`
	TeX  string `json:"tex"`
}

func foster(partitioning, communication, agglomeration, mapping string) []Fact {
	return []Fact{
		{"Partitioning", partitioning}, {"Communication", communication},
		{"Agglomeration", agglomeration}, {"Mapping", mapping},
	}
}

// TheorySubject is all that the formulas need of a run. The page hands it back with other constants.
type TheorySubject struct {
	Ranks  int
	Power  *model.Power // one of these two is nil
	Sparse *model.Sparse

	Timing          string
	Serial, Seconds float64   // as the run found them; 0 if unknown
	Parts           []float64 // the seconds of each algorithm
	Exchanged       float64   // those of a sparse product with its exchange
	Peak            int       // the most bytes on a rank
}

func (s TheorySubject) job() model.Job {
	if s.Sparse != nil {
		return s.Sparse
	}
	return s.Power
}

// Recompute puts other constants into the formulas of a run.
func (s TheorySubject) Recompute(m model.Machine) (*TheoryFigures, error) {
	if !(m.Ts >= 0 && m.Tw >= 0 && m.Tc > 0) {
		return nil, errors.New("ts and tw cannot be negative, and tc must be above 0")
	}
	return s.figures(m), nil
}

// theorise adds the Theory view to an outcome, and the formula to a simulated run's report.
// A typical message has so many words, and a multiply-add was measured to take tc.
func (m *machine) theorise(o *Outcome, s TheorySubject, texts []theoryText, words, tc float64) {
	constants, sources := measuredConstants(tc)
	switch {
	case m.simulated:
		constants, sources = m.simulatedConstants(words)
	case m.onCluster:
		constants.Ts, sources[0] = clusterMessage, "A guess, usual under MPI. The network lab measures your cluster's."
	}

	s.Ranks, s.Timing = m.ranks, o.Summary.Timing
	if m.simulated {
		predicted := model.Predict(s.job(), constants, m.ranks)
		o.Report.Formula = &Formula{Seconds: predicted.Seconds, Speedup: predicted.Speedup}
	}

	if o.Own == nil {
		o.Own = map[string]any{}
	}
	o.Own["theory"] = &theory{
		Timing: s.Timing, Algorithms: texts, Caveats: m.theoryCaveats(), Subject: s, Figures: s.figures(constants),
		Knobs: []theoryKnob{
			knob("ts", "to start a message", constants.Ts, 1e-8, 1e-2, sources[0]),
			knob("tw", "to send a word", constants.Tw, 1e-11, 1e-5, sources[1]),
			knob("tc", "for a multiply-add", constants.Tc, 1e-12, 1e-7, sources[2]),
		},
	}
}

// knob widens the usual range to take in the value. A logarithmic slider cannot reach 0.
func knob(name, label string, value, least, most float64, source string) theoryKnob {
	if value > 0 {
		least, most = min(least, value), max(most, value)
	}
	return theoryKnob{name, label, value, least, most, source}
}

// simulatedConstants reads ts, tw and tc off the modelled cluster, and says how.
func (m *machine) simulatedConstants(words float64) (model.Machine, [3]string) {
	const micro = 1e6

	network, _ := m.network.model() // it has just run
	bytes := int(words) * model.WordBytes
	cut := network.Packet > 0 && network.Packet < bytes
	if cut {
		bytes = network.Packet
	}
	row := network.Table.For(bytes)

	start, startSource := row.L, "The network's L"
	if network.Overheads {
		start, startSource = start+row.Send+row.Receive, startSource+" and both overheads"
	}
	perByte, wordSource := row.PerByte, "8 bytes at the network's G"
	if cut {
		perByte, wordSource = perByte+row.Gap/float64(bytes), wordSource+", with a gap g for each packet"
	}

	where := "."
	if m.network.table != nil {
		where = fmt.Sprintf(", in the table's row for a typical %s.", size(float64(bytes)))
	}
	return model.Machine{
		Ts: max(0, start) / micro,
		Tw: max(0, perByte) * model.WordBytes / micro,
		Tc: 2 / (m.gflops * 1e9),
	}, [3]string{
		startSource + where, wordSource + where,
		fmt.Sprintf("Two operations at %s GFLOP/s.", Figure(m.gflops)),
	}
}

// measuredConstants takes tc from the run, unless that was too short for the clock. A run cannot
// tell a message's time from waiting for its sender, so ts and tw are only places to start from.
func measuredConstants(tc float64) (model.Machine, [3]string) {
	const usualWord, usualTc = 8e-9, 2e-10

	source := "Measured: this run's computing time over its work."
	if !(tc > 0) {
		tc, source = usualTc, "A guess, 10 GFLOP/s: the run was too short to measure."
	}
	return model.Machine{Ts: realMessage, Tw: usualWord, Tc: tc}, [3]string{
		"A guess, usual between Web Workers. The network lab measures yours.",
		"A guess: copying at 1 GB/s.",
		source,
	}
}

func (m *machine) theoryCaveats() []string {
	switch {
	case m.onCluster:
		return []string{"The formulas give each rank a core and a network card of its own. Move the sliders to fit them to the cluster."}
	case !m.simulated:
		return []string{"The formulas give each rank a core of its own. Move the sliders to fit them to this computer."}
	case m.cores > 1 || m.placement != nil:
		return []string{"The formulas give each rank a node of its own, but here ranks may share a card and talk within a node."}
	}
	return []string{}
}
