// Package lab is the front door of the core. A request, from a link or from flags, names a lab and
// gives its parameters; the lab describes it for the form, or runs it and reports.
package lab

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"ranklab/core/gpu"
	"ranklab/core/input"
	"ranklab/core/mpi"
	"ranklab/core/param"
	"ranklab/core/script"
)

// Lab is one experiment that can be run.
type Lab struct {
	Name     string    `json:"name"` // in links and on the command line
	Title    string    `json:"title"`
	Question string    `json:"question"`
	Actions  []Example `json:"actions"` // runs that get a button of their own
	Examples []Example `json:"examples"`
	Studies  []Example `json:"studies"` // examples that are sweeps
	Several  []string  `json:"several"` // the parameters that take several files given at once, in order

	Gauge Gauge `json:"-"`

	// Grow returns the n at which p ranks each have the work that one has at the given n.
	// It is nil if the lab has no weak scaling.
	Grow func(n, p int, params map[string]json.RawMessage) int `json:"-"`

	declare       func(set *param.Set, files Files) experiment
	checkSaveName func(name string) error // nil if any name will do
}

// Example is a preset run, named for what it teaches.
type Example struct {
	Title string `json:"title"`
	Query string `json:"query"` // the part of its link after the question mark
}

// experiment is a lab whose parameters have been read.
type experiment interface {
	// setting returns the machine that it runs on.
	setting() *machine

	// inspect reads the input, and says what a run would work on and about how long it would take.
	inspect(cores int) (previews []Preview, seconds float64, err error)

	// run is called by every process. Those that do not hold rank 0 get a nil outcome.
	run(host Host) (*Outcome, error)
}

// Host is the machine on which the program is running.
type Host struct {
	Engine   mpi.Engine   // runs ranks for real
	Cores    int          // how many of them can compute at once
	Progress mpi.Progress // may be nil

	// OpenGPU is nil where there can be no GPU. Its error is a clause that says why there is none.
	OpenGPU func() (gpu.Device, error)

	Sandbox *script.Sandbox // runs students' programs; nil where there is no interpreter
	Cluster *Cluster        // runs engine=mpi; nil outside an MPI job
}

// All returns the labs, in the order in which a course would take them.
func All() []Lab { return []Lab{powerLab, spmvLab, loggpLab, perceptronLab, commstatsLab, scriptLab} }

// Find returns the named lab.
func Find(name string) (Lab, error) {
	var names []string
	for _, lab := range All() {
		if lab.Name == name {
			return lab, nil
		}
		names = append(names, lab.Name)
	}
	return Lab{}, &input.Error{
		Cause:  "there is no lab " + input.Quote(name),
		Advice: fmt.Sprintf("The nearest name is %s; the labs are %s", input.Nearest(name, names), strings.Join(names, ", ")),
	}
}

// Fields returns the lab's parameters, at their defaults.
func (l Lab) Fields() []param.Field {
	set, _ := l.read(Request{})
	return inFormOrder(set.Fields())
}

// Request asks for one run.
type Request struct {
	Lab    string            `json:"lab"`
	Values map[string]string `json:"values"` // as typed, by parameter; a missing one has its default
	Files  Files             `json:"files"`
}

func (l Lab) read(request Request) (*param.Set, experiment) {
	given := map[string]string{}
	maps.Copy(given, request.Values)
	for name, file := range request.Files {
		given[name] = file.Name
	}

	set := param.NewSet(given)
	experiment := l.declare(set, request.Files)
	if machine := experiment.setting(); machine.placeable {
		machine.declarePlacement(set, request.Files)
	}
	return set, experiment
}

// Run carries out a request. Where the host's engine spans several processes, each calls Run with
// the same request, but only the one with rank 0 needs the files' contents, and gets an outcome.
func Run(request Request, host Host) (*Outcome, error) {
	lab, err := Find(request.Lab)
	if err != nil {
		return nil, err
	}
	set, experiment := lab.read(request)
	if err := set.Err(); err != nil {
		return nil, err
	}

	if experiment.setting().onCluster {
		if host.Cluster == nil {
			return nil, ErrNoCluster
		}
		host.Engine, host.Cores = host.Cluster.Engine(request), host.Cluster.Cores
	}

	outcome, err := experiment.run(host)
	if outcome == nil || err != nil {
		return nil, err
	}
	outcome.Report.Lab, outcome.Report.Params = lab.Name, set.Used()

	if experiment.setting().placement != nil {
		if err := comparePlacement(outcome, request, host); err != nil {
			return nil, err
		}
	}
	return outcome, nil
}
