package lu

import (
	"math"

	"ranklab/core/mpi"
)

// Determinant is Mantissa·2^Exponent. As one float it would overflow for quite small matrices.
type Determinant struct {
	Mantissa float64
	Exponent int
}

// Times returns the product of two determinants.
func (d Determinant) Times(other Determinant) Determinant {
	x, e := math.Frexp(d.Mantissa)
	y, f := math.Frexp(other.Mantissa)
	return Determinant{x * y, d.Exponent + other.Exponent + e + f}
}

// Sign returns −1, 0 or 1.
func (d Determinant) Sign() int {
	switch {
	case d.Mantissa > 0:
		return 1
	case d.Mantissa < 0:
		return -1
	}
	return 0
}

// Log10 returns the logarithm of the magnitude; −∞ for zero.
func (d Determinant) Log10() float64 {
	return (math.Log2(math.Abs(d.Mantissa)) + float64(d.Exponent)) * (math.Ln2 / math.Ln10)
}

// Determinant returns, on the grid's first rank, the product of the pivots, negated for each swap.
func (f Factors) Determinant() Determinant {
	g := f.grid

	det := Determinant{Mantissa: 1}
	g.Compute("determinant", func() mpi.Work {
		for i, with := range f.swaps {
			if f.rows.Owner(i) != g.I || f.cols.Owner(i) != g.J {
				continue
			}
			pivot := f.At(f.row(i), f.col(i))
			if with != i {
				pivot = -pivot
			}
			det = det.Times(Determinant{Mantissa: pivot})
		}
		return mpi.Work{}
	})

	pack := func(d Determinant) []float64 { return []float64{d.Mantissa, float64(d.Exponent)} }
	unpack := func(x []float64) Determinant { return Determinant{x[0], int(x[1])} }
	return unpack(g.Reduce(0, pack(det), func(a, b []float64) []float64 { return pack(unpack(a).Times(unpack(b))) }))
}
