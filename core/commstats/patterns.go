package commstats

import (
	"math/rand/v2"
	"slices"
)

// Pattern generates the traffic of n ranks: "ring", "stencil2d", "stencil3d", "alltoall" or
// "master". Each message weighs 1. Stencils lie on the squarest grid, and do not wrap round.
func Pattern(name string, n int) Graph {
	var edges []Edge
	exchange := func(a, b int) { edges = append(edges, Edge{int32(a), int32(b), 1}, Edge{int32(b), int32(a), 1}) }

	switch name {
	case "ring":
		for i := 0; i < n && n > 1; i++ {
			exchange(i, (i+1)%n)
		}
	case "master":
		for worker := 1; worker < n; worker++ {
			exchange(0, worker)
		}
	case "alltoall":
		for i := range n * n {
			if i/n != i%n {
				edges = append(edges, Edge{int32(i / n), int32(i % n), 1})
			}
		}
	default:
		stride := 1
		for _, side := range slices.Backward(Sides(name, n)) {
			for i := range n {
				if i/stride%side < side-1 {
					exchange(i, i+stride)
				}
			}
			stride *= side
		}
	}
	return NewGraph(n, edges)
}

// Sides returns the grid of a stencil on n ranks, or nil for another pattern.
func Sides(pattern string, n int) []int {
	largestDivisor := func(fits func(d int) bool) int {
		largest := 1
		for d := 2; fits(d); d++ {
			if n%d == 0 {
				largest = d
			}
		}
		return largest
	}

	switch pattern {
	case "stencil2d":
		rows := largestDivisor(func(d int) bool { return d*d <= n })
		return []int{rows, n / rows}
	case "stencil3d":
		layers := largestDivisor(func(d int) bool { return d*d*d <= n })
		return append([]int{layers}, Sides("stencil2d", n/layers)...)
	}
	return nil
}

// Shuffled returns the graph with its ranks numbered at random.
func (g Graph) Shuffled(seed uint64) Graph { return g.renumbered(shuffle(g.N, rand.NewPCG(seed, 0))) }

// shuffle is Fisher and Yates's. It is written out because links rely on it, and the standard
// library does not promise that its own will stay the same.
func shuffle(n int, random *rand.PCG) []int {
	order := make([]int, n)
	for i := range order {
		j := below(i+1, random)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// below draws a number from 0 up to n.
func below(n int, random *rand.PCG) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }
