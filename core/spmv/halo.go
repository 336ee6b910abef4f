package spmv

import (
	"slices"

	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// Under the halo exchange x is divided like the rows. A rank keeps its own entries, between the
// ghosts: the entries of other ranks that its rows use. That keeps the columns in order, so sums
// round as they do in the serial product.

// halo is one rank's plan for the exchange.
type halo struct {
	sources []source
	readers []reader
}

// source is a rank that owns some ghosts, which lie together in this rank's x from the given place.
type source struct{ rank, place int }

// reader is a rank that needs the entries at some places in this rank's x.
type reader struct {
	rank   int
	places []int
	packed matrix.Block
}

// exchange sends each reader just the entries that it needs, and fills in the ghosts.
func (h halo) exchange(world *mpi.Comm, x []float64) {
	for _, to := range h.readers {
		world.Compute("pack", func() mpi.Work {
			for k, place := range to.places {
				to.packed.Data[k] = x[place]
			}
			return mpi.Work{Cost: CSR.Cost(Shape{Nonzeros: len(to.places)}), Label: to.packed.Label}
		})
		world.Send(to.rank, tagHalo, to.packed)
	}
	for _, from := range h.sources {
		ghosts, _ := world.Recv[[]float64](from.rank, tagHalo)
		copy(x[from.place:], ghosts)
	}
}

// holding lists the entries of x that a rank keeps.
type holding struct {
	first, end int   // its own
	ghosts     []int // ascending
}

// below counts the ghosts that come before the rank's own entries.
func (h holding) below() int {
	count, _ := slices.BinarySearch(h.ghosts, h.first)
	return count
}

// place returns where the g'th ghost lies in the rank's x.
func (h holding) place(g int) int {
	if h.ghosts[g] < h.first {
		return g
	}
	return g + h.end - h.first
}

// localise finds the ghosts of some rows, and renumbers their columns as places in the rank's x.
// The scratch has an entry for each column, and is zero before and after.
func (h *holding) localise(a matrix.CSR, scratch []int32) matrix.CSR {
	owns := func(j int32) bool { return h.first <= int(j) && int(j) < h.end }

	for _, j := range a.Columns {
		if !owns(j) && scratch[j] == 0 {
			scratch[j], h.ghosts = 1, append(h.ghosts, int(j))
		}
	}
	slices.Sort(h.ghosts)
	for g, j := range h.ghosts {
		scratch[j] = int32(h.place(g))
	}

	columns, shift := make([]int32, len(a.Columns)), int32(h.below()-h.first)
	for k, j := range a.Columns {
		if columns[k] = scratch[j]; owns(j) {
			columns[k] = j + shift
		}
	}
	for _, j := range h.ghosts {
		scratch[j] = 0
	}

	// ELL's padding reads place 0, so there is always one.
	a.Columns, a.Cols = columns, max(1, len(h.ghosts)+h.end-h.first)
	return a
}

// planHalos works out every rank's exchange, given what each holds.
func planHalos(holdings []holding) []halo {
	halos := make([]halo, len(holdings))
	for rank, h := range holdings {
		owner := 0
		for g := 0; g < len(h.ghosts); {
			for holdings[owner].end <= h.ghosts[g] {
				owner++
			}
			halos[rank].sources = append(halos[rank].sources, source{owner, h.place(g)})

			theirs, to := holdings[owner], reader{rank: rank}
			for shift := theirs.below() - theirs.first; g < len(h.ghosts) && h.ghosts[g] < theirs.end; g++ {
				to.places = append(to.places, h.ghosts[g]+shift)
			}
			halos[owner].readers = append(halos[owner].readers, to)
		}
	}
	return halos
}
