package kernel

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

var lengths = rapid.IntRange(0, 40)

func TestCombine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, alpha := lengths.Draw(t, "n"), scalars.Draw(t, "alpha")
		x, y := drawNumbers(t, n+2*margin), drawNumbers(t, n+2*margin)
		dst := rapid.SampledFrom([][]float64{x, y, make([]float64, len(x))}).Draw(t, "dst")

		want := slices.Clone(dst)
		for i := margin; i < margin+n; i++ {
			want[i] = x[i] + float64(alpha*y[i])
		}
		Combine(dst[margin:][:n], x[margin:], alpha, y[margin:])
		checkSameBits(t, dst, want)
	})
}

func TestCombineChecksBounds(t *testing.T) {
	x := make([]float64, 4)
	checkPanics(t, "short x", func() { Combine(x, x[:3], 1, x) })
	checkPanics(t, "short y", func() { Combine(x, x, 1, x[:3]) })
}

func TestAxpy(t *testing.T) {
	y := []float64{10, 20, 30}
	Axpy(2, []float64{1, 2, 3}, y)
	checkSameBits(t, y, []float64{12, 24, 36})
}

func TestDivide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, d := lengths.Draw(t, "n"), scalars.Draw(t, "d")
		x := drawNumbers(t, n+2*margin)

		want := slices.Clone(x)
		for i := margin; i < margin+n; i++ {
			want[i] /= d
		}
		Divide(x[margin:][:n], d)
		checkSameBits(t, x, want)
	})
}

func TestVectorsMayBeNil(*testing.T) {
	Axpy(1, nil, nil)
	Divide(nil, 1)
}

func TestArgMaxAbs(t *testing.T) {
	for _, c := range []struct {
		x    []float64
		want int
	}{
		{nil, 0},
		{[]float64{0, 0}, 0},
		{[]float64{1, -3, 3}, 1},
		{[]float64{1, 2, math.Inf(-1)}, 2},
		{[]float64{1, math.NaN(), 2}, 2},
		{[]float64{math.NaN(), 1}, 0},
	} {
		if got := ArgMaxAbs(c.x); got != c.want {
			t.Errorf("ArgMaxAbs(%v) = %d, want %d", c.x, got, c.want)
		}
	}
}

func TestArgMaxAbsFindsTheMaximumNorm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.SliceOfN(scalars, 1, 40).Draw(t, "x")
		norm := floats.Norm(x, math.Inf(1))
		want := slices.IndexFunc(x, func(v float64) bool { return math.Abs(v) == norm })
		if got := ArgMaxAbs(x); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
