package power

import (
	"math"

	"ranklab/core/matrix"
)

const probeWidth = 4

// probe is a few random vectors, or their images under some matrices, times 2^exponent.
// Its arithmetic is plain loops, and shares nothing with the kernels that it checks.
type probe struct {
	rows     [][probeWidth]float64
	exponent int
}

func newProbe(n int, seed uint64) probe {
	// Another stream than the generator's, so that the vectors owe nothing to a generated matrix.
	draws := matrix.Uniform(n, probeWidth, ^seed)

	x := probe{rows: make([][probeWidth]float64, n)}
	for i := range x.rows {
		x.rows[i] = [probeWidth]float64(draws.Row(i))
	}
	return x
}

// times returns (2^exponent·a)·x.
func (x probe) times(a matrix.Block, exponent int) probe {
	y := probe{rows: make([][probeWidth]float64, a.Rows), exponent: x.exponent + exponent}
	for i := range y.rows {
		var s0, s1, s2, s3 float64
		for j, entry := range a.Row(i) {
			row := &x.rows[j]
			s0 += float64(entry * row[0])
			s1 += float64(entry * row[1])
			s2 += float64(entry * row[2])
			s3 += float64(entry * row[3])
		}
		y.rows[i] = [probeWidth]float64{s0, s1, s2, s3}
	}
	return y.normalised()
}

// minus returns x − y.
func (x probe) minus(y probe) probe {
	difference := probe{rows: make([][probeWidth]float64, len(x.rows)), exponent: max(x.exponent, y.exponent)}
	for i := range x.rows {
		for v := range probeWidth {
			difference.rows[i][v] = math.Ldexp(x.rows[i][v], x.exponent-difference.exponent) -
				math.Ldexp(y.rows[i][v], y.exponent-difference.exponent)
		}
	}
	return difference.normalised()
}

// normalised moves the probe's magnitude into its exponent.
func (x probe) normalised() probe {
	greatest := 0.0
	for _, row := range x.rows {
		for _, entry := range row {
			greatest = max(greatest, math.Abs(entry))
		}
	}

	_, exponent := math.Frexp(greatest)
	for i := range x.rows {
		for v := range probeWidth {
			x.rows[i][v] = math.Ldexp(x.rows[i][v], -exponent)
		}
	}
	x.exponent += exponent
	return x
}

// norm estimates log₂ of the Frobenius norm of the matrix M for which x is M times a new probe.
// A new probe's entries have a mean square of 1/3.
func (x probe) norm() float64 {
	squares := 0.0
	for _, row := range x.rows {
		for _, entry := range row {
			squares += float64(entry * entry)
		}
	}
	return math.Log2(squares*3/probeWidth)/2 + float64(x.exponent)
}
