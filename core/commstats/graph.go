// Package commstats describes a communication matrix C, in which C(i,j) is what rank i sent to
// rank j, and finds an order of the ranks that keeps traffic inside nodes.
package commstats

import (
	"cmp"
	"slices"
)

// Edge is an entry of C that is not zero.
type Edge struct {
	From, To int32
	Weight   float64
}

// Graph is a square matrix with no negative entries. Only its edges are stored, so that thousands
// of ranks with a few neighbours each take little room.
type Graph struct {
	N     int
	Edges []Edge // row by row, columns ascending, each position once
}

// NewGraph takes over edges in any order, adds up those that repeat, and drops zeros.
func NewGraph(n int, edges []Edge) Graph {
	slices.SortFunc(edges, func(a, b Edge) int { return cmp.Or(int(a.From-b.From), int(a.To-b.To)) })

	merged := edges[:0]
	for _, e := range edges {
		switch last := len(merged) - 1; {
		case e.Weight == 0:
		case last >= 0 && merged[last].From == e.From && merged[last].To == e.To:
			merged[last].Weight += e.Weight
		default:
			merged = append(merged, e)
		}
	}
	return Graph{n, merged}
}

// rows returns the edges of each row.
func (g Graph) rows() [][]Edge {
	rows := make([][]Edge, g.N)
	for start, end := 0, 0; start < len(g.Edges); start = end {
		for end < len(g.Edges) && g.Edges[end].From == g.Edges[start].From {
			end++
		}
		rows[g.Edges[start].From] = g.Edges[start:end]
	}
	return rows
}

// Mapped returns the graph whose edges are f of g's.
func (g Graph) Mapped(f func(Edge) Edge) Graph {
	edges := make([]Edge, len(g.Edges))
	for i, e := range g.Edges {
		edges[i] = f(e)
	}
	return NewGraph(g.N, edges)
}

// Reversed returns C with its rows in the opposite order.
func (g Graph) Reversed() Graph {
	return g.Mapped(func(e Edge) Edge { return Edge{int32(g.N) - 1 - e.From, e.To, e.Weight} })
}

// WithoutDiagonal returns C without what ranks send to themselves.
func (g Graph) WithoutDiagonal() Graph {
	return Graph{g.N, slices.DeleteFunc(slices.Clone(g.Edges), func(e Edge) bool { return e.From == e.To })}
}

// renumbered returns the graph in which rank i has become rank place[i].
func (g Graph) renumbered(place []int) Graph {
	return g.Mapped(func(e Edge) Edge { return Edge{int32(place[e.From]), int32(place[e.To]), e.Weight} })
}

// Greatest returns max(C).
func (g Graph) Greatest() float64 {
	greatest := 0.0
	for _, e := range g.Edges {
		greatest = max(greatest, e.Weight)
	}
	return greatest
}

// share returns the part of all the traffic whose edges pass a test; 0 if there is no traffic.
func (g Graph) share(passes func(Edge) bool) float64 {
	greatest := g.Greatest()

	var part, whole float64
	for _, e := range g.Edges {
		if whole += e.Weight / greatest; passes(e) {
			part += e.Weight / greatest
		}
	}
	return part / max(whole, 1)
}

func (e Edge) distance() int { return int(max(e.From-e.To, e.To-e.From)) }
