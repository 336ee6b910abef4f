package spmv

import (
	"math"
	"math/rand/v2"

	"ranklab/core/matrix"
)

// Shape is what the limits and the estimates need to know of a matrix.
type Shape struct {
	Rows, Cols int
	Nonzeros   int
	Longest    int // the most non-zeros in one row
	Reach      int // the greatest distance of a non-zero from the diagonal, or a bound on it
}

// ShapeOf measures the matrix whose non-zeros are yielded row by row.
func ShapeOf(rows, cols int, nonzeros func(yield func(i, j int, x float64))) Shape {
	s, row, length := Shape{Rows: rows, Cols: cols}, 0, 0
	nonzeros(func(i, j int, _ float64) {
		if i != row {
			row, length = i, 0
		}
		length++
		diagonal := i * cols / rows
		s.Nonzeros, s.Longest, s.Reach = s.Nonzeros+1, max(s.Longest, length), max(s.Reach, j-diagonal, diagonal-j)
	})
	return s
}

// Generator describes an N×N matrix. Links rely on it: it must give the same bits on every machine
// and in every release, so it uses only + − × ÷ and square roots, which all round alike.
type Generator struct {
	Kind    string // random, diagonal, banded, poisson, powerlaw or tiny
	N       int
	Density float64 // the share of non-zeros, for random and powerlaw
	Band    int     // the diagonals on each side of the main one, for banded
	Seed    uint64
}

// tiny can be multiplied by hand, and has an empty row.
var tiny = [...][6]float64{
	{5, 0, 0, 2, 0, 0},
	{0, 8, 0, 0, 0, 0},
	{1, 0, 3, 0, 7, 4},
	{0, 0, 0, 0, 0, 0},
	{0, 6, 0, 0, 9, 0},
	{0, 0, 2, 0, 0, 1},
}

// Drawn reports whether the places of the non-zeros are left to chance.
func (g Generator) Drawn() bool { return g.Kind == "random" || g.Kind == "powerlaw" }

// Shape foresees the matrix without making it. If that is drawn, the counts are expected values.
func (g Generator) Shape() Shape {
	n := g.N
	switch g.Kind {
	case "tiny":
		return ShapeOf(len(tiny), len(tiny[0]), tinyEntries)
	case "diagonal":
		return Shape{n, n, n, 1, 0}
	case "banded":
		band := min(g.Band, n-1)
		return Shape{n, n, n*(2*band+1) - band*(band+1), min(n, 2*band+1), band}
	case "poisson":
		side := g.side()
		across, down := n-(n+side-1)/side, n-side
		return Shape{n, n, n + 2*(across+down), min(n, 5), side}
	}

	// The rows that a power law would overfill are only full.
	full, share := 0, g.Density*float64(n)
	if g.Kind == "powerlaw" {
		for full < n && g.chance(full) == 1 {
			full++
		}
		share = float64(full) + g.Density*(float64(n)-math.Sqrt(float64(n*full)))
	}
	return Shape{n, n, int(math.Round(share * float64(n))), int(math.Ceil(g.chance(0) * float64(n))), n}
}

// Matrix makes the matrix, in time and memory that grow with its rows and non-zeros, not its cells.
func (g Generator) Matrix() matrix.CSR {
	if g.Kind == "tiny" {
		return matrix.Compress(len(tiny), len(tiny[0]), 0, tinyEntries)
	}

	entries, room := g.banded, g.Shape().Nonzeros
	switch {
	case g.Drawn():
		entries, room = g.scattered, room+int(6*math.Sqrt(float64(room)))
	case g.Kind == "poisson":
		entries = g.poisson
	}
	return matrix.Compress(g.N, g.N, room, entries)
}

func tinyEntries(yield func(i, j int, x float64)) {
	for i, row := range tiny {
		for j, x := range row {
			if x != 0 {
				yield(i, j, x)
			}
		}
	}
}

// draw returns a number above 0 and at most 1.
func draw(stream *rand.PCG) float64 { return float64(stream.Uint64()>>11+1) / (1 << 53) }

func (g Generator) banded(yield func(i, j int, x float64)) {
	stream, band := rand.NewPCG(g.Seed, 1), g.Shape().Reach
	for i := range g.N {
		for j := max(0, i-band); j <= min(g.N-1, i+band); j++ {
			yield(i, j, draw(stream))
		}
	}
}

// side is the width of Poisson's grid. Unless N is a square, its last line may be short.
func (g Generator) side() int { return int(math.Sqrt(float64(g.N))) }

// poisson is the five-point stencil: 4 for a point of the grid, and −1 for each neighbour.
func (g Generator) poisson(yield func(i, j int, x float64)) {
	side := g.side()
	for i := range g.N {
		if i >= side {
			yield(i, i-side, -1)
		}
		if i%side > 0 {
			yield(i, i-1, -1)
		}
		yield(i, i, 4)
		if (i+1)%side > 0 && i+1 < g.N {
			yield(i, i+1, -1)
		}
		if i+side < g.N {
			yield(i, i+side, -1)
		}
	}
}

// chance is that of a non-zero in each cell of row i. Under the power law it falls as 1/√i, like
// the degrees in a graph grown by preferential attachment, and its mean is the density.
func (g Generator) chance(i int) float64 {
	if g.Kind != "powerlaw" {
		return g.Density
	}
	return min(1, g.Density*math.Sqrt(float64(g.N))/(math.Sqrt(float64(i+1))+math.Sqrt(float64(i))))
}

// scattered draws the gaps between non-zeros, so as not to visit the zeros.
func (g Generator) scattered(yield func(i, j int, x float64)) {
	stream := rand.NewPCG(g.Seed, 1)

	var empty []float64 // empty[b] is the chance of 2^b zeros on end, while a draw can be that small
	for i := range g.N {
		empty = empty[:0]
		for q := 1 - g.chance(i); q >= 0x1p-53 && 1<<len(empty) <= g.N; q = float64(q * q) {
			empty = append(empty, q)
		}
		for j := gap(empty, draw(stream)); j < g.N; j += 1 + gap(empty, draw(stream)) {
			yield(i, j, draw(stream))
		}
	}
}

// gap inverts the geometric distribution bit by bit: it returns the longest run of zeros whose
// chance is at least u. A logarithm would do the same, but not alike on every machine.
func gap(empty []float64, u float64) (zeros int) {
	chance := 1.0
	for b := len(empty) - 1; b >= 0; b-- {
		if longer := chance * empty[b]; longer >= u {
			chance, zeros = longer, zeros+1<<b
		}
	}
	return zeros
}

// Vector returns an x of n entries: ones, ramp or random.
func Vector(kind string, n int, seed uint64) []float64 {
	if kind == "random" {
		return matrix.Uniform(1, n, seed).Data
	}

	x := make([]float64, n)
	for j := range x {
		if x[j] = 1; kind == "ramp" {
			x[j] += float64(j%7) / 8
		}
	}
	return x
}
