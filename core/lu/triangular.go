package lu

import (
	"ranklab/core/kernel"
	"ranklab/core/matrix"
)

// solveUpper overwrites x with x·U⁻¹, where U is the part of u above the diagonal, with ones on it.
// It halves the triangle, so that most of the work is a product.
func solveUpper(x, u matrix.Block) {
	const smallest = 4

	switch n, half := u.Rows, u.Rows/2; {
	case x.IsHollow():
	case n > smallest:
		left, right := x.View(0, 0, x.Rows, half), x.From(0, half)
		solveUpper(left, u.View(0, 0, half, half))
		right.AddProduct(-1, left, u.View(0, half, half, n-half))
		solveUpper(right, u.From(half, half))
	default:
		for j := range n - 1 {
			above := u.Row(j)
			for i := range x.Rows {
				row := x.Row(i)
				for c := j + 1; c < n; c++ {
					row[c] -= float64(row[j] * above[c])
				}
			}
		}
	}
}

// solveLower overwrites x with L⁻¹·x, where L is the part of l below the diagonal, with ones on it.
func solveLower(l, x matrix.Block) {
	for i := 0; i < l.Rows && !x.IsHollow(); i++ {
		for j, multiplier := range l.Row(i)[:i] {
			kernel.Axpy(-multiplier, x.Row(j), x.Row(i))
		}
	}
}
