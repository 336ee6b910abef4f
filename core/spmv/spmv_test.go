package spmv

import (
	"flag"
	"log"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ranklab/core/engine/local"
	"ranklab/core/engine/sim"
	"ranklab/core/loggp"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// TestMain makes the property tests repeatable. Pass -rapid.seed=0 to try fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

var (
	simulator = sim.Engine{Network: loggp.Network{Table: loggp.Presets()[0].Table()}, GFlops: 10, Cores: 1}
	engines   = []mpi.Engine{simulator, local.Engine{}}
)

func everyJob(chunk int) (jobs []Job) {
	for _, format := range []Format{CSR, ELL, COO} {
		for _, schedule := range []Schedule{Static, Balanced, Dynamic} {
			job := Job{Format: format, Schedule: schedule, Chunk: chunk, Stopwatch: Stopwatch{Repeat: 1}}
			jobs = append(jobs, job)
			if job.Halo = true; schedule != Dynamic {
				jobs = append(jobs, job)
			}
		}
	}
	return jobs
}

func compress(dense matrix.Block) matrix.CSR {
	return matrix.Compress(dense.Rows, dense.Cols, 0, nonzerosOf(dense))
}

func nonzerosOf(dense matrix.Block) func(func(i, j int, x float64)) {
	return func(yield func(i, j int, x float64)) {
		for k, x := range dense.Data {
			if x != 0 {
				yield(k/dense.Cols, k%dense.Cols, x)
			}
		}
	}
}

func expand(a matrix.CSR) matrix.Block {
	dense := matrix.New(a.Rows, a.Cols)
	for i := range a.Rows {
		columns, values := a.Row(i)
		for k, j := range columns {
			dense.Set(i, int(j), values[k])
		}
	}
	return dense
}

func denseProduct(a matrix.Block, x []float64) []float64 {
	y := make([]float64, a.Rows)
	for k, cell := range a.Data {
		y[k/a.Cols] += float64(cell * x[k%a.Cols])
	}
	return y
}

// multiply runs a job, and returns its result and the bytes that it sent.
func multiply(t rapid.TB, engine mpi.Engine, job Job, p int, a matrix.CSR, x []float64) (result Result, bytes int64) {
	t.Helper()
	trace, err := engine.Run(p, func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			result = job.Run(world, a, x)
		} else {
			job.Run(world, matrix.CSR{}, nil)
		}
		return nil
	}, nil)
	if err == nil {
		err = trace.Validate()
	}
	if err != nil {
		t.Fatalf("%+v on %d ranks: %v", job, p, err)
	}
	return result, trace.TotalFlow().Bytes
}

func expectProduct(t rapid.TB, engine mpi.Engine, p, chunk int, a matrix.CSR, x, want []float64) {
	t.Helper()
	if got, err := Reference(a, x, 1); err != nil || !slices.Equal(got, want) {
		t.Fatalf("the reference is %v (%v), want %v", got, err, want)
	}

	for _, job := range everyJob(chunk) {
		result, _ := multiply(t, engine, job, p, a, x)
		if !slices.Equal(result.Y, want) {
			t.Fatalf("%+v on %d ranks: got %v, want %v", job, p, result.Y, want)
		}

		next := 0
		for _, span := range append(result.Spans, Span{First: a.Rows}) {
			if span.First != next {
				t.Fatalf("%+v on %d ranks: %v does not cover each row once", job, p, result.Spans)
			}
			next = span.End
		}
	}
}

func TestTheClassicShapes(t *testing.T) {
	known := matrix.Of(4, 4, []float64{1, 0, 2, 0, 0, 3, 0, 0, 4, 0, 5, 6, 0, 0, 0, 7})

	for _, engine := range engines {
		for _, p := range []int{1, 2, 3, 7} {
			expectProduct(t, engine, p, 1, compress(known), []float64{1, 2, 3, 4}, []float64{7, 6, 43, 28})

			for _, g := range []Generator{{"random", 100, 0.1, 0, 1}, {"random", 200, 0.02, 0, 1}, {"diagonal", 5, 0, 0, 1}} {
				a, x := g.Matrix(), Vector("random", g.N, 1)
				expectProduct(t, engine, p, 16, a, x, denseProduct(expand(a), x))
			}
		}
	}
}

func TestAnyShapeWithEmptyRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, seed := rapid.IntRange(1, 24), rapid.Uint64().Draw(t, "seed")
		a := matrix.Uniform(side.Draw(t, "rows"), side.Draw(t, "cols"), seed)
		for i := range a.Rows {
			density := rapid.SampledFrom([]float64{0, 0.1, 0.5, 1}).Draw(t, "density")
			for j, x := range a.Row(i) {
				if math.Abs(x) >= density {
					a.Set(i, j, 0)
				}
			}
		}

		x, engine := Vector("random", a.Cols, seed+1), rapid.SampledFrom(engines).Draw(t, "engine")
		expectProduct(t, engine, rapid.IntRange(1, 9).Draw(t, "p"), side.Draw(t, "chunk"), compress(a), x, denseProduct(a, x))
	})
}

func TestAHaloSendsOnlyTheEdges(t *testing.T) {
	const side, p = 20, 4
	a, x := Generator{Kind: "poisson", N: side * side}.Matrix(), Vector("ramp", side*side, 0)

	for halo, want := range map[bool]int64{true: 2 * (p - 1) * side * 8, false: (p - 1) * side * side * 8} {
		job := Job{Format: CSR, Schedule: Static, Halo: halo, Stopwatch: Stopwatch{Repeat: 1}}
		if _, bytes := multiply(t, simulator, job, p, a, x); bytes != want {
			t.Errorf("with halo %v: sent %d bytes, want %d", halo, bytes, want)
		}
	}
}

func TestBalancedCutsAreWithinARowOfEqual(t *testing.T) {
	a := Generator{"powerlaw", 500, 0.05, 0, 1}.Matrix()
	for p := 1; p < 20; p++ {
		cuts := Balanced.cuts(a, p)
		for r := range p {
			if load := a.Slice(cuts[r], cuts[r+1]).Nonzeros(); load > a.Nonzeros()/p+a.Longest() {
				t.Errorf("rank %d of %d has %d of %d non-zeros", r, p, load, a.Nonzeros())
			}
		}
	}
}

func TestQuickProductsAreBatched(t *testing.T) {
	products := 0
	watch := Stopwatch{Warmup: 3, Repeat: 2, Shortest: 10}

	// Each product is taken to last a second.
	last := watch.Warmup
	batch := watch.warm(func() { products++ }, func(float64) (tooShort bool) {
		tooShort, last = float64(products-last) < watch.Shortest, products
		return tooShort
	})
	if batch != 16 {
		t.Errorf("got batches of %d, want 16", batch)
	}

	readings := []float64{0, 16, 16, 64}
	timing := watch.sample(func() (now float64) {
		now, readings = readings[0], readings[1:]
		return now
	}, batch, func() {})
	if timing.Mean != 2 || *timing.Spread != math.Sqrt2 {
		t.Errorf("got %v ± %v, want 2 ± √2", timing.Mean, *timing.Spread)
	}
}

// Each worker measures its own clock's tick.
func TestRanksWithDifferentClocksRunTheSameBatches(t *testing.T) {
	a := compress(matrix.Uniform(8, 8, 1))
	batches := make([]int, 3)

	_, err := local.Engine{}.Run(len(batches), func(world *mpi.Comm) error {
		shortest := []float64{1e-3, 1e-9, 1e9}[world.Rank()]
		job := Job{Format: CSR, Schedule: Static, Stopwatch: Stopwatch{Repeat: 1, Shortest: shortest}}
		batches[world.Rank()] = job.Run(world, a, make([]float64, 8)).Resident.Batch
		return nil
	}, nil)
	if err != nil || slices.Min(batches) != slices.Max(batches) {
		t.Errorf("got batches of %v, and %v", batches, err)
	}
}
