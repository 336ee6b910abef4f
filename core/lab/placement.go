package lab

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"ranklab/core/commstats"
	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/param"
)

// A run's traffic is written as an edge list that holds the run's link. The commstats lab finds a
// placement for it, and that goes back to the run as a rankfile.

const placementParam = "placement"

func (m *machine) declarePlacement(set *param.Set, files Files) {
	spec := param.Spec{
		Name: placementParam, Label: "Placement", Group: moreGroup, Unused: !m.simulated,
		Help: "An Open MPI rankfile. Without one, ranks fill the nodes in order.",
	}
	if m.simulated && files[placementParam] != nil {
		m.placement, spec.Group = files[placementParam], machineGroup
	}
	set.File(spec)
}

// nodes returns the node of each rank, or nil if they are in order.
func (m *machine) nodes() ([]int, error) {
	if m.placement == nil {
		return nil, nil
	}
	read, err := m.placement.remembered(placementParam, format.ReadRankfile)
	if err != nil {
		return nil, err
	}

	loads := make([]int, len(read.Nodes))
	for _, node := range read.Nodes {
		loads[node]++
	}
	refusal := &input.Error{Param: placementParam, File: m.placement.Name}
	switch fullest := slices.Max(loads); {
	case len(read.Nodes) != m.ranks:
		refusal.Cause = fmt.Sprintf("it places %s, and p is %d", Counted(len(read.Nodes), "rank"), m.ranks)
		refusal.Advice = "Change p, or remove the placement"
	case fullest > m.cores:
		refusal.Cause = fmt.Sprintf("it puts %d ranks on one node, and cores is %d", fullest, m.cores)
		refusal.Advice = fmt.Sprintf("Set cores to %d, or remove the placement", fullest)
	default:
		return read.Nodes, nil
	}
	return nil, refusal
}

// comparePlacement runs a placed request again with its ranks in order, and reports both times.
func comparePlacement(o *Outcome, request Request, host Host) error {
	request.Files = maps.Clone(request.Files)
	delete(request.Files, placementParam)
	inOrder, err := Run(request, host)
	if err != nil {
		return err
	}

	placed, unplaced := o.Report.Time.Total, inOrder.Report.Time.Total
	o.Report.Time.Unplaced = &unplaced

	change := "as long as"
	switch {
	case placed < unplaced:
		change = Figure(100*(1-placed/unplaced)) + "% less time than the " + Duration(unplaced)
	case placed > unplaced && unplaced > 0:
		change = Figure(100*(placed/unplaced-1)) + "% more time than the " + Duration(unplaced)
	case placed > unplaced:
		change = "longer than"
	}
	o.Summary.Lesson = fmt.Sprintf("With this placement the run took %s with the ranks in order. %s", change, o.Summary.Lesson)
	return nil
}

// Flows lists the run's traffic matrix: for each pair, the sender, the receiver, the messages and
// the bytes.
func (o *Outcome) Flows() []float64 {
	var flows []float64
	for from, log := range o.Trace.Ranks {
		for to, flow := range log.Sent {
			flows = append(flows, float64(from), float64(to), float64(flow.Messages), float64(flow.Bytes))
		}
	}
	return flows
}

// WriteTraffic writes a run's flows as an edge list of "bytes" or of "messages".
func WriteTraffic(w io.Writer, run Request, flows []float64, measure string) error {
	lab, err := Find(run.Lab)
	if err != nil {
		return err
	}
	set, experiment := lab.read(run)

	var edges []commstats.Edge
	for flow := range slices.Chunk(flows, 4) {
		edge := commstats.Edge{From: int32(flow[0]), To: int32(flow[1]), Weight: flow[3]}
		if measure == "messages" {
			edge.Weight = flow[2]
		}
		edges = append(edges, edge)
	}

	link := Link{Request: run}.fragment(inFormOrder(set.Fields()))
	return format.WriteEdgeList(w, commstats.NewGraph(experiment.setting().ranks, edges), measure, link)
}

// simulateAgain returns the address that simulates a run on nodes of so many ranks; or "" if the
// link, which a user's file gave, is not that of such a run.
func simulateAgain(run string, cores int) string {
	link, err := ParseLink(run)
	if err != nil {
		return ""
	}
	link.Values["engine"], link.Values["cores"], link.Run = "sim", strconv.Itoa(cores), false
	delete(link.Files, placementParam)

	lab, _ := Find(link.Lab) // ParseLink has found it
	set, _ := lab.read(link.Request)
	if set.Err() != nil {
		return ""
	}
	return link.fragment(inFormOrder(set.Fields()))
}
