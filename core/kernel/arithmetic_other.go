//go:build !wasm && !amd64

package kernel

func addTiles(c []float64, ldc, height, width, depth int, strip, block []float64) {
	addTilesGo(c, ldc, height, width, depth, strip, block)
}

func combine(dst, x []float64, alpha float64, y []float64) { combineGo(dst, x, alpha, y) }
