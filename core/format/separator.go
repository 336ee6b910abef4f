package format

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"slices"
)

// A separator is what stands between the cells of a line.
type separator byte

const (
	tabs       separator = '\t'
	semicolons separator = ';'
	commas     separator = ','
	spaces     separator = ' ' // any run of spaces and tabs
)

var separators = []separator{tabs, semicolons, commas, spaces}

// chooseSeparator returns the separator that makes the sample lines look most like rows of numbers.
// A tie goes to the one less likely to occur inside a cell. Titles would break ties, so only the
// second half of the sample counts.
func chooseSeparator(sample []sampleLine) separator {
	best, bestScore := spaces, 0
	for _, sep := range separators {
		score := 0
		cutter := cutter{separator: sep}
		for _, line := range sample[len(sample)/2:] {
			score += likeness(cutter.cut(line.text))
		}
		if score > bestScore {
			best, bestScore = sep, score
		}
	}
	return best
}

// The scores of a line. One row of numbers outweighs a whole sample of text.
const (
	severalCells    = 1
	numbersAndLabel = sampleLines
	onlyNumbers     = 2 * sampleLines
)

func likeness(cells [][]byte) int {
	if len(cells) < 2 {
		return 0
	}

	switch values, words := countKinds(cells); {
	case values > 0 && words == 0:
		return onlyNumbers
	case values > 0 && words == 1:
		return numbersAndLabel
	}
	return severalCells
}

// isRowOfNumbers reports whether any separator cuts the line into numbers alone.
func isRowOfNumbers(line []byte) bool {
	return slices.ContainsFunc(separators, func(sep separator) bool {
		cutter := cutter{separator: sep}
		return likeness(cutter.cut(line)) == onlyNumbers
	})
}

// countKinds counts the cells that are meant as numbers, and the others that are not empty.
func countKinds(cells [][]byte) (values, words int) {
	for _, text := range cells {
		switch {
		case len(text) == 0:
		case isValue(text):
			values++
		default:
			words++
		}
	}
	return values, words
}

// A cutter cuts lines into cells. It reuses its memory from one line to the next.
type cutter struct {
	separator separator
	cells     [][]byte
	buffer    bufio.Reader
}

// cut returns the cells of a line, without their quotes and surrounding space.
func (c *cutter) cut(line []byte) [][]byte {
	c.cells = c.cells[:0]
	switch {
	case bytes.IndexByte(line, '"') >= 0:
		c.cutQuoted(line)
	case c.separator == spaces:
		c.cutAtSpaces(line)
	default:
		for text := range bytes.SplitSeq(line, []byte{byte(c.separator)}) {
			c.cells = append(c.cells, bytes.TrimSpace(text))
		}
	}
	return c.cells
}

// cutAtSpaces does not cut at a no-break space, which may stand between thousands.
func (c *cutter) cutAtSpaces(line []byte) {
	for start, end := 0, 0; start < len(line); start = end + 1 {
		end = start
		for end < len(line) && line[end] != ' ' && line[end] != '\t' {
			end++
		}
		if text := bytes.TrimSpace(line[start:end]); len(text) > 0 {
			c.cells = append(c.cells, text)
		}
	}
}

// cutQuoted leaves quotes to encoding/csv, which copies the line and so is kept for those that need it.
func (c *cutter) cutQuoted(line []byte) {
	if c.separator == spaces {
		line = bytes.ReplaceAll(bytes.TrimSpace(line), []byte("\t"), []byte(" "))
	}
	c.buffer.Reset(bytes.NewReader(bytes.TrimRight(line, " ")))

	r := csv.NewReader(&c.buffer)
	r.Comma = rune(c.separator)
	r.LazyQuotes = true
	r.TrimLeadingSpace = c.separator != tabs // it would swallow the tab after an empty cell
	fields, err := r.Read()
	if err != nil {
		fields = []string{string(line)}
	}

	unquoted := make([]byte, 0, len(line))
	for _, field := range fields {
		start := len(unquoted)
		unquoted = append(unquoted, field...)
		c.cells = append(c.cells, bytes.TrimSpace(unquoted[start:]))
	}
}

// withoutTrailing drops the empty cells that trailing separators leave.
func withoutTrailing(cells [][]byte) [][]byte {
	for len(cells) > 0 && len(cells[len(cells)-1]) == 0 {
		cells = cells[:len(cells)-1]
	}
	return cells
}
