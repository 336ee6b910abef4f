package kernel

import (
	"math"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

// A view is a matrix inside a larger buffer, with a margin at each end and gaps between its rows.
type view struct {
	buffer []float64
	stride int
}

func drawView(t *rapid.T, rows, cols int) view {
	stride := cols + rapid.IntRange(0, 5).Draw(t, "gap")
	size := max(0, (rows-1)*stride+cols)
	return view{drawNumbers(t, size+2*margin), stride}
}

func (v view) data() []float64 { return v.buffer[margin : len(v.buffer)-margin] }

func (v view) clone() view { return view{slices.Clone(v.buffer), v.stride} }

func tripleLoop(m, n, k int, alpha float64, a []float64, lda int, b []float64, ldb int, c []float64, ldc int) {
	for i := range m {
		for j := range n {
			for l := range k {
				c[i*ldc+j] += float64(alpha * a[i*lda+l] * b[l*ldb+j])
			}
		}
	}
}

// Whole buffers are compared, so this also shows that nothing outside C is written.
func TestGemmHasTheBitsOfTheTripleLoop(t *testing.T) {
	small := rapid.IntRange(0, 3*nr+1)
	near := func(n int) *rapid.Generator[int] { return rapid.IntRange(n-nr-1, n+nr+1) }

	for _, shape := range []struct {
		name    string
		m, n, k *rapid.Generator[int]
	}{
		{"tiny", small, small, small},
		{"medium", rapid.IntRange(1, 50), rapid.IntRange(1, 50), rapid.IntRange(1, 50)},
		{"several blocks deep", small, small, rapid.OneOf(near(kc), near(2*kc))},
		{"several blocks wide", rapid.IntRange(1, mr+1), near(blockSize / kc), near(kc)},
		{"shallow and wide", rapid.IntRange(1, mr+1), near(blockSize / 33), rapid.Just(33)},
	} {
		t.Run(shape.name, rapid.MakeCheck(func(t *rapid.T) {
			m, n, k := shape.m.Draw(t, "m"), shape.n.Draw(t, "n"), shape.k.Draw(t, "k")
			alpha := scalars.Draw(t, "alpha")
			a, b, c := drawView(t, m, k), drawView(t, k, n), drawView(t, m, n)
			wantA, wantB, wantC := a.clone(), b.clone(), c.clone()

			tripleLoop(m, n, k, alpha, a.data(), a.stride, b.data(), b.stride, wantC.data(), c.stride)
			Gemm(m, n, k, alpha, a.data(), a.stride, b.data(), b.stride, c.data(), c.stride)

			checkSameBits(t, a.buffer, wantA.buffer)
			checkSameBits(t, b.buffer, wantB.buffer)
			checkSameBits(t, c.buffer, wantC.buffer)
		}))
	}
}

func TestGemmAgreesWithGonum(t *testing.T) {
	const m, n, k = 67, 301, 290
	a, b, c := randomNumbers(1, m*k), randomNumbers(2, k*n), make([]float64, m*n)
	Gemm(m, n, k, 1, a, k, b, n, c, n)

	var want mat.Dense
	want.Mul(mat.NewDense(m, k, a), mat.NewDense(k, n, b))

	// Each side errs by at most about k·(ε/2)·Σ|a||b|, and no entry exceeds 1.
	const epsilon = 0x1p-52
	const tolerance = k * epsilon * k
	for i, got := range c {
		if w := want.At(i/n, i%n); !(math.Abs(got-w) <= tolerance) {
			t.Fatalf("C[%d,%d] = %v, want %v", i/n, i%n, got, w)
		}
	}
}

// LU's update takes all three operands from one matrix, so their rows interleave.
func TestGemmUpdatesTheTrailingMatrix(t *testing.T) {
	const n, nb = 64, 7
	got := randomNumbers(1, n*n)
	want := slices.Clone(got)

	Gemm(n-nb, n-nb, nb, -1, got[nb*n:], n, got[nb:], n, got[nb*n+nb:], n)
	tripleLoop(n-nb, n-nb, nb, -1, want[nb*n:], n, want[nb:], n, want[nb*n+nb:], n)
	checkSameBits(t, got, want)
}

func TestGemmAcceptsNilWhenEmpty(*testing.T) {
	Gemm(0, 3, 3, 1, nil, 0, nil, 0, nil, 0)
	Gemm(3, 0, 3, 1, nil, 0, nil, 0, nil, 0)
	Gemm(3, 3, 0, 1, nil, 0, nil, 0, nil, 0)
}

func TestGemmChecksBounds(t *testing.T) {
	x := make([]float64, 16)
	c := make([]float64, 16)
	checkPanics(t, "short A", func() { Gemm(4, 4, 4, 1, x[:15], 4, x, 4, c, 4) })
	checkPanics(t, "short B", func() { Gemm(4, 4, 4, 1, x, 4, x[:15], 4, c, 4) })
	checkPanics(t, "short C", func() { Gemm(4, 4, 4, 1, x, 4, x, 4, c[:15], 4) })
	checkPanics(t, "short single row", func() { Gemm(1, 4, 4, 1, x, 4, x, 4, c[:3], 4) })
	checkPanics(t, "overlapping rows", func() { Gemm(4, 4, 4, 1, x, 4, x, 4, c, 3) })
	checkPanics(t, "negative stride", func() { Gemm(4, 4, 4, 1, x, -4, x, 4, c, 4) })
	checkPanics(t, "negative size", func() { Gemm(4, -4, 4, 1, x, 4, x, 4, c, 4) })
	checkPanics(t, "overflowing stride", func() { Gemm(3, 4, 4, 1, x, 4, x, 4, c, math.MaxInt) })
}

func TestGemmFromManyGoroutines(t *testing.T) {
	const n, ranks = 45, 16
	var got [ranks][n * n]float64
	var group sync.WaitGroup
	for rank := range got {
		group.Go(func() {
			a := randomNumbers(uint64(rank), n*n)
			Gemm(n, n, n, 1, a, n, a, n, got[rank][:], n)
		})
	}
	group.Wait()

	for rank := range got {
		a, want := randomNumbers(uint64(rank), n*n), make([]float64, n*n)
		tripleLoop(n, n, n, 1, a, n, a, n, want, n)
		checkSameBits(t, got[rank][:], want)
	}
}

func TestGemmDoesNotAllocate(t *testing.T) {
	const n = 13
	a, c := randomNumbers(1, n*n), make([]float64, n*n)
	if count := testing.AllocsPerRun(100, func() { Gemm(n, n, n, 1, a, n, a, n, c, n) }); count > 0 {
		t.Errorf("%v allocations per call", count)
	}
}
