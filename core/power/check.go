package power

import (
	"fmt"
	"math"

	"ranklab/core/matmul"
	"ranklab/core/matrix"
)

// epsilon is the gap between 1 and the next float64.
const epsilon = 0x1p-52

// roundingBound is the relative error that sums of n terms can reach, nε (Higham, Accuracy and
// Stability of Numerical Algorithms, section 3.5), with room for the check's own rounding and for
// its norms being estimates.
func roundingBound(n int) float64 { return 16 * float64(n+4) * epsilon }

// tolerance is the largest residual that rounding explains in a product with a on the left.
// Each level of Strassen's recursion can triple it (Higham, section 23.2.2).
func (job Job) tolerance(a matrix.Block) float64 {
	bound := roundingBound(a.Cols)
	if job.Local == "strassen" {
		for range matmul.StrassenDepth(a.Cols, job.Cutoff) {
			bound *= 3
		}
	}
	return bound
}

// check compares the computed product with the factors, by what each does to the random vectors.
func (p plan) check(c matrix.Block, tolerance float64) (residual float64, err error) {
	if len(p.shifts) == 0 {
		return 0, nil // A¹ is A
	}

	if wrongBy := p.probe.times(c, p.exponent).minus(p.expected).norm(); !math.IsInf(wrongBy, -1) {
		residual = math.Exp2(wrongBy - p.bound)
	}
	return residual, checkResidual("product", residual, tolerance)
}

func checkResidual(what string, residual, tolerance float64) error {
	switch {
	case residual <= tolerance:
		return nil
	case math.IsNaN(residual):
		return fmt.Errorf("the %s failed its check: its entries grew past the range of 64-bit floats", what)
	}
	return fmt.Errorf("the %s failed its check: the residual is %.2g, and rounding explains at most %.2g", what, residual, tolerance)
}
