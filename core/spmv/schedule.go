package spmv

import (
	"slices"

	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// Schedule is a way to divide the rows among ranks.
type Schedule string

// The schedules.
const (
	Static   Schedule = "static"  // equal numbers of rows
	Balanced Schedule = "nnz"     // equal numbers of non-zeros, as nearly as whole rows allow
	Dynamic  Schedule = "dynamic" // ranks claim a chunk at a time
)

// Span is the rows from First up to End, which one rank multiplied.
type Span struct {
	Rank  int `json:"rank"`
	First int `json:"first"`
	End   int `json:"end"`
}

// cuts gives rank r of p the rows from cuts[r] up to cuts[r+1].
func (s Schedule) cuts(a matrix.CSR, p int) []int {
	cuts := make([]int, p+1)
	for r := range cuts {
		cuts[r] = r * a.Rows / p
		if s == Balanced && a.Nonzeros() > 0 && r < p {
			cuts[r] = nearestStart(a.Starts, int32(r*a.Nonzeros()/p))
		}
	}
	return cuts
}

// nearestStart returns the row that starts nearest to entry k.
func nearestStart(starts []int32, k int32) int {
	i, _ := slices.BinarySearch(starts, k)
	if i > 0 && k-starts[i-1] < starts[i]-k {
		return i - 1
	}
	return i
}

// deal is rank 0's part in the dynamic schedule. It keeps the counter of rows, answers the claims
// that have arrived, as many as there are ranks to make them, and then takes a chunk itself.
func deal(world *mpi.Comm, rows, chunk int, multiply func(first int)) {
	next, working := 0, world.Size()-1
	take := func() (first int) {
		first, next = next, min(rows, next+chunk)
		return first
	}
	answer := func() {
		_, claim := world.Recv[mpi.Data](mpi.AnySource, tagClaim)
		if next == rows {
			working--
		}
		world.Send(claim.Source, tagChunk, take())
	}

	for next < rows {
		for turns := working; turns > 0 && claimWaits(world); turns-- {
			answer()
		}
		if next < rows {
			multiply(take())
		}
	}
	for working > 0 {
		answer()
	}
}

func claimWaits(world *mpi.Comm) bool {
	_, waits := world.Probe(mpi.AnySource, tagClaim)
	return waits
}

// claim is every other rank's part. It asks for the next chunk before it multiplies this one, so
// that the answer travels meanwhile.
func claim(world *mpi.Comm, rows int, multiply func(first int)) {
	world.Send(0, tagClaim, mpi.Data{})
	for {
		first, _ := world.Recv[int](0, tagChunk)
		if first == rows {
			return
		}
		world.Send(0, tagClaim, mpi.Data{})
		multiply(first)
	}
}
