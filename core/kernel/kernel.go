// Package kernel holds the hot loops.
package kernel

import (
	"math"
	"unsafe"
)

// Gemm adds alpha·A·B to C, for row-major A (m×k), B (k×n) and C (m×n).
func Gemm(m, n, k int, alpha float64, a []float64, lda int, b []float64, ldb int, c []float64, ldc int) {
	if n == 0 {
		return
	}
	for i := range m {
		for l := range k {
			Axpy(alpha*a[i*lda+l], b[l*ldb:l*ldb+n], c[i*ldc:i*ldc+n])
		}
	}
}

// Axpy adds alpha·x to y.
func Axpy(alpha float64, x, y []float64) { Combine(y, y, alpha, x) }

// Combine sets dst to x + alpha·y.
func Combine(dst, x []float64, alpha float64, y []float64) {
	for i := range dst {
		dst[i] = x[i] + float64(alpha*y[i])
	}
}

// Divide divides each entry of x by d.
func Divide(x []float64, d float64) {
	for i := range x {
		x[i] /= d
	}
}

// ArgMaxAbs returns the index of the first entry of greatest magnitude, or 0 if x is empty.
func ArgMaxAbs(x []float64) int {
	best := 0
	for i, v := range x {
		if math.Abs(v) > math.Abs(x[best]) {
			best = i
		}
	}
	return best
}

// Bytes returns the memory of x, shared.
func Bytes(x []float64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(x))), 8*len(x))
}
