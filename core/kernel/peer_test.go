package kernel

import (
	"testing"

	"gonum.org/v1/gonum/mat"
)

// side is that of the product which site/bench/native.js sets beside gonum's.
const side = 1440

func BenchmarkGonum(b *testing.B) {
	x, product := mat.NewDense(side, side, randomNumbers(1, side*side)), mat.NewDense(side, side, randomNumbers(2, side*side))
	for b.Loop() {
		product.Mul(x, x)
	}
}

func BenchmarkGemm(b *testing.B) {
	x, product := randomNumbers(1, side*side), randomNumbers(2, side*side)
	for b.Loop() {
		Gemm(side, side, side, 1, x, side, x, side, product, side)
	}
}
