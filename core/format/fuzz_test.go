package format

import (
	"errors"
	"slices"
	"testing"

	"ranklab/core/commstats"
	"ranklab/core/input"
)

// fuzz holds a reader to what all promise: it never panics, and every refusal names the file.
func fuzz[T any](f *testing.F, read func(name string, data []byte) (T, error), check func(*testing.T, T), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
		f.Add([]byte(gzipped(seed)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := read("given", data)
		if err == nil {
			check(t, value)
		} else if refusal, is := errors.AsType[*input.Error](err); !is || refusal.File != "given" || refusal.Cause == "" {
			t.Fatalf("the error %#v is not a refusal of the file", err)
		}
	})
}

func FuzzPoints(f *testing.F) {
	read := func(name string, data []byte) (*Points, error) { return ReadPoints(name, data, Labelling{}) }
	fuzz(f, read, func(t *testing.T, p *Points) {
		rows := p.K + 1
		if p.Course != nil && p.Course.Moving {
			rows += p.K
		}
		if p.K < 1 || p.Columns.Cols < 1 || p.Columns.Rows != rows || !(p.Columns.MaxAbs() <= maxCoordinate) {
			t.Fatalf("got %+v", p)
		}
		if slices.ContainsFunc(p.Columns.Row(rows-1), func(label float64) bool { return label*label != 1 }) {
			t.Fatalf("the labels are %v", p.Columns.Row(rows-1))
		}
	},
		"2 2 0.1 1 100 0.1\n1 2 1\n3 4 -1", "1 2 0.1 1 0.5 10 0.1\r\n1\t2 0.5 0.5 -1\r\n\r\n", "x,y,label\n1,2,cat\n3,4.5,dog", "1,5;0\n2;1")
}

func FuzzGraph(f *testing.F) {
	fuzz(f, ReadGraph, func(t *testing.T, g *Graph) {
		if g.N < 1 || g.N > input.MaxGraphRanks || g.Labels != nil && len(g.Labels) != g.N {
			t.Fatalf("%d ranks with the labels %q", g.N, g.Labels)
		}
		if tidy := commstats.NewGraph(g.N, slices.Clone(g.Edges)); !slices.Equal(tidy.Edges, g.Edges) {
			t.Fatalf("the edges %v are out of order", g.Edges)
		}
		if splits := []int{2, 3}; g.N < 100 {
			if err := commstats.Check(g.Graph, splits, commstats.Describe(g.Graph, splits)); err != nil {
				t.Fatal(err)
			}
		}
	},
		"0,1\n2,0", ",a,b\nb,0,1\na,2,0", "# ranks 4\n# run #/power\nsource,target,bytes\n0,1,4\n2,0,2.5", "# from\tto\nn1 n2\nn2 n10",
		"\"from\";\"to\";\"w\"\n\"1\";0;1;1,5")
}

func FuzzNetgauge(f *testing.F) {
	fuzz(f, ReadNetgauge, func(t *testing.T, n *Netgauge) {
		for _, bytes := range []int{0, 100, 1 << 40} {
			row := n.Table().For(bytes)
			if sum := row.L + row.Send + row.Receive + row.Gap + row.PerByte + n.GFlops; sum-sum != 0 || min(row.L, row.Send, row.Receive, row.PerByte) < 0 {
				t.Fatalf("the model has the row %+v, at %v GFLOP/s", row, n.GFlops)
			}
		}
	}, "# gflops 3.5\n"+netgaugeRows, " L=2.0  s=100  o_s=0.3  o_r=-nan  g=0.5  G=-0.01 (0.7 GiB/s) lsqu(g,G)=inf")
}

func FuzzRankfile(f *testing.F) {
	fuzz(f, ReadRankfile, func(t *testing.T, r Rankfile) {
		if slices.Min(r.Nodes) != 0 || slices.Max(r.Nodes) >= len(r.Nodes) {
			t.Fatalf("the nodes are %v", r.Nodes)
		}
	}, "rank 1=+n0 slot=0\n# remark\nrank 0=host slot=1:0-2")
}
