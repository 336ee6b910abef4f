// Package cluster runs ranks in the processes that mpirun starts. It is a [local.Link] over the
// system's MPI, so the wire format and the search for deadlocks are those of package local.
//
// It needs the build tag mpi, and an MPI compiler wrapper as CC; make mpi gives both.
package cluster
