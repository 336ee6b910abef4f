package format

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"ranklab/core/commstats"
	"ranklab/core/input"
)

// The names under which tools list an edge's ends and its weight. Earlier weights are preferred,
// and the last matches any name.
var (
	sourceName  = regexp.MustCompile(`^(?i)(source|src|from|sender)([ _.]?(node|rank))?([ _.]?id)?$`)
	targetName  = regexp.MustCompile(`^(?i)(target|tgt|dst|dest|destination|to|receiver)([ _.]?(node|rank))?([ _.]?id)?$`)
	weightNames = []string{"weight", "bytes", "volume", "size", "traffic", "amount", "value", "messages", "count", ""}
	notAWeight  = regexp.MustCompile(`^(?i)(|unnamed: 0|id|index|type|label|timeset)$`)

	ranksRemark = regexp.MustCompile(`^\W*#\s*ranks\s+(\d{1,9})\b`)
	runRemark   = regexp.MustCompile(`^\W*#\s*run\s+(#/[^\s",;]+)`)
)

// edgeList is a table with a row for each edge.
type edgeList struct {
	table
	source, target, weight int // columns; weight is −1 if there is none

	ranks int // as a remark gives them, so that silent last ranks are not lost; else 0
	run   string
}

// findEdgeList looks among the first lines for a header that names a source and a target.
// It may stand in a remark, as in the SNAP collection.
func findEdgeList(src source) *edgeList {
	const longestHeader = 1000

	list := &edgeList{table: table{src: src}}
	for text := src.lines(); text.next() && text.number <= sampleLines; {
		if remark := ranksRemark.FindSubmatch(text.text); remark != nil {
			list.ranks, _ = parseWhole(remark[1])
		}
		if remark := runRemark.FindSubmatch(text.text); remark != nil {
			list.run = string(remark[1])
		}

		for _, sep := range separators {
			if len(text.text) <= longestHeader && list.takeHeader(bytes.TrimLeft(text.text, "#% "), sep) {
				list.headerLine, list.firstLine = text.number, text.number+1
				list.fitBody(text)
				return list
			}
		}
	}
	return nil
}

func (l *edgeList) takeHeader(line []byte, sep separator) bool {
	l.header = nil
	for _, name := range withoutTrailing((&cutter{separator: sep}).cut(line)) {
		l.header = append(l.header, string(name))
	}
	l.source, l.target = slices.IndexFunc(l.header, sourceName.MatchString), slices.IndexFunc(l.header, targetName.MatchString)

	// In a remark, "traffic from rank to rank" is a sentence.
	isSentence := sep == spaces && (l.target-l.source)*(l.target-l.source) != 1
	l.separator, l.width = sep, len(l.header)
	return l.source >= 0 && l.target >= 0 && !isSentence
}

// fitBody looks at the first row, and then chooses the column of weights.
func (l *edgeList) fitBody(text *lines) {
	if text.nextContent() {
		cells := withoutTrailing((&cutter{separator: l.separator}).cut(text.text))
		if len(cells) == 1 { // a remark need not be written like the rows
			l.separator = chooseSeparator([]sampleLine{{text.number, text.text}})
		}
		if len(cells) == l.width+1 && text.text[0] == '"' { // R puts no label over its row names
			l.header = append([]string{""}, l.header...)
			l.source, l.target, l.width = l.source+1, l.target+1, l.width+1
		}
	}

	var others []int
	for j, name := range l.header {
		if j != l.source && j != l.target && !notAWeight.MatchString(name) {
			others = append(others, j)
		}
	}
	if l.weight = -1; len(others) == 0 {
		l.note("each row taken as a weight of 1")
		return
	}

	preference := func(j int) int {
		name := strings.ToLower(l.header[j])
		return slices.IndexFunc(weightNames, func(known string) bool { return strings.Contains(name, known) })
	}
	l.weight = slices.MinFunc(others, func(a, b int) int { return preference(a) - preference(b) })
	l.note("column %s taken as the weight", input.Quote(l.header[l.weight]))
}

func (l *edgeList) read() (*Graph, error) {
	var (
		edges   []commstats.Edge
		ends    endNames
		numbers decimals
	)
	err := l.eachRow(func(r row) (err error) {
		edge := commstats.Edge{Weight: 1}
		if edge.From, err = ends.number(r.cell(l.source)); err != nil {
			return err
		}
		if edge.To, err = ends.number(r.cell(l.target)); err != nil {
			return err
		}

		if l.weight >= 0 {
			weight := r.cell(l.weight)
			if edge.Weight, err = numbers.parse(weight); err != nil {
				return err
			}
			if edge.Weight < 0 {
				return weight.refuse(weight.quoted()+" is negative", "Traffic is an amount, so give 0 or more")
			}
		}
		edges = append(edges, edge)
		return checkStored(r.line, len(edges))
	})
	if err != nil {
		return nil, err
	}

	markNotes, err := numbers.conclude(l.separator)
	if err != nil {
		return nil, err
	}
	g := &Graph{Notes: slices.Concat([]string{"read as a list of edges"}, l.notes, markNotes), Run: l.run}

	ranks, err := ends.ranks(g)
	if g.N = max(g.N, l.ranks); err != nil {
		return nil, err
	}
	if g.N == 0 || g.N > input.MaxGraphRanks {
		return nil, &input.Error{
			Line:   l.headerLine,
			Cause:  fmt.Sprintf("the list has %s, and needs from 1 to %s", plural(g.N, "rank", "ranks"), input.Count(input.MaxGraphRanks)),
			Advice: "Put one edge on each line below the header",
		}
	}
	if g.Labels != nil {
		g.N = len(g.Labels)
	}

	for i, e := range edges {
		edges[i].From, edges[i].To = ranks[e.From], ranks[e.To]
	}
	g.Graph = commstats.NewGraph(g.N, edges)
	return g, nil
}

// WriteEdgeList writes a graph, with the name of what its weights count and the link of its run.
func WriteEdgeList(w io.Writer, g commstats.Graph, weight, run string) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "# ranks %d\n# run %s\nsource,target,%s\n", g.N, strings.ReplaceAll(run, ",", "%2C"), weight)
	for _, e := range g.Edges {
		fmt.Fprintf(out, "%d,%d,%.0f\n", e.From, e.To, e.Weight)
	}
	return out.Flush()
}
