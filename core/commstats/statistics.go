package commstats

import "slices"

// Statistics are those of Diener et al. (CA, CB, CH) and of Bordage and Jeannot (the rest). For
// each, a higher value means that careful placement should help more. T(i) is the sum of row i.
type Statistics struct {
	Silent bool // C is all zeros: CA and CC are 0, and the rest are undefined

	CA       float64   // amount
	CB, CBv2 float64   // balance
	CC       float64   // centrality
	CH, CHv2 float64   // heterogeneity
	NBC      float64   // neighbour fraction
	SP       []float64 // split fraction, for each block size

	Busiest int   // the rank with the greatest T(i)
	Radius  []int // of each row, as CC counts it
}

// Describe computes the statistics, with SP for each of the given block sizes.
func Describe(g Graph, splits []int) Statistics {
	s := Statistics{Silent: len(g.Edges) == 0, SP: make([]float64, len(splits)), Radius: make([]int, g.N)}
	if s.Silent {
		return s
	}

	// Work on C/max(C), whose sums cannot overflow.
	n, greatest := float64(g.N), g.Greatest()
	totals, sum := make([]float64, g.N), 0.0

	for i, row := range g.rows() {
		for _, e := range row {
			totals[i] += e.Weight / greatest
		}
		sum += totals[i]

		// The variance of the row, whose other entries are 0.
		mean := totals[i] / n
		squares := float64((n - float64(len(row))) * mean * mean)
		for _, e := range row {
			deviation := e.Weight/greatest - mean
			squares += float64(deviation * deviation)
		}
		s.CHv2 += squares / n / n

		s.Radius[i] = radius(row, totals[i], greatest)
		s.CC += float64(min(i+s.Radius[i], g.N-1) - max(i-s.Radius[i], 0))
	}

	s.CA = sum / (n * n) * greatest
	s.CC /= n * n
	s.CH = 1e4 * s.CHv2

	// The mean cannot exceed the maximum, except by rounding.
	most := slices.Max(totals)
	mean := min(sum/n, most)
	s.Busiest = slices.Index(totals, most)
	s.CB = 100 * (most/mean - 1)
	s.CBv2 = 1 - mean/most

	s.NBC = g.share(func(e Edge) bool { return e.distance() != 1 })
	for i, k := range splits {
		s.SP[i] = g.share(func(e Edge) bool { return !InBlock(int(e.From), int(e.To), k, g.N) })
	}
	return s
}

// InBlock reports whether (i,j) lies inside one of the ⌊n/k⌋ whole k×k diagonal blocks.
func InBlock(i, j, k, n int) bool { return i/k == j/k && i/k < n/k }

// radius returns the least distance from the diagonal within which a row has half of its total.
func radius(row []Edge, total, scale float64) int {
	// Exactly half is common, and must count however the sums have rounded.
	half := total / 2 * (1 - float64(len(row))*0x1p-51)

	// Give up the farthest entry for as long as half remains.
	for len(row) > 0 {
		far, rest := row[0], row[1:]
		if last := len(row) - 1; row[last].distance() > far.distance() {
			far, rest = row[last], row[:last]
		}
		if total -= far.Weight / scale; total < half {
			return far.distance()
		}
		row = rest
	}
	return 0
}
