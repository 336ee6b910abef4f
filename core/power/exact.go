package power

import (
	"math"
	"math/big"

	"ranklab/core/lu"
	"ranklab/core/matrix"
)

const (
	maxExactSide   = 64
	maxExactDigits = 100_000
)

// exactDeterminant returns the determinant of a small integer matrix, and nil for any other.
// It is Bareiss's elimination, in which every division leaves no remainder.
func exactDeterminant(a matrix.Block) *big.Int {
	m := asIntegers(a)
	if m == nil {
		return nil
	}

	previous, negated := big.NewInt(1), false
	var term big.Int
	for k := range m {
		pivot := k
		for pivot < len(m) && m[pivot][k].Sign() == 0 {
			pivot++
		}
		if pivot == len(m) {
			return new(big.Int)
		}
		if pivot != k {
			m[k], m[pivot], negated = m[pivot], m[k], !negated
		}

		// M(i,j) = (M(i,j)·M(k,k) − M(i,k)·M(k,j)) / the previous pivot
		for _, row := range m[k+1:] {
			for j := k + 1; j < len(m); j++ {
				row[j].Mul(row[j], m[k][k])
				row[j].Sub(row[j], term.Mul(row[k], m[k][j]))
				row[j].Quo(row[j], previous)
			}
		}
		previous = m[k][k]
	}

	if negated {
		previous.Neg(previous)
	}
	return previous
}

func asIntegers(a matrix.Block) [][]*big.Int {
	if a.Rows > maxExactSide {
		return nil
	}

	m := make([][]*big.Int, a.Rows)
	for i := range m {
		for _, entry := range a.Row(i) {
			// From 2^53 on, the float may not be the integer that the file gave.
			if entry != math.Trunc(entry) || math.Abs(entry) >= 1<<53 {
				return nil
			}
			m[i] = append(m[i], big.NewInt(int64(entry)))
		}
	}
	return m
}

func rounded(exact *big.Int) lu.Determinant {
	var mantissa big.Float
	exponent := new(big.Float).SetInt(exact).MantExp(&mantissa)
	nearest, _ := mantissa.Float64()
	return lu.Determinant{Mantissa: nearest, Exponent: exponent}
}
