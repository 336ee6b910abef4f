package spmv

import (
	"fmt"
	"math"
	"math/rand/v2"

	"ranklab/core/input"
	"ranklab/core/matrix"
)

// The dense loop visits every cell up to mostCells, and beyond that about sampledCells.
const (
	mostCells    = 100_000_000
	sampledCells = 20_000_000
)

// DenseRows returns how many rows of a matrix the reference takes from the dense loop.
func DenseRows(rows, cols int) int {
	if rows*cols <= mostCells {
		return rows
	}
	return max(1, sampledCells/cols)
}

// Reference computes y by the dense loop, expanding one row at a time. Where that would take too
// long, it does so for a seeded sample of the rows, and takes the rest from the plain CSR loop.
// It shares no code with the products that it is to check.
func Reference(a matrix.CSR, x []float64, seed uint64) ([]float64, error) {
	y, dense := make([]float64, a.Rows), make([]float64, a.Cols)
	stream, wanted := rand.NewPCG(seed, 2), DenseRows(a.Rows, a.Cols)

	for i := range y {
		columns, values := a.Row(i)

		// Selection sampling: a row's chance is the rows still wanted over the rows still to come.
		if stream.Uint64()%uint64(a.Rows-i) < uint64(wanted) {
			wanted--
			y[i] = denseRow(dense, columns, values, x)
		} else {
			for k, j := range columns {
				y[i] += float64(values[k] * x[j])
			}
		}

		if math.IsInf(y[i], 0) || math.IsNaN(y[i]) {
			return nil, &input.Error{
				Cause:  fmt.Sprintf("row %d of the product is too large for 64-bit floats", i+1),
				Advice: "Scale the matrix or x down",
			}
		}
	}
	return y, nil
}

// denseRow expands a row into dense, which is zero before and after, and multiplies every cell.
func denseRow(dense []float64, columns []int32, values, x []float64) (sum float64) {
	for k, j := range columns {
		dense[j] = values[k]
	}
	for j, cell := range dense {
		sum += float64(cell * x[j])
	}
	for _, j := range columns {
		dense[j] = 0
	}
	return sum
}

// Check returns the largest difference between y and the reference. It is an error for any row to
// differ by more than it is allowed.
func Check(y, reference []float64, allowed func(row int) float64) (maxError float64, err error) {
	for i, want := range reference {
		difference := math.Abs(y[i] - want)
		if math.IsNaN(difference) || difference > allowed(i) {
			return difference, fmt.Errorf("the product failed its check: row %d is %v, and should be %v", i+1, y[i], want)
		}
		maxError = max(maxError, difference)
	}
	return maxError, nil
}

// Exactly allows no error. Adding a zero changes no sum, so a CPU's y is the dense loop's.
func Exactly(int) float64 { return 0 }
