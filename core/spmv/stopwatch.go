package spmv

import (
	"math"
	"sync"
	"time"

	"ranklab/core/mpi"
)

// Stopwatch says how a product is timed.
type Stopwatch struct {
	Warmup int // products before the timing starts
	Repeat int // samples

	// Shortest is the least time, in seconds, that the clock can tell well. Quicker products are
	// timed in batches. It is 0 for a modelled clock, which is exact.
	Shortest float64
}

// Timing is the seconds that one product takes.
type Timing struct {
	Mean   float64
	Spread *float64 // the samples' standard deviation; nil if there was only one
	Batch  int      // products in a sample
}

// WarmKernel runs the row loop until a browser starts to optimise it, which the warm-ups of a small
// product are too short to bring about.
var WarmKernel = sync.OnceFunc(func() {
	const n, products = 256, 200

	a := Generator{Kind: "banded", N: n, Band: 32}.Matrix()
	rows, x, y := CSR.store(a, 0), make([]float64, n), make([]float64, n)
	for range products {
		rows.Multiply(y, 0, x)
	}
})

// measure times a product that involves no other rank.
func (s Stopwatch) measure(product func()) Timing {
	batch := s.warm(product, func(seconds float64) bool { return seconds < s.Shortest })
	return s.sample(wallClock(), batch, product)
}

func wallClock() func() float64 {
	start := time.Now()
	return func() float64 { return time.Since(start).Seconds() }
}

// warm runs the warm-ups, and then doubles the batch until it is no longer too short to time.
// The quicker of two tries counts, so that one stall does not end the search.
func (s Stopwatch) warm(product func(), tooShort func(seconds float64) bool) (batch int) {
	now := wallClock()
	timeBatch(now, s.Warmup, product)
	if s.Shortest == 0 {
		return 1
	}

	short := func() bool { return tooShort(timeBatch(now, batch, product)) }
	for batch = 1; ; batch *= 2 {
		if first, second := short(), short(); !first && !second {
			return batch
		}
	}
}

// warmTogether is warm for all ranks, which must run equally many products. Each has its own
// clock, and its own idea of Shortest, so rank 0 decides.
func (s Stopwatch) warmTogether(world *mpi.Comm, product func()) (batch int) {
	return s.warm(product, func(seconds float64) bool { return world.Broadcast(0, seconds-s.Shortest) < 0 })
}

// timePhase samples a product that ends with a barrier, as a phase of the trace.
func (s Stopwatch) timePhase(world *mpi.Comm, phase string, batch int, product func()) Timing {
	world.Phase(phase)
	world.Expect(float64(s.Repeat * batch))

	// The first product starts as all the others do, from a barrier.
	world.Barrier()
	return s.sample(world.Time, batch, func() {
		product()
		world.Advance(1)
	})
}

func (s Stopwatch) sample(now func() float64, batch int, product func()) Timing {
	samples, sum := make([]float64, s.Repeat), 0.0
	for i := range samples {
		samples[i] = timeBatch(now, batch, product) / float64(batch)
		sum += samples[i]
	}

	timing, squares := Timing{Mean: sum / float64(s.Repeat), Batch: batch}, 0.0
	for _, seconds := range samples {
		squares += float64((seconds - timing.Mean) * (seconds - timing.Mean))
	}
	if s.Repeat > 1 {
		timing.Spread = new(math.Sqrt(squares / float64(s.Repeat-1)))
	}
	return timing
}

func timeBatch(now func() float64, batch int, product func()) float64 {
	start := now()
	for range batch {
		product()
	}
	return now() - start
}
