package commstats

import (
	"flag"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func drawGraph(t *rapid.T, mostRanks int) (Graph, *mat.Dense) {
	n := rapid.IntRange(1, mostRanks).Draw(t, "n")
	dense := mat.NewDense(n, n, nil)

	var edges []Edge
	for range rapid.IntRange(0, 2*n*n).Draw(t, "edges") {
		i, j := rapid.IntRange(0, n-1).Draw(t, "i"), rapid.IntRange(0, n-1).Draw(t, "j")
		weight := float64(rapid.IntRange(0, 4).Draw(t, "weight"))
		edges = append(edges, Edge{int32(i), int32(j), weight})
		dense.Set(i, j, dense.At(i, j)+weight)
	}
	return NewGraph(n, edges), dense
}

func (s Statistics) allButCA() []float64 {
	return append([]float64{s.CB, s.CBv2, s.CC, s.CH, s.CHv2, s.NBC}, s.SP...)
}

func TestStatisticsMeetTheirDefinitions(t *testing.T) {
	splits := []int{1, 2, 3, 5, 100}

	rapid.Check(t, func(t *rapid.T) {
		g, c := drawGraph(t, 11)
		s, n, sum := Describe(g, splits), float64(g.N), mat.Sum(c)
		if s.Silent != (sum == 0) || math.Abs(s.CA-sum/n/n) > 1e-12 {
			t.Fatalf("with a sum of %v, got %+v", sum, s)
		}
		if s.Silent {
			return
		}

		totals := make([]float64, g.N)
		var widths, variances, neighbours float64
		for i := range g.N {
			row := slices.Clone(c.RawRowView(i))
			totals[i] = floats.Sum(row)

			r := 0
			for 2*floats.Sum(row[max(i-r, 0):min(i+r+1, g.N)]) < totals[i] {
				r++
			}
			widths += float64(min(i+r, g.N-1) - max(i-r, 0))
			if i > 0 {
				neighbours += c.At(i, i-1) + c.At(i-1, i)
			}
			floats.Scale(1/mat.Max(c), row)
			variances += stat.PopVariance(row, nil)
		}

		cb := 100 * (floats.Max(totals)/stat.Mean(totals, nil) - 1)
		want := []float64{cb, cb / (100 + cb), widths / n / n, 1e4 * variances / n, variances / n, 1 - neighbours/sum}
		for _, k := range splits {
			inside := 0.0
			for b := 0; b+k <= g.N; b += k {
				inside += mat.Sum(c.Slice(b, b+k, b, b+k))
			}
			want = append(want, 1-inside/sum)
		}
		if !floats.EqualApprox(s.allButCA(), want, 1e-10) {
			t.Fatalf("got %v, want %v", s.allButCA(), want)
		}

		for _, factor := range []float64{1, 0.1, 3e-200, 1e305} {
			scaled := g.Mapped(func(e Edge) Edge { return Edge{e.From, e.To, e.Weight * factor} })
			got := Describe(scaled, splits)
			if err := Check(scaled, splits, got); err != nil {
				t.Fatal(err)
			}
			if !floats.EqualApprox(got.allButCA(), want, 1e-10) || math.Abs(got.CA/factor/s.CA-1) > 1e-12 {
				t.Fatalf("scaled by %v, got %+v, want %v", factor, got, want)
			}
		}
	})
}

func TestTheCheckCatchesAWrongFigure(t *testing.T) {
	g, splits := Pattern("stencil2d", 12), []int{4}
	for name, spoil := range map[string]func(*Statistics){
		"CA":     func(s *Statistics) { s.CA *= 1.0001 },
		"CB":     func(s *Statistics) { s.CB += 0.001 },
		"CH":     func(s *Statistics) { s.CHv2 = math.NaN() },
		"NBC":    func(s *Statistics) { s.NBC = 1 - s.NBC },
		"SP":     func(s *Statistics) { s.SP[0] += 1e-6 },
		"radius": func(s *Statistics) { s.Radius[5] += 4 },
	} {
		s := Describe(g, splits)
		if spoil(&s); Check(g, splits, s) == nil {
			t.Errorf("a wrong %s passed", name)
		}
	}
}

func TestPlacementIsAnOrderAndNeverWorse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := drawGraph(t, 9)
		cores := rapid.IntRange(1, 10).Draw(t, "cores")
		given, found := InOrder(g.N, cores), Place(g, cores, 1)

		if !slices.Equal(slices.Sorted(slices.Values(found.Place)), given.Place) || found.OffNode(g) > given.OffNode(g) {
			t.Fatalf("%v leaves %v, and the given order %v", found, found.OffNode(g), given.OffNode(g))
		}
	})
}

// The best placement of a stencil is by square or cubic tiles, and that of a ring by arcs.
func TestPlacementUndoesAShuffle(t *testing.T) {
	for _, c := range []struct {
		pattern         string
		n, cores, seeds int
		best            float64
	}{
		{"stencil2d", 64, 4, 20, 48.0 / 112},
		{"stencil2d", 144, 9, 2, 72.0 / 264},
		{"stencil2d", 4096, 4, 1, 3968.0 / 8064},
		{"stencil3d", 64, 8, 2, 48.0 / 144},
		{"ring", 100, 10, 2, 0.1},
	} {
		for seed := range uint64(c.seeds) {
			g := Pattern(c.pattern, c.n).Shuffled(seed)
			if got := Place(g, c.cores, seed).OffNode(g); got > 1.1*c.best || got < c.best-1e-12 {
				t.Errorf("%+v with seed %d: got %v", c, seed, got)
			}
		}
	}
}

func TestSurvey(t *testing.T) {
	pairs := NewGraph(7, []Edge{{0, 1, 1}, {1, 0, 1}, {4, 5, 1}, {6, 6, 1}})
	if s := Inspect(pairs); !slices.Equal(s.Silent, []int{2, 3, 5}) || s.Groups != 2 || s.Flipped {
		t.Errorf("got %+v", s)
	}
	if !Inspect(Pattern("stencil2d", 64).Reversed()).Flipped || Inspect(Pattern("alltoall", 9)).Flipped {
		t.Error("only a reversed stencil should seem flipped")
	}
}

func TestLayoutUnfoldsAShuffledGrid(t *testing.T) {
	g := Pattern("stencil2d", 64).Shuffled(3)
	points := Layout(g)
	for _, e := range g.Edges {
		if length := floats.Distance(points[e.From][:], points[e.To][:], 2); length < 0.8 || length > 1.5 {
			t.Errorf("the edge %v has length %v", e, length)
		}
	}
}
