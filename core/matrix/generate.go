package matrix

import "math/rand/v2"

// Signs returns a matrix whose entries are −1 with chance minus, +1 with chance plus, and else 0.
// Each row has its own stream, so a smaller matrix is the corner of a larger one with the same seed.
func Signs(rows, cols int, minus, plus float64, seed uint64) Block {
	return generate(rows, cols, seed, func(u float64) float64 {
		switch {
		case u < minus:
			return -1
		case u < minus+plus:
			return 1
		}
		return 0
	})
}

// Uniform returns a matrix whose entries are spread evenly from −1 to 1.
func Uniform(rows, cols int, seed uint64) Block {
	return generate(rows, cols, seed, func(u float64) float64 { return 2 * (u - 0.5) })
}

// generate maps draws from [0,1) to entries. Links rely on it: it must give the same bits on every
// machine and in every release.
func generate(rows, cols int, seed uint64, entry func(u float64) float64) Block {
	a := New(rows, cols)
	seeds := rand.NewPCG(seed, 0)
	for i := range rows {
		stream := rand.NewPCG(seeds.Uint64(), seeds.Uint64())
		row := a.Row(i)
		for j := range row {
			row[j] = entry(float64(stream.Uint64()>>11) / (1 << 53))
		}
	}
	return a
}
