//go:build !wasm

package kernel

// Outside WebAssembly, these loops are their portable twins.

func packPanels(dst []float64, depth int, b []float64, ldb, rows, width int) {
	packPanelsGo(dst, depth, b, ldb, rows, width)
}

func packStrip(dst, a []float64, lda, height, depth int, alpha float64) {
	packStripGo(dst, a, lda, height, depth, alpha)
}

func divide(x []float64, d float64) { divideGo(x, d) }

func argMaxAbs(x []float64) int { return argMaxAbsGo(x) }
