// Package kernel holds the hot loops: the matrix product and a few operations on vectors.
//
// In the browser the innermost loops are WebAssembly, working on two numbers at a time, and on amd64 the
// hottest are AVX. Each has a plain Go twin. All round every product and every sum, in the same order, so a
// result has the same bits on every machine. That is why products are written float64(a*b): the conversion
// stops the compiler from fusing a multiplication with the addition that follows.
//
// The assembly checks nothing. Each exported function checks its bounds first, and panics if they fail.
package kernel

import "unsafe"

// Bytes returns the memory of x, shared.
func Bytes(x []float64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(x))), 8*len(x))
}
