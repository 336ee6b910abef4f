//go:build wasm || amd64

package kernel

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// checkTwins runs a loop in assembly and in Go on copies of one buffer, and compares all of it.
func checkTwins(t *rapid.T, out view, assembly, twin func(out []float64)) {
	want := out.clone()
	assembly(out.data())
	twin(want.data())
	checkSameBits(t, out.buffer, want.buffer)
}

var (
	heights = rapid.IntRange(1, mr)
	widths  = rapid.SampledFrom([]int{nr, 2 * nr, 5 * nr})
	depths  = rapid.IntRange(1, 20)
)

func TestAddTilesMatchesItsTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		height, width, depth := heights.Draw(t, "height"), widths.Draw(t, "width"), depths.Draw(t, "depth")
		strip, block := make([]float64, depth*mr*lanes), drawNumbers(t, depth*width)
		packStripGo(strip, drawNumbers(t, height*depth), depth, height, depth, 1)

		c := drawView(t, height, width)
		checkTwins(t, c,
			func(out []float64) { addTiles(out, c.stride, height, width, depth, strip, block) },
			func(out []float64) { addTilesGo(out, c.stride, height, width, depth, strip, block) })
	})
}

func TestPackPanelsMatchesItsTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, depth := widths.Draw(t, "width"), depths.Draw(t, "depth")
		rows := rapid.IntRange(1, depth).Draw(t, "rows")
		b := drawView(t, rows, width)
		checkTwins(t, drawView(t, 1, depth*width),
			func(out []float64) { packPanels(out, depth, b.data(), b.stride, rows, width) },
			func(out []float64) { packPanelsGo(out, depth, b.data(), b.stride, rows, width) })
	})
}

func TestPackStripMatchesItsTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		height, depth, alpha := heights.Draw(t, "height"), depths.Draw(t, "depth"), scalars.Draw(t, "alpha")
		a := drawView(t, height, depth)
		checkTwins(t, drawView(t, 1, depth*mr*lanes),
			func(out []float64) { packStrip(out, a.data(), a.stride, height, depth, alpha) },
			func(out []float64) { packStripGo(out, a.data(), a.stride, height, depth, alpha) })
	})
}

func TestVectorLoopsMatchTheirTwins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, alpha := 1+lengths.Draw(t, "n"), scalars.Draw(t, "alpha")
		x, y := drawNumbers(t, n), drawNumbers(t, n)

		checkTwins(t, drawView(t, 1, n),
			func(out []float64) { combine(out, x, alpha, y) },
			func(out []float64) { combineGo(out, x, alpha, y) })
		checkTwins(t, drawView(t, 1, n),
			func(out []float64) { divide(out, alpha) },
			func(out []float64) { divideGo(out, alpha) })

		tied := slices.Concat(x, y, x)
		if got, want := argMaxAbs(tied), argMaxAbsGo(tied); got != want {
			t.Fatalf("argMaxAbs = %d, want %d", got, want)
		}
	})
}
