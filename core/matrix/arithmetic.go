package matrix

import (
	"math"

	"ranklab/core/kernel"
)

// AddProduct adds alpha·x×y to b, which shares no entries with them.
func (b Block) AddProduct(alpha float64, x, y Block) {
	if x.Cols != y.Rows || b.Rows != x.Rows || b.Cols != y.Cols {
		panic("matrix: the shapes of a product do not fit")
	}
	if b.storedRows() > 0 && b.Cols > 0 && x.Cols > 0 {
		kernel.Gemm(b.Rows, b.Cols, x.Cols, alpha, x.Data, x.Stride, y.Data, y.Stride, b.Data, b.Stride)
	}
}

// SetSum sets b to x + alpha·y. Either may be b itself.
func (b Block) SetSum(x Block, alpha float64, y Block) {
	b.mustMatch(x)
	b.mustMatch(y)
	for i := range b.storedRows() {
		kernel.Combine(b.Row(i), x.Row(i), alpha, y.Row(i))
	}
}

// Add adds alpha·x to b.
func (b Block) Add(alpha float64, x Block) { b.SetSum(b, alpha, x) }

// Clear sets every entry to zero.
func (b Block) Clear() {
	for i := range b.storedRows() {
		clear(b.Row(i))
	}
}

// Shift multiplies every entry by 2^exponent, which is exact unless the result is out of range.
func (b Block) Shift(exponent int) {
	const longestStep = 1000 // so that the factor is itself in range

	for exponent != 0 {
		step := max(-longestStep, min(longestStep, exponent))
		factor := math.Ldexp(1, step)
		for i := range b.storedRows() {
			row := b.Row(i)
			for j := range row {
				row[j] *= factor
			}
		}
		exponent -= step
	}
}

// MaxAbs returns the greatest magnitude of an entry.
func (b Block) MaxAbs() float64 {
	greatest := 0.0
	for i := range b.storedRows() {
		if row := b.Row(i); len(row) > 0 {
			greatest = max(greatest, math.Abs(row[kernel.ArgMaxAbs(row)]))
		}
	}
	return greatest
}
