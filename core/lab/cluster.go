package lab

import (
	"fmt"
	"slices"

	"ranklab/core/input"
	"ranklab/core/mpi"
	"ranklab/core/param"
)

// Cluster is the MPI job that the program is a process of.
type Cluster struct {
	Processes, Nodes, Cores int

	// Engine returns the engine for a request's one run, which the other processes must carry out too.
	Engine func(Request) mpi.Engine
}

// HasRanks reports whether the lab takes engine and p.
func (l Lab) HasRanks() bool {
	return slices.ContainsFunc(l.Fields(), func(f param.Field) bool { return f.Name == "engine" })
}

// ErrNoCluster is the answer to engine=mpi outside an MPI job.
var ErrNoCluster = &input.Error{
	Param: "engine",
	Cause: "engine=mpi runs only in ranklab-mpi, under a cluster's mpirun",
	Advice: "Build that with make mpi, and start it as in: mpirun -n 4 bin/ranklab-mpi power. " +
		"On the page, “Run this on a cluster” has the whole command. To run here, use engine=real",
}

// describe says where so many ranks ran.
func (c *Cluster) describe(s *Summary, ranks int) {
	s.Machine += " under MPI"

	processes := fmt.Sprintf("%s processes", input.Count(c.Processes))
	if c.Processes == 1 {
		processes = "1 process"
	}
	s.state("MPI job", "%s on %s", processes, Counted(c.Nodes, "node"))
	if ranks > c.Processes {
		s.Caveats = append(s.Caveats, fmt.Sprintf("%s shared %s, and messages within a process do not pass through MPI.", Counted(ranks, "rank"), processes))
	}
}
