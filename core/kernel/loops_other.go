//go:build !wasm

package kernel

// Outside WebAssembly, each loop is its portable twin.

func addTiles(c []float64, ldc, height, width, depth int, strip, block []float64) {
	addTilesGo(c, ldc, height, width, depth, strip, block)
}

func packPanels(dst []float64, depth int, b []float64, ldb, rows, width int) {
	packPanelsGo(dst, depth, b, ldb, rows, width)
}

func packStrip(dst, a []float64, lda, height, depth int, alpha float64) {
	packStripGo(dst, a, lda, height, depth, alpha)
}

func combine(dst, x []float64, alpha float64, y []float64) { combineGo(dst, x, alpha, y) }

func divide(x []float64, d float64) { divideGo(x, d) }

func argMaxAbs(x []float64) int { return argMaxAbsGo(x) }
