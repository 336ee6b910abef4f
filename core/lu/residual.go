package lu

import (
	"math"
	"slices"

	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// Residual checks the factors against a, which only the grid's first rank has, by applying both to
// a vector x. It returns there the largest entry of |PAQx − LUx| ÷ |L||U||x|, which rounding keeps
// below about nε (Higham, Accuracy and Stability of Numerical Algorithms, theorem 9.3).
//
// It uses plain loops, and none of the kernels that it checks.
func (f Factors) Residual(a matrix.Block, x []float64) float64 {
	n := len(x)

	// Each vector is followed by the sums of the magnitudes of its terms.
	operand := slices.Concat(x, x)
	for i := range n {
		operand[n+i] = math.Abs(x[i])
	}
	ux := f.applyTriangle(operand, true)
	lux := f.applyTriangle(ux, false)
	if f.grid.Rank() != 0 {
		return 0
	}

	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	for i, with := range f.swaps {
		order[i], order[with] = order[with], order[i]
	}

	qx := x
	if f.byColumns {
		qx = make([]float64, n)
		for i, column := range order {
			qx[column] = x[i]
		}
	}

	worst := 0.0
	for i := range n {
		row := a.Row(order[i])
		if f.byColumns {
			row = a.Row(i)
		}

		expected := 0.0
		for j, entry := range row {
			expected += float64(entry * qx[j])
		}

		// Errors near the underflow threshold are absolute, so they need a floor.
		const floor = 0x1p-960
		worst = max(worst, math.Abs(expected-lux[i])/(lux[n+i]+floor))
	}
	return worst
}

// applyTriangle multiplies the first half of x by U or by L, and the second by their magnitudes.
func (f Factors) applyTriangle(x []float64, upper bool) []float64 {
	g, n := f.grid, len(x)/2
	unitDiagonal := upper == f.byColumns

	columns := make([]int, f.Cols)
	for c := range columns {
		columns[c] = f.cols.Global(g.J, c)
	}

	y := make([]float64, 2*n)
	for r := range f.Rows {
		i := f.rows.Global(g.I, r)
		from, to := 0, f.col(i+1)
		if upper {
			from, to = f.col(i), f.Cols
		}

		row := f.Row(r)
		for c := from; c < to; c++ {
			j, entry := columns[c], row[c]
			if j == i && unitDiagonal {
				entry = 1
			}
			y[i] += float64(entry * x[j])
			y[n+i] += float64(math.Abs(entry) * x[n+j])
		}
	}
	return g.Allreduce(y, mpi.Sum)
}
