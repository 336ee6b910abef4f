package perceptron

import (
	"math/bits"
	"math/rand/v2"

	"ranklab/core/kernel"
	"ranklab/core/matrix"
)

// Links rely on the makers: they must give the same bits on every machine and in every release.
// Coordinates are whole millionths, which a file spells briefly and exactly. Fewer points with the
// same seed are the first of more, and noise changes only labels.

const million = 1_000_000

// Sides returns n points spread evenly from −1 to 1, each labelled by its side of the plane w.
// Noise is the chance that a label is flipped.
func Sides(n int, w []float64, noise float64, seed uint64) Points {
	p := Points{matrix.New(len(w), n), len(w) - 1}
	stream, labels := rand.NewPCG(seed, 1), p.Labels()

	for i := range n {
		for j := range p.K {
			p.Data[j*n+i] = around(stream, 0, million)
		}
		if labels[i] = 1; kernel.IsMiss(p.Data, n, w, i) {
			labels[i] = -1
		}
	}
	p.flip(noise, seed)
	return p
}

// clusters are squares, in thousandths. A line can part the two labels, through a narrow gap.
var clusters = [...]struct{ x, y, halfSide, label int }{
	{-620, 560, 300, +1}, {60, 700, 180, +1}, {-760, -200, 120, +1},
	{640, -520, 340, -1}, {520, 300, 140, -1}, {-220, -480, 220, -1},
}

// Clusters returns n points of the plane, shared at random among six squares of different sizes.
func Clusters(n int, noise float64, seed uint64) Points {
	p := Points{matrix.New(3, n), 2}
	stream, x, y, labels := rand.NewPCG(seed, 1), p.Row(0), p.Row(1), p.Labels()

	for i := range n {
		square := clusters[below(stream, len(clusters))]
		x[i] = around(stream, 1000*square.x, 1000*square.halfSide)
		y[i] = around(stream, 1000*square.y, 1000*square.halfSide)
		labels[i] = float64(square.label)
	}
	p.flip(noise, seed)
	return p
}

func (p Points) flip(chance float64, seed uint64) {
	stream, labels := rand.NewPCG(seed, 2), p.Labels()
	for i := range labels {
		if float64(stream.Uint64()>>11)/(1<<53) < chance {
			labels[i] = -labels[i]
		}
	}
}

// around draws a coordinate within reach of a centre, both in millionths.
func around(stream *rand.PCG, centre, reach int) float64 {
	return float64(centre-reach+below(stream, 2*reach+1)) / million
}

func below(stream *rand.PCG, bound int) int {
	high, _ := bits.Mul64(stream.Uint64(), uint64(bound))
	return int(high)
}
