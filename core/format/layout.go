package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ranklab/core/input"
)

// A layout says which part of a table is its body:
//
//	Flows in March    title
//	,a,b              header
//	x,1,2             body, whose first column may be an index
//	y,3,4
type layout struct {
	header     []string // the columns' labels, the index's included; nil if there are none
	headerLine int
	indexed    bool // the first column labels the rows
	firstLine  int  // of the body
	rows       int  // in the body
	width      int  // cells in a row, the index included
	notes      []string
}

// A sampleRow is a sample line cut into cells, with no empty ones at its end.
type sampleRow struct {
	sampleLine
	cells         []string
	values, words int  // as countKinds counts them
	trailing      bool // there were empty cells at its end
}

func (r sampleRow) join() string { return strings.Join(r.cells, " ") }

// findLayout judges the layout from the first of a table's lines, of which there are count in all.
func findLayout(sample []sampleLine, sep separator, count int) (layout, error) {
	rows := cutSample(sample, sep)
	l := layout{width: usualWidth(rows)}

	start := slices.IndexFunc(rows, l.startsBody)
	if start < 0 {
		last := sample[len(sample)-1]
		return layout{}, &input.Error{
			Line:   last.number,
			Cause:  "no row of numbers was found, only text such as " + input.Quote(string(last.text)),
			Advice: "Put one row on each line, with commas, semicolons, tabs or spaces between the numbers",
		}
	}
	titles, body := rows[:start], rows[start:]
	l.rows = count - start

	// A header of numbers with a corner cell is surer than one of words, which may be a title.
	at, numbered := l.findHeader(titles, body), l.isNumberedHeader(body)
	switch {
	case len(body) > 1 && l.isSizeLine(body[0]):
		l.note("line %d taken as the size", body[0].number)
		body, l.rows = body[1:], l.rows-1
	case numbered && (at < 0 || !isValue([]byte(body[0].cells[0]))):
		l.setHeader(body[0])
		body, l.rows = body[1:], l.rows-1
	case at >= 0:
		l.setHeader(titles[at])
		titles = slices.Delete(slices.Clone(titles), at, at+1)
	case start > 0 && sep != spaces && isStrayHeader(titles[start-1], body[0]):
		return layout{}, l.headerMismatch(titles[start-1])
	case countsFrom(0, body[0].cells) && (l.width > 2 || (l.width == 2 && l.rows == 3)):
		l.note("first row (0, 1, …) taken as numbers")
	}
	l.firstLine = body[0].number

	if l.indexed = l.hasIndex(firstColumn(body)); l.indexed {
		l.note("first column taken as labels")
	} else if l.width > 1 && l.rows > 2 && countsFrom(0, firstColumn(body)) {
		l.note("first column (0, 1, …) taken as numbers")
	}
	if body[0].trailing {
		l.note("empty cells after the last column ignored")
	}
	if len(titles) > 0 {
		l.note("%s skipped as a title (%s)", plural(len(titles), "line", "lines"), input.Quote(titles[0].join()))
	}
	return l, nil
}

func (l *layout) note(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

// setHeader gives every column a label, a blank one over the index if r has none there.
func (l *layout) setHeader(r sampleRow) {
	l.header, l.headerLine = append(make([]string, l.width-len(r.cells)), r.cells...), r.number
	l.note("first row taken as labels")
}

func cutSample(sample []sampleLine, sep separator) []sampleRow {
	cutter := cutter{separator: sep}
	rows := make([]sampleRow, len(sample))
	for i, line := range sample {
		cells := cutter.cut(line.text)
		width := max(1, len(withoutTrailing(cells)))
		rows[i].trailing, cells = width < len(cells), cells[:width]

		rows[i].sampleLine = line
		rows[i].values, rows[i].words = countKinds(cells)
		for _, text := range cells {
			rows[i].cells = append(rows[i].cells, string(text))
		}
	}
	return rows
}

// usualWidth returns the width of most rows with numbers. A row with just one, like "Version,2",
// has half a vote.
func usualWidth(rows []sampleRow) int {
	votes := map[int]int{}
	usual := 0
	for _, r := range rows {
		width := len(r.cells)
		votes[width] += min(r.values, 2)
		if votes[width] > votes[usual] || (votes[width] == votes[usual] && width > usual) {
			usual = width
		}
	}
	return usual
}

// startsBody reports whether r is meant as a row of numbers. A faulty row counts, so that it is
// refused and not skipped as a title.
func (l *layout) startsBody(r sampleRow) bool {
	switch {
	case isRowOfNumbers(r.text):
		return true
	case r.values == 0:
		return false
	case len(r.cells) == l.width:
		return r.words <= 2 || r.values >= r.words
	}
	return r.words == 0 || (r.words == 1 && (r.values > 1 || isValue([]byte(r.cells[0]))))
}

// isSizeLine reports whether r is the "n" or "rows cols" that C programs write above a matrix.
func (l *layout) isSizeLine(r sampleRow) bool {
	rows, cols := strconv.Itoa(l.rows-1), strconv.Itoa(l.width)
	return len(r.cells) < l.width && (r.join() == rows+" "+cols || (r.join() == rows && rows == cols))
}
