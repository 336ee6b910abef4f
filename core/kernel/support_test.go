package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// margin is how many entries lie on each side of a test's operands, to catch stray writes.
const margin = 9

// drawNumbers draws n numbers with full mantissas, so that any change in rounding shows.
// Some draws also have a few of the values that arithmetic treats specially.
func drawNumbers(t *rapid.T, n int) []float64 {
	x := randomNumbers(rapid.Uint64().Draw(t, "seed"), n)
	if n == 0 {
		return x
	}

	special := rapid.SampledFrom([]float64{
		0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), math.NaN(),
		math.MaxFloat64, math.SmallestNonzeroFloat64,
	})
	for _, v := range rapid.SliceOfN(special, 0, 2).Draw(t, "special values") {
		x[rapid.IntRange(0, n-1).Draw(t, "place")] = v
	}
	return x
}

func randomNumbers(seed uint64, n int) []float64 {
	random := rand.New(rand.NewPCG(seed, 0))
	x := make([]float64, n)
	for i := range x {
		x[i] = 2*random.Float64() - 1
	}
	return x
}

var scalars = rapid.OneOf(rapid.SampledFrom([]float64{1, -1, 0}), rapid.Float64Range(-3, 3))

// checkSameBits treats all NaNs alike, as WebAssembly does not fix their bits.
func checkSameBits(t rapid.TB, got, want []float64) {
	t.Helper()
	for i, w := range want {
		g := got[i]
		bothNaN := math.IsNaN(g) && math.IsNaN(w)
		if math.Float64bits(g) != math.Float64bits(w) && !bothNaN {
			t.Fatalf("entry %d is %v, want %v", i, g, w)
		}
	}
}

func checkPanics(t *testing.T, name string, f func()) {
	t.Helper()
	defer func() {
		if recover() == nil {
			t.Errorf("%s: no panic", name)
		}
	}()
	f()
}
