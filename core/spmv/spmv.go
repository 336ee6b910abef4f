// Package spmv multiplies a sparse matrix by a vector, y = A x, with the rows divided among ranks
// or among the threads of a GPU. On the CPU every row adds its terms from left to right, so y has
// the same bits whatever the format, the schedule and the number of ranks.
package spmv

import (
	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

const (
	tagShare = iota
	tagHalo
	tagClaim
	tagChunk
)

// Job says how to multiply, and how to time it.
type Job struct {
	Format   Format
	Schedule Schedule
	Chunk    int  // rows claimed at a time, under Dynamic
	Halo     bool // exchange only the entries of x that are needed; not under Dynamic
	Stopwatch
}

// Result is what rank 0 learns.
type Result struct {
	Y     []float64
	Spans []Span // who multiplied which rows in the last product, from the top

	Resident  Timing // of a product whose x is in place
	Exchanged Timing // and of one that starts by exchanging x
}

// Run times the parallel product of rank 0's a and x. Only that rank's result has a meaning.
func (j Job) Run(world *mpi.Comm, a matrix.CSR, x []float64) (result Result) {
	world.Untimed("deal the rows")
	r := j.newRank(world, j.distribute(world, a, x))

	resident := func() {
		r.multiply()
		world.Barrier()
	}
	exchanged := func() {
		r.exchange()
		resident()
	}

	world.Untimed("warm up")
	r.exchange()
	residentBatch, exchangedBatch := j.warmTogether(world, resident), j.warmTogether(world, exchanged)

	result.Resident = j.timePhase(world, "resident", residentBatch, resident)
	result.Exchanged = j.timePhase(world, "exchange", exchangedBatch, exchanged)

	world.Untimed("gather y")
	result.Y, result.Spans = r.collect(a.Rows)
	return result
}

// Serial measures the product on one core, in the job's format, with no messages.
func (j Job) Serial(a matrix.CSR, x []float64) Timing {
	rows, y := j.Format.store(a, a.Longest()), make([]float64, a.Rows)
	return j.measure(func() { rows.Multiply(y, 0, x) })
}

// rank is one rank's state. Its rows count from the first that it holds.
type rank struct {
	Job
	world *mpi.Comm

	a     stored
	first int // the row of A that a starts with
	x, y  []float64
	halo  halo
	done  []Span // the rows of the latest product
}

func (j Job) newRank(world *mpi.Comm, s share) *rank {
	for i, to := range s.halo.readers {
		s.halo.readers[i].packed = matrix.New(1, len(to.places)).Named("halo of x")
	}

	a := j.Format.store(s.a, s.longest)
	world.Hold(j.Format.Bytes(a.shape(0, s.a.Rows)) + 8*(s.a.Cols+s.a.Rows))
	return &rank{Job: j, world: world, a: a, first: s.first, x: s.x, y: make([]float64, s.a.Rows), halo: s.halo}
}

// exchange brings the rank the entries of x that it lacks.
func (r *rank) exchange() {
	if r.Halo {
		r.halo.exchange(r.world, r.x)
		return
	}
	r.x = r.world.Broadcast(0, matrix.Of(1, len(r.x), r.x).Named("x")).Data
}

// multiply computes the rank's rows of y: all that it holds, or the chunks that it can claim.
func (r *rank) multiply() {
	rows := len(r.y)
	chunk := func(first int) { r.multiplyRows(first, min(rows, first+r.Chunk)) }

	r.done = r.done[:0]
	switch {
	case r.Schedule != Dynamic:
		r.multiplyRows(0, rows)
	case r.world.Rank() == 0:
		deal(r.world, rows, r.Chunk, chunk)
	default:
		claim(r.world, rows, chunk)
	}
}

func (r *rank) multiplyRows(first, end int) {
	if first < end {
		r.a.compute(r.world, r.y, r.x, first, end)
		r.done = append(r.done, Span{First: first, End: end})
	}
}
