package lab

import (
	"fmt"
	"slices"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/loggp"
	"ranklab/core/param"
)

// browserNet is the network that the page measures for itself, and then gives as a table.
const browserNet = "browser"

// network holds the parameters that choose a LogGP model.
type network struct {
	used       bool
	tableParam string
	group      string // of the figures and the table
	speedGroup string

	name      string
	preset    loggp.Preset // with any figures that were typed in
	table     *File
	packet    int
	overheads bool
}

// declareNetwork declares the network of a lab that has one only when simulated.
func (m *machine) declareNetwork(set *param.Set, files Files) {
	m.network = network{used: m.simulated, tableParam: "table", group: moreGroup, speedGroup: machineGroup}
	m.network.declare(set, files, machineGroup)
}

func (n *network) declare(set *param.Set, files Files, choiceGroup string) {
	n.table = files[n.tableParam]

	presets := loggp.Presets()
	var options []param.Option
	for _, preset := range presets {
		options = append(options, param.Option{Value: preset.Name, Label: preset.Title})
	}
	n.name = set.Choice(param.Spec{
		Name: "net", Label: "Network", Group: choiceGroup, OrFile: n.tableParam,
		Unused: !n.used || n.table != nil && set.Given("net") != browserNet,
		Resets: []string{"L", "o", "g", "G", n.tableParam},
		Help:   "Sets L, o, g and G, unless you give a table.",
	}, append(options, param.Option{Value: browserNet, Label: "This browser"})...)

	n.preset = presets[max(0, slices.IndexFunc(presets, func(p loggp.Preset) bool { return p.Name == n.name }))]
	for _, f := range []struct {
		value                   *float64
		name, label, unit, help string
	}{
		{&n.preset.L, "L", "Latency L", "µs", "Across the wire."},
		{&n.preset.PerByte, "G", "Per byte G", "µs", "1 / bandwidth."},
		{&n.preset.Gap, "g", "Gap g", "µs", "Between messages."},
		{&n.preset.O, "o", "Overhead o", "µs", "If overheads are on."},
	} {
		*f.value = set.Float(param.Spec{
			Name: f.name, Label: f.label, Unit: f.unit, Help: f.help, Group: n.group, Default: param.Spell(*f.value),
			Unused: !n.used || n.table != nil || n.name == browserNet,
		}, 0, 1e7)
	}

	set.File(param.Spec{
		Name: n.tableParam, Label: "Netgauge table", Group: n.group, Unused: !n.used,
		Help: "A measured network: the table that Netgauge saves, or what it prints.",
	})
	n.overheads = set.Choice(param.Spec{
		Name: "overheads", Label: "Overheads", Group: moreGroup, Unused: !n.used,
		Help: "Whether a rank pays o for each send and receive, as in textbook LogGP.",
	},
		param.Option{Value: "off", Label: "Left out"},
		param.Option{Value: "on", Label: "Paid"}) == "on"
	n.packet = set.Int(param.Spec{
		Name: "packet", Label: "Packet", Unit: "bytes", Group: moreGroup, Default: "0", Unused: !n.used,
		Help: "Cuts messages up; 0 does not.",
	}, 0, 1<<30)
}

// unmeasured reports whether the page has yet to measure the network that is asked for.
func (n *network) unmeasured() bool { return n.used && n.name == browserNet && n.table == nil }

// measured returns what the table holds, or nil if none is in use or it cannot be read.
func (n *network) measured() *format.Netgauge {
	if !n.used || n.table == nil {
		return nil
	}
	read, _ := n.table.remembered(n.tableParam, format.ReadNetgauge)
	return read
}

// speed returns the GFLOP/s that were measured with the network, or else the usual figure.
func (n *network) speed(usual float64) float64 {
	if read := n.measured(); read != nil && read.GFlops > 0 {
		return read.GFlops
	}
	return usual
}

func (n *network) warnings() []string {
	if read := n.measured(); read != nil {
		return read.Warnings
	}
	return nil
}

func (n *network) model() (loggp.Network, error) {
	model := loggp.Network{Table: n.preset.Table(), Packet: n.packet, Overheads: n.overheads}
	switch {
	case n.unmeasured():
		return model, &input.Error{
			Param:  "net",
			Cause:  "net=browser needs a browser to measure",
			Advice: "On the page, press Measure this browser and download the table; then give that file as net",
		}
	case n.used && n.table != nil:
		read, err := n.table.remembered(n.tableParam, format.ReadNetgauge)
		if err != nil {
			return model, err
		}
		model.Table = read.Table()
	}
	return model, nil
}

// title names the network in a chart's legend.
func (n *network) title() string {
	switch {
	case n.name == browserNet:
		return "this browser"
	case n.table != nil:
		return n.table.Name
	case !slices.Contains(loggp.Presets(), n.preset):
		return "your figures"
	}
	return n.preset.Title
}

// inspect says what was understood of the table.
func (n *network) inspect() ([]Preview, error) {
	const shown = 3

	if !n.used || n.table == nil {
		return nil, nil
	}
	read, err := n.table.remembered(n.tableParam, format.ReadNetgauge)
	if err != nil {
		return nil, err
	}

	preview := Preview{Param: n.tableParam, Rows: 1, Corner: [][]string{{"size", "L", "g", "G"}}}
	largest := 0
	for _, s := range read.Samples {
		if !s.Usable() {
			continue
		}
		if largest, preview.Rows = max(largest, s.Size), preview.Rows+1; len(preview.Corner) <= shown {
			preview.Corner = append(preview.Corner, []string{input.Count(s.Size), Figure(s.L), Figure(s.Gap), Figure(s.PerByte)})
		}
	}
	preview.Text = fmt.Sprintf("%s, up to %s", Counted(preview.Rows-1, "row"), size(float64(largest)))
	for _, note := range read.Notes {
		preview.Text += ", " + note
	}
	return []Preview{preview}, nil
}
