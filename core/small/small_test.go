package small

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"
	"gonum.org/v1/gonum/stat"
)

func TestEachAgreesWithItsLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byWholePart := func(a, b float64) int { return int(a) - int(b) }

	for n := 2; n < 100; n++ {
		var xs, ys []float64
		for range n {
			xs, ys = append(xs, 10*random.Float64()), append(ys, 1e3+random.NormFloat64())
		}

		intercept, slope := FitLine(xs, ys)
		wantIntercept, wantSlope := stat.LinearRegression(xs, ys, nil, false)
		if !scalar.EqualWithinRel(intercept, wantIntercept, 1e-9) || !scalar.EqualWithinRel(slope, wantSlope, 1e-9) {
			t.Errorf("n = %d: the line is %v + %v·x, want %v + %v·x", n, intercept, slope, wantIntercept, wantSlope)
		}

		if want := slices.SortedStableFunc(slices.Values(xs), byWholePart); !slices.Equal(Sort(xs, byWholePart), want) {
			t.Errorf("n = %d: sorted to %v, want %v", n, xs, want)
		}
	}
}
