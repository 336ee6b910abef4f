package lab

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"ranklab/core/format"
	"ranklab/core/loggp"
	"ranklab/core/netbench"
	"ranklab/core/small"
)

type loggpResult struct {
	Points []loggpPoint `json:"points"`
	Model  []loggpPoint `json:"model,omitempty"`  // what the model predicts of a measured run
	GFlops *float64     `json:"gflops,omitempty"` // from Netgauge's method
}

type loggpPoint struct {
	Variant string   `json:"variant,omitempty"`
	Bytes   int      `json:"bytes"`
	Micros  float64  `json:"us"`
	Rate    *float64 `json:"rate"` // bytes a second
}

// curve is one line or set of dots on the charts of time and rate against size.
type curve struct {
	Name     string       `json:"name"`
	Measured bool         `json:"measured"`
	Colour   int          `json:"colour"` // the same for a measurement and its model
	Points   []loggpPoint `json:"points"`
}

type loggpPictures struct {
	TimeTitle string  `json:"timeTitle"`
	Curves    []curve `json:"curves"`

	// Uses are the runs to try once a browser has been measured.
	Uses []Example `json:"uses"`
}

func inMicroseconds(points []netbench.Point) []loggpPoint {
	var spelt []loggpPoint
	for _, p := range points {
		// Femtoseconds are finer than any table, and coarser than the rounding of the clock.
		point := loggpPoint{Variant: p.Variant, Bytes: p.Bytes, Micros: math.Round(p.Seconds*1e15) / 1e9}
		if point.Micros > 0 {
			point.Rate = new(float64(p.Bytes) * 1e6 / point.Micros)
		}
		spelt = append(spelt, point)
	}
	return spelt
}

func (e *loggpExperiment) report(o *Outcome, found loggpFindings) error {
	result := &loggpResult{Points: inMicroseconds(found.points), Model: inMicroseconds(found.predicted)}
	o.Report.Result = result
	o.Summary.Checked = true

	pictures := e.pictures(result)
	o.Own = map[string]any{"network": pictures}
	e.summarise(&o.Summary, result.Points)

	var text strings.Builder
	if m := found.measurement; m != nil {
		result.GFlops = new(m.GFlops)
		o.Summary.state("Speed of a rank", "%s GFLOP/s", Figure(m.GFlops))
		if !e.simulated && !e.onCluster {
			pictures.Uses = []Example{
				{"Predict a Cannon run on it", "power?engine=sim&net=browser&n=1024&lu=none"},
				{"Test it on a fan-in", "loggp?engine=real&net=browser&pattern=fanin&p=3&sizes=4..4MiB"},
			}
		}

		err := format.WriteNetgauge(&text, *m)
		o.Texts = []Text{{"netgauge.txt", "Netgauge table", text.String()}}
		return err
	}

	e.writeMpptest(&text, result.Points)
	o.Texts = []Text{{e.job.Pattern + ".txt", "mpptest table", text.String()}}
	stateTraffic(o)
	return nil
}

// writeMpptest writes the points as the mpptest benchmark does, with a remark above each variant.
func (e *loggpExperiment) writeMpptest(text *strings.Builder, points []loggpPoint) {
	text.WriteString("#p0\tp1\tdist\tlen\tave time (us)\trate\n")
	for i, point := range points {
		if point.Variant != "" && (i == 0 || point.Variant != points[i-1].Variant) {
			fmt.Fprintf(text, "# %s\n", point.Variant)
		}
		rate := math.Inf(1)
		if point.Rate != nil {
			rate = *point.Rate
		}
		fmt.Fprintf(text, "0\t%d\t%[1]d\t%d\t%f\t%e\n", e.ranks-1, point.Bytes, point.Micros, rate)
	}
}

func (e *loggpExperiment) pictures(result *loggpResult) *loggpPictures {
	p := &loggpPictures{TimeTitle: "Time to the last delivery", Uses: []Example{}}
	add := func(name string, measured bool, points []loggpPoint) {
		for colour, variant := range byVariant(points) {
			c := curve{Name: name, Measured: measured, Colour: colour, Points: variant}
			if variant[0].Variant != "" {
				c.Name = variant[0].Variant + ", " + name
			}
			p.Curves = append(p.Curves, c)
		}
	}

	model := "model of " + e.network.title()
	switch {
	case e.measures():
		add("the fitted model", false, result.Model)
		add("measured", true, result.Points)
	case e.simulated:
		add(model, false, result.Points)
	case e.onCluster:
		add(model, false, result.Model)
		add("measured under MPI", true, result.Points)
	default:
		add(model, false, result.Model)
		add("measured here", true, result.Points)
	}

	if e.job.Pattern == "pingpong" || e.measures() {
		p.TimeTitle = "One-way time"
	}
	if read := e.network.measured(); read != nil && e.simulated && e.job.Pattern == "pingpong" {
		add("measured by Netgauge", true, halfRoundTrips(read.Samples))
	}
	return p
}

func halfRoundTrips(samples []loggp.Sample) []loggpPoint {
	var points []netbench.Point
	for _, s := range samples {
		if s.Single > 0 {
			points = append(points, netbench.Point{Bytes: s.Size, Seconds: s.Single / 2 / 1e6})
		}
	}
	return inMicroseconds(points)
}

// byVariant groups the points, and sorts each group by size.
func byVariant(points []loggpPoint) (groups [][]loggpPoint) {
	for i, point := range points {
		if i == 0 || point.Variant != points[i-1].Variant {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], point)
	}
	for _, group := range groups {
		small.Sort(group, func(a, b loggpPoint) int { return cmp.Compare(a.Bytes, b.Bytes) })
	}
	return groups
}
