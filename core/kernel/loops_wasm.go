package kernel

// These loops are in assembly. Each keeps the contract of its twin, whose name ends in Go, and the
// dimensions of a matrix must be positive.
//
// A browser optimises a function only between calls, so no call here does more than one strip's work.

//go:noescape
func addTiles(c []float64, ldc, height, width, depth int, strip, block []float64)

//go:noescape
func packPanels(dst []float64, depth int, b []float64, ldb, rows, width int)

//go:noescape
func packStrip(dst, a []float64, lda, height, depth int, alpha float64)

//go:noescape
func combine(dst, x []float64, alpha float64, y []float64)

//go:noescape
func divide(x []float64, d float64)

//go:noescape
func argMaxAbs(x []float64) int
