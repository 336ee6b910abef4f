package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"ranklab/core/commstats"
	"ranklab/core/input"
)

// Graph is a communication graph as read from a file.
type Graph struct {
	commstats.Graph
	Labels []string // of the ranks; nil if the file has none
	Notes  []string // what was understood
	Run    string   // the link of the run whose traffic this is, if the file says
}

// ReadGraph reads an edge list, or a square matrix in any form. Every error is an *input.Error
// that names the file.
func ReadGraph(name string, data []byte) (*Graph, error) {
	src, err := unpack(name, data, input.MaxFileBytes)
	if err != nil {
		return nil, inFile(name, err)
	}

	var g *Graph
	if list := findEdgeList(src); list != nil {
		g, err = list.read()
	} else {
		g, err = readSquare(src)
	}
	if err != nil {
		return nil, inFile(name, err)
	}

	for _, e := range g.Edges {
		if e.Weight > maxWeight || e.Weight < minWeight {
			return nil, inFile(name, refuseWeight(int(e.From), int(e.To), e.Weight))
		}
	}
	g.Notes = append(src.notes, g.Notes...)
	return g, nil
}

// Weights between these have sums and means that are ordinary floats.
const minWeight, maxWeight = 1e-290, 1e290

func refuseWeight(from, to int, weight float64) error {
	fault, advice := "is negative", "Traffic is an amount, so give 0 or more"
	if weight > 0 {
		fault, advice = "is too extreme to add up", "Give it in other units"
	}
	return &input.Error{
		Cause:  fmt.Sprintf("the entry in row %d, column %d (%g, from rank %d to rank %d) %s", from+1, to+1, weight, from, to, fault),
		Advice: advice,
	}
}

func readSquare(src source) (*Graph, error) {
	const edgeAdvice = "If it is a list of edges, put the header source,target,weight above it"

	isTable := !bytes.HasPrefix(src.start, []byte(npyMagic)) && !findBanner(src.lines())

	m, err := readMatrix(src, input.MaxGraphRanks)
	if refusal, is := errors.AsType[*input.Error](err); is && isTable {
		if t, err := openTable(src); err == nil && t.width <= 3 && t.rows > 3 {
			refusal.Advice = edgeAdvice
		}
	}
	if err != nil {
		return nil, err
	}
	if m.Rows != m.Cols {
		refusal := &input.Error{
			Cause:  "the matrix is " + shape(m.Rows, m.Cols) + ", and a communication matrix is square",
			Advice: "Give a row and a column for each rank",
		}
		if isTable && m.Cols <= 3 {
			refusal.Advice += ". " + edgeAdvice
		}
		return nil, refusal
	}

	g := &Graph{Graph: commstats.Graph{N: m.Rows, Edges: make([]commstats.Edge, 0, m.Nonzeros())}, Notes: m.Notes}
	m.All(func(i, j int, x float64) {
		g.Edges = append(g.Edges, commstats.Edge{From: int32(i), To: int32(j), Weight: x})
	})
	if isTable {
		err = g.label(src)
	}
	return g, err
}

// label names the ranks after a table's header or index. If both list the same names in different
// orders, as a pivot table may, the rows are put in the order of the columns.
func (g *Graph) label(src source) error {
	t, err := openTable(src)
	if err != nil {
		return err
	}

	var across, down []string
	if len(t.header) >= g.N {
		across = t.header[len(t.header)-g.N:]
	}
	if t.indexed {
		err = t.eachRow(func(r row) error {
			down = append(down, string(r.cells[0]))
			return nil
		})
	}
	if g.Labels = across; across == nil && allWords(down) {
		g.Labels = down
	}

	columns := map[string]int32{}
	for j, name := range across {
		columns[name] = int32(j)
	}
	sameNames := len(columns) == g.N && slices.Equal(slices.Sorted(slices.Values(across)), slices.Sorted(slices.Values(down)))
	if sameNames && !slices.Equal(across, down) {
		g.Graph = g.Mapped(func(e commstats.Edge) commstats.Edge {
			e.From = columns[down[e.From]]
			return e
		})
		g.Notes = append(g.Notes, "rows put in the order of the columns' labels")
	}
	return err
}
