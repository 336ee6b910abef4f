package matrix

import (
	"math"
	"slices"
	"testing"
)

func TestCyclicDealsEveryRowOnce(t *testing.T) {
	for n := range 20 {
		for chunk := 1; chunk < 6; chunk++ {
			d := Cyclic{N: n, Chunk: chunk, Ranks: 3}
			held, turn := make([]int, d.Ranks), 0

			for i := range n {
				if i > 0 && i%chunk == 0 {
					turn = (turn + 1) % d.Ranks
				}
				if d.Owner(i) != turn || d.Before(turn, i) != held[turn] || d.Global(turn, held[turn]) != i {
					t.Fatalf("%+v: row %d is misplaced", d, i)
				}
				held[turn]++
			}
			if counts := []int{d.Count(0), d.Count(1), d.Count(2)}; !slices.Equal(counts, held) {
				t.Fatalf("%+v: counted %v, dealt %v", d, counts, held)
			}
		}
	}
}

func TestJoinUndoesTiles(t *testing.T) {
	a := Uniform(7, 3, 1)
	for q := 1; q < 10; q++ {
		if !slices.Equal(Join(Tiles(a, q), q).Data, a.Data) {
			t.Errorf("q = %d", q)
		}
	}
}

func TestSignsHaveTheirChances(t *testing.T) {
	counts := map[float64]float64{}
	for _, x := range Signs(300, 300, 0.1, 0.6, 7).Data {
		counts[x] += 1.0 / (300 * 300)
	}
	for x, want := range map[float64]float64{-1: 0.1, 0: 0.3, 1: 0.6} {
		if math.Abs(counts[x]-want) > 0.01 {
			t.Errorf("%v has the share %v, want %v", x, counts[x], want)
		}
	}
}

// Every link with a generated matrix depends on these entries.
func TestTheGeneratorNeverChanges(t *testing.T) {
	want := []float64{1, -1, 1, -1, 0, 0, 0, 0, 0, 1, -1, -1, 1, 0, -1, -1}
	for _, n := range []int{4, 9} {
		if got := Signs(n, n, 0.3, 0.3, 1).View(0, 0, 4, 4).Clone().Data; !slices.Equal(got, want) {
			t.Errorf("n = %d: got %v", n, got)
		}
	}
}
