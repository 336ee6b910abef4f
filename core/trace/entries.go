package trace

import (
	"strconv"
	"strings"

	"ranklab/core/matrix"
)

// A trace keeps entries only where a picture has room for them.
const (
	MaxWatched = 64 // ranks
	TinySide   = 9  // rows or columns of a block
)

// Entries holds the exact values of a few tiny blocks, as text such as "1 2;3 4;|5 6;|".
// A semicolon ends a row, and a bar ends a block.
type Entries string

// EntriesOf records the blocks as they are now. It is empty unless all are tiny and have entries.
func EntriesOf(blocks ...matrix.Block) Entries {
	for _, b := range blocks {
		if b.IsHollow() || max(b.Rows, b.Cols) > TinySide {
			return ""
		}
	}

	var text []byte
	for _, b := range blocks {
		for i := 0; i < b.Rows && b.Cols > 0; i++ {
			for j, x := range b.Row(i) {
				if j > 0 {
					text = append(text, ' ')
				}
				text = strconv.AppendFloat(text, x, 'g', -1, 64)
			}
			text = append(text, ';')
		}
		text = append(text, '|')
	}
	return Entries(text)
}

// Block returns the rows of the i-th block, or nil if it was not recorded.
func (e Entries) Block(i int) (rows [][]float64) {
	blocks := strings.Split(string(e), "|")
	if i >= len(blocks) {
		return nil
	}

	for line := range strings.FieldsFuncSeq(blocks[i], func(r rune) bool { return r == ';' }) {
		var row []float64
		for word := range strings.FieldsSeq(line) {
			x, _ := strconv.ParseFloat(word, 64) // EntriesOf wrote it
			row = append(row, x)
		}
		rows = append(rows, row)
	}
	return rows
}
