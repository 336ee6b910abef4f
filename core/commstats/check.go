package commstats

import (
	"fmt"
	"math"
)

// Check recomputes the statistics straight from their definitions, over every cell of C, and
// returns an error if they differ. It shares no arithmetic with [Describe].
func Check(g Graph, splits []int, s Statistics) error {
	if s.Silent {
		return nil
	}

	n, greatest := float64(g.N), g.Greatest()
	var sum, most, variances, neighbours float64
	inside := make([]float64, len(splits))

	cells := make([]float64, g.N)
	for i, row := range g.rows() {
		clear(cells)
		for _, e := range row {
			cells[e.To] = e.Weight / greatest
		}
		between := func(from, to int) (sum float64) {
			for _, x := range cells[max(from, 0):min(to+1, g.N)] {
				sum += x
			}
			return sum
		}

		var total, squares float64
		for _, x := range cells {
			total, squares = total+x, squares+x*x
		}
		sum, most = sum+total, max(most, total)
		variances += squares/n - total*total/(n*n)
		neighbours += between(i-1, i+1) - cells[i]
		for at, k := range splits {
			if first := i - i%k; first+k <= g.N {
				inside[at] += between(first, first+k-1)
			}
		}

		r, slack := s.Radius[i], tolerance(g.N)*total
		if between(i-r, i+r) < total/2-slack || r > 0 && between(i-r+1, i+r-1) > total/2+slack {
			return fmt.Errorf("the statistics failed their check: %d is not the radius that holds half of row %d", r, i)
		}
	}

	pairs := [][2]float64{
		{s.CA / greatest, sum / (n * n)},
		{s.CBv2, 1 - sum/n/most},
		{s.CB / (100 + s.CB), 1 - sum/n/most},
		{s.CHv2, variances / n},
		{s.NBC, 1 - neighbours/sum},
	}
	for at := range splits {
		pairs = append(pairs, [2]float64{s.SP[at], 1 - inside[at]/sum})
	}
	for _, pair := range pairs {
		if !(math.Abs(pair[0]-pair[1]) <= tolerance(g.N+len(g.Edges))) {
			return fmt.Errorf("the statistics failed their check: one is %g, and its definition gives %g", pair[0], pair[1])
		}
	}
	return nil
}

// tolerance bounds the error of a ratio of sums of so many positive terms, each of which errs by at
// most nε (Higham, Accuracy and Stability of Numerical Algorithms, section 4.2).
func tolerance(terms int) float64 { return 8 * float64(terms+2) * 0x1p-52 }
