package commstats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Layout gives each rank a point in the plane, so that distances are near to the numbers of hops
// along strong links. A stencil comes out as its grid, however its ranks are numbered. This is
// stress minimised by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), in O(n²).
func Layout(g Graph) [][2]float64 {
	const passes, strong = 40, 0.1 // a strong link has this share of its rank's strongest

	links := g.undirected()
	for rank, own := range links {
		var strongest float32
		for _, l := range own {
			strongest = max(strongest, l.weight)
		}
		links[rank] = slices.DeleteFunc(own, func(l link) bool { return l.weight < strong*strongest })
	}

	hops, farthest := make([][]int, g.N), 1
	for rank := range hops {
		hops[rank] = make([]int, g.N)
		spread(links, rank, hops[rank])
		farthest = max(farthest, slices.Max(hops[rank]))
	}

	random := rand.NewPCG(1, 2)
	points := make([][2]float64, g.N)
	for i := range points {
		points[i] = [2]float64{float64(below(1000, random)) / 1000, float64(below(1000, random)) / 1000}
	}

	pairs := shuffle(g.N*g.N, random)
	for pass := range passes {
		step := float64(farthest*farthest) * math.Pow(0.02/float64(farthest*farthest), float64(pass)/(passes-1))
		for _, pair := range pairs {
			i, j := pair/g.N, pair%g.N
			if i >= j {
				continue
			}
			want := float64(hops[i][j] - 1)
			if want < 0 { // no path
				want = float64(farthest)
			}

			a, b := &points[i], &points[j]
			dx, dy := a[0]-b[0], a[1]-b[1]
			length := max(math.Sqrt(dx*dx+dy*dy), 1e-9)
			move := min(1, step/(want*want)) * (length - want) / (2 * length)
			a[0], a[1], b[0], b[1] = a[0]-move*dx, a[1]-move*dy, b[0]+move*dx, b[1]+move*dy
		}
	}
	return points
}
