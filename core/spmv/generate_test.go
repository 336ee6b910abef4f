package spmv

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func TestGeneratorsMakeTheShapeThatTheyForesee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := Generator{
			Kind:    rapid.SampledFrom([]string{"random", "diagonal", "banded", "poisson", "powerlaw", "tiny"}).Draw(t, "kind"),
			N:       rapid.IntRange(1, 150).Draw(t, "n"),
			Density: rapid.SampledFrom([]float64{0, 0.01, 0.1, 0.6, 1}).Draw(t, "density"),
			Band:    rapid.IntRange(0, 200).Draw(t, "band"),
			Seed:    rapid.Uint64().Draw(t, "seed"),
		}
		a := g.Matrix()
		dense := expand(a)
		if again := compress(dense); !reflect.DeepEqual(a, again) {
			t.Fatalf("%+v stores zeros, or columns out of order", a)
		}

		got, want, slack := ShapeOf(a.Rows, a.Cols, nonzerosOf(dense)), g.Shape(), 0.0
		if g.Drawn() {
			slack = 5*math.Sqrt(float64(want.Nonzeros)) + 4
		}
		if math.Abs(float64(got.Nonzeros-want.Nonzeros)) > slack || got.Reach > want.Reach || !g.Drawn() && got.Longest > want.Longest {
			t.Fatalf("got %+v, foresaw %+v", got, want)
		}
	})
}

func TestEveryCellHasTheSameChance(t *testing.T) {
	const draws, density = 4000, 0.1

	var counts [3][3]float64
	for seed := range uint64(draws) {
		nonzerosOf(expand(Generator{"random", 3, density, 0, seed}.Matrix()))(func(i, j int, _ float64) { counts[i][j]++ })
	}
	for _, row := range counts {
		for _, count := range row {
			if math.Abs(count-draws*density) > 4*math.Sqrt(draws*density) {
				t.Fatalf("the cells were filled %v times in %d", counts, draws)
			}
		}
	}
}

func TestPoissonIsTheFivePointStencil(t *testing.T) {
	const side = 4
	a := expand(Generator{Kind: "poisson", N: 18}.Matrix())

	for k, got := range a.Data {
		i, j := k/a.Cols, k%a.Cols
		steps := max(i/side-j/side, j/side-i/side) + max(i%side-j%side, j%side-i%side)
		if want := map[int]float64{0: 4, 1: -1}[steps]; got != want {
			t.Errorf("A(%d,%d) = %v, want %v", i, j, got, want)
		}
	}
}

// Visiting this matrix's 10¹⁰ cells would take minutes.
func TestZerosCostNothingToGenerate(t *testing.T) {
	if got := (Generator{"random", 100_000, 1e-6, 0, 1}).Matrix().Nonzeros(); got < 9500 || got > 10_500 {
		t.Errorf("got %d non-zeros, want about 10,000", got)
	}
}
