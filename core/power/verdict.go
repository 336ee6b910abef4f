package power

import (
	"math"
	"math/big"

	"ranklab/core/lu"
	"ranklab/core/matrix"
)

// agreement is how near two values of log₁₀|det| must be to count as the same: about six digits.
const agreement = 1e-6

// Source says where the determinant to trust came from.
type Source string

// The sources.
const (
	FromLU      Source = "lu"       // the parallel LU, which agreed with the reference
	FromFactors Source = "power"    // det(A)^k, or det(A)·det(B), since the parallel LU did not
	Singular    Source = "singular" // zero, since a factor is singular
)

// Verdict compares the parallel LU's determinant with one found independently from the factors.
type Verdict struct {
	LU      lu.Determinant // what the parallel LU gave
	Trusted lu.Determinant
	Source  Source
	Exact   *big.Int // nil unless the factors are small integer matrices

	Proven    bool    // Trusted was confirmed in exact arithmetic
	Condition float64 // an estimate for the worst factor, once scaled; +∞ if a pivot was zero
	Doubt     float64 // the relative error that conditioning allows in Trusted
}

func (job Job) judge(parallel lu.Determinant, a, b matrix.Block, product *Result) *Verdict {
	v := &Verdict{LU: parallel, Trusted: lu.Determinant{Mantissa: 1}, Exact: big.NewInt(1), Proven: true}

	switch {
	case !job.Pair:
		v.include(a, exactDeterminant(a), job.K)
	case a.Rows == a.Cols:
		v.include(a, exactDeterminant(a), 1)
		v.include(b, exactDeterminant(b), 1)
	case a.Rows > a.Cols:
		// The product's rank is at most the inner dimension.
		v.Trusted, v.Exact = lu.Determinant{}, nil
	default:
		// Rectangular factors have no determinants, but the product has been checked.
		v.include(product.Product, nil, 1)
		v.Trusted.Exponent += a.Rows * product.Exponent
	}

	switch {
	case v.Trusted.Sign() == 0:
		v.Source = Singular
	case parallel.Sign() == v.Trusted.Sign() && math.Abs(parallel.Log10()-v.Trusted.Log10()) <= agreement:
		v.Source, v.Trusted = FromLU, parallel
	default:
		v.Source = FromFactors
	}
	return v
}

// include multiplies the reference by det(factor)^power.
func (v *Verdict) include(factor matrix.Block, exact *big.Int, power int) {
	det, rcond := serialLU(factor)
	v.Condition = max(v.Condition, 1/rcond)

	switch {
	case exact != nil:
		det = rounded(exact)
	case !(rcond >= float64(factor.Rows)*epsilon):
		// Rounding alone could have made it singular (Golub and Van Loan, section 5.4.1).
		det, v.Proven = lu.Determinant{}, false
	default:
		v.Doubt += float64(power) * epsilon / rcond
		v.Proven = false
	}

	for range power {
		v.Trusted = v.Trusted.Times(det)
	}

	if exact == nil || v.Exact == nil || v.Trusted.Log10() > maxExactDigits {
		v.Exact = nil
		return
	}
	v.Exact.Mul(v.Exact, new(big.Int).Exp(exact, big.NewInt(int64(power)), nil))
}

// Doubtful reports whether a factor is so ill-conditioned that even Trusted may have few right digits.
func (v *Verdict) Doubtful() bool { return v.Source != Singular && v.Doubt > agreement }
