package kernel

import "golang.org/x/sys/cpu"

// The two loops that do nearly all the arithmetic use AVX, four numbers at a time, where there is any.

// The assembly is written for this shape of tile.
var _ [4][4][2]float64 = [mr][nr][lanes]float64{}

func addTiles(c []float64, ldc, height, width, depth int, strip, block []float64) {
	if cpu.X86.HasAVX {
		addTilesAVX(c, ldc, height, width, depth, strip, block)
	} else {
		addTilesGo(c, ldc, height, width, depth, strip, block)
	}
}

func combine(dst, x []float64, alpha float64, y []float64) {
	if cpu.X86.HasAVX {
		combineAVX(dst, x, alpha, y)
	} else {
		combineGo(dst, x, alpha, y)
	}
}

//go:noescape
func addTilesAVX(c []float64, ldc, height, width, depth int, strip, block []float64)

//go:noescape
func combineAVX(dst, x []float64, alpha float64, y []float64)
