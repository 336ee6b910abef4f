package kernel

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// Small whole numbers put many points exactly on the boundary.
func TestMissesMatchAPlainLoop(t *testing.T) {
	values := rapid.OneOf(rapid.SampledFrom([]float64{-1, 0, math.Copysign(0, -1), 1, 2}), rapid.Float64Range(-3, 3))

	rapid.Check(t, func(t *rapid.T) {
		n, k := rapid.IntRange(0, 50).Draw(t, "n"), rapid.IntRange(0, 5).Draw(t, "k")
		w := rapid.SliceOfN(values, k+1, k+1).Draw(t, "w")
		points := rapid.SliceOfN(values, k*n, k*n).Draw(t, "coordinates")
		start := rapid.IntRange(0, n).Draw(t, "start")
		end := rapid.IntRange(start, n).Draw(t, "end")

		count, first := 0, end
		for i := range n {
			f, label := 0.0, -1.0
			for j := range k {
				f += float64(w[j] * points[j*n+i])
			}
			if f+w[k] >= 0 {
				label = 1
			}
			if rapid.IntRange(0, 9).Draw(t, "flip") == 5 {
				if label = -label; start <= i && i < end {
					count, first = count+1, min(first, i)
				}
			}
			points = append(points, label)
		}

		if c, f := CountMisses(points, n, w, start, end), FirstMiss(points, n, w, start, end); c != count || f != first {
			t.Fatalf("got %d misses from point %d, want %d from %d", c, f, count, first)
		}
		misses, scanned := scanMissGroups(points, n, w, n, 2)
		if m, s := scanMissGroupsGo(points, n, w, n, 2); m != misses || s != scanned {
			t.Fatalf("%d misses in %d points, but the twin has %d in %d", misses, scanned, m, s)
		}
	})
}

func TestMissesCheckTheirBounds(t *testing.T) {
	checkPanics(t, "no labels", func() { CountMisses(make([]float64, 16), 8, make([]float64, 3), 0, 8) })
	checkPanics(t, "past the row", func() { FirstMiss(make([]float64, 24), 8, make([]float64, 3), 0, 9) })
}
