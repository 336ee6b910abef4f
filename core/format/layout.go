package format

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"ranklab/core/input"
)

// A layout says which part of a table is its body:
//
//	Flows in March    title
//	,a,b              header
//	x,1,2             body, whose first column may be an index
//	y,3,4
type layout struct {
	header    []string // the columns' labels, the index's included; nil if there are none
	indexed   bool     // the first column labels the rows
	firstLine int      // of the body
	rows      int      // in the body
	width     int      // cells in a row, the index included
	notes     []string
}

// A sampleRow is a sample line cut into cells, with no empty ones at its end.
type sampleRow struct {
	sampleLine
	cells         []string
	values, words int
}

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
	above, body := rows[:start], rows[start:]
	l.rows = count - start

	titles := len(above)
	switch {
	case l.isSizeLine(body[0]):
		l.notes = append(l.notes, fmt.Sprintf("line %d taken as the size", body[0].number))
		body, l.rows = body[1:], l.rows-1
	case l.takeHeader(above, body):
		titles--
	case l.isNumberedHeader(body):
		l.header = l.withCorner(body[0].cells)
		body, l.rows = body[1:], l.rows-1
	case titles > 0 && sep != spaces && isStrayHeader(above[titles-1], body[0]):
		return layout{}, l.headerMismatch(above[titles-1])
	case l.width > 2 && countsFrom(0, body[0].cells):
		l.notes = append(l.notes, "first row (0, 1, 2, …) taken as numbers")
	}
	l.firstLine = body[0].number

	if titles > 0 {
		l.notes = append(l.notes, plural(titles, "line", "lines")+" of text above the table skipped")
	}
	if l.header != nil {
		l.notes = append(l.notes, "first row taken as labels")
	}
	if l.indexed = l.hasIndex(firstColumn(body)); l.indexed {
		l.notes = append(l.notes, "first column taken as labels")
	}
	return l, nil
}

func cutSample(sample []sampleLine, sep separator) []sampleRow {
	cutter := cutter{separator: sep}
	rows := make([]sampleRow, len(sample))
	for i, line := range sample {
		cells := cutter.cut(line.text)
		cells = cells[:max(1, len(withoutTrailing(cells)))]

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
	if r.values == 0 {
		return false
	}
	if len(r.cells) == l.width {
		return r.words <= 2 || r.values >= r.words
	}
	return r.words == 0 || (r.words == 1 && r.values > 1)
}

// isSizeLine reports whether r is the "n" or "rows cols" that C programs write above a matrix.
func (l *layout) isSizeLine(r sampleRow) bool {
	return len(r.cells) <= 2 && len(r.cells) < l.width &&
		r.cells[0] == strconv.Itoa(l.rows-1) && r.cells[len(r.cells)-1] == strconv.Itoa(l.width)
}

// takeHeader looks for the columns' labels among the rows above the body, nearest first.
func (l *layout) takeHeader(above, body []sampleRow) bool {
	for _, r := range slices.Backward(above) {
		if len(r.cells) == l.width {
			l.header = r.cells
			return true
		}
	}
	if len(above) == 0 {
		return false
	}

	// R's write.table and a printed data frame have no label over the index. A title can be one
	// word short by chance, so the index has to be evident.
	last, column := above[len(above)-1], firstColumn(body)
	quoted := last.text[0] == '"' && body[0].text[0] == '"' && !bytes.HasSuffix(body[0].text, []byte(`"`))
	numbered := counts(column) && l.width > 2 && l.rows != l.width
	if len(last.cells) == l.width-1 && (quoted || numbered || allWords(column)) {
		l.header = l.withCorner(last.cells)
	}
	return l.header != nil
}

// isNumberedHeader reports whether the first row of the body, though it has numbers, only labels
// the columns. Where the cells alone leave that open, the reading that gives a square is taken.
func (l *layout) isNumberedHeader(body []sampleRow) bool {
	if len(body) < 2 {
		return false
	}
	first, column := body[0].cells, firstColumn(body[1:])
	corner, labels := first[0], first[1:]

	// A symmetric table has the same labels across as down, as far as the sample shows.
	sameLabels := l.rows == l.width && len(labels) >= max(2, len(column)) &&
		slices.Equal(labels[:len(column)], column)

	switch {
	case len(first) == l.width-1: // a printed data frame
		return countsFrom(0, first) && countsFrom(0, column)
	case len(first) != l.width || l.width < 2:
		return false
	case corner == "": // pandas' ",0,1,2"
		return column[0] != "" &&
			(countsFrom(0, labels) || (counts(labels) && counts(column)) || sameLabels || allWords(column))
	case !isValue([]byte(corner)): // "rank,0,1,2"
		return sameLabels ||
			(counts(labels) && l.width > 2 && (counts(column) || (allWords(column) && l.rows == l.width)))
	}

	// With index=False, pandas writes a bare "0,1,2", and gives every float below it a point.
	return countsFrom(0, first) && l.width > 2 && (l.rows == l.width+1 || (l.rows != l.width && allFloats(body[1])))
}

// withCorner returns a header with a cell for every column, adding a blank one over the index.
func (l *layout) withCorner(cells []string) []string {
	return append(make([]string, l.width-len(cells)), cells...)
}

// isStrayHeader reports whether r, which does not fit the table, is a list of labels and no title.
func isStrayHeader(r, next sampleRow) bool {
	return len(r.cells) > 1 && r.values == 0 && r.number+1 == next.number && !bytes.Contains(r.text, []byte(" "))
}

func (l *layout) headerMismatch(header sampleRow) error {
	return &input.Error{
		Line: header.number,
		Cause: fmt.Sprintf("the header %s has %d labels, but the rows have %s",
			input.Quote(string(header.text)), len(header.cells), plural(l.width, "cell", "cells")),
		Advice: "Give every column one label and fill in any empty column, or start a title with #",
	}
}

var (
	unnamed   = regexp.MustCompile(`^(Unnamed: 0)?$`) // what pandas calls a blank label that it read
	indexName = regexp.MustCompile(`^(?i)(#|id|idx|index|row|rank|no\.?)$`)
)

// hasIndex reports whether the first column, of which a sample is given, labels the rows.
func (l *layout) hasIndex(column []string) bool {
	switch {
	case l.width < 2:
		return false
	case allWords(column):
		return true
	case l.header == nil:
		return len(column) > 1 && slices.Max(column) == "" // cells copied with a margin
	case unnamed.MatchString(l.header[0]):
		return true
	case l.rows == l.width-1 && len(column) < l.width && slices.Equal(column, l.header[1:1+len(column)]):
		return true
	}
	return counts(column) && (indexName.MatchString(l.header[0]) || (l.rows == l.width-1 && l.rows > 1))
}

func firstColumn(rows []sampleRow) []string {
	column := make([]string, len(rows))
	for i, r := range rows {
		column[i] = r.cells[0]
	}
	return column
}

func allWords(cells []string) bool {
	return !slices.ContainsFunc(cells, func(text string) bool { return text == "" || isValue([]byte(text)) })
}

func allFloats(r sampleRow) bool {
	return !slices.ContainsFunc(r.cells, func(text string) bool {
		_, err := strconv.Atoi(text)
		return err == nil
	})
}

// counts reports whether the cells read 0, 1, 2, … or 1, 2, 3, …
func counts(cells []string) bool { return countsFrom(0, cells) || countsFrom(1, cells) }

func countsFrom(start int, cells []string) bool {
	for i, text := range cells {
		if text != strconv.Itoa(start+i) {
			return false
		}
	}
	return true
}
