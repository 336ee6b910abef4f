package format

import (
	"bytes"
	"fmt"

	"ranklab/core/input"
)

// The separator and the layout are judged from the first lines of a table.
const (
	sampleLines    = 100
	sampleBytes    = 256 << 10 // ends the sample early when rows are long,
	minSampleLines = 8         // but not before this many
)

// A table is text in rows and columns, however it was saved. It knows where its body is and how to
// cut it into cells, and leaves the meaning of the cells to its caller.
type table struct {
	layout
	separator separator
	src       source
}

// A sampleLine is one of the first lines of a table that have content.
type sampleLine struct {
	number int
	text   []byte
}

// A row is a line of a table's body, with as many cells as the table is wide.
type row struct {
	line  int
	cells [][]byte
}

// cell returns the cell in column j, counted from 0.
func (r row) cell(j int) cell { return cell{r.line, j + 1, r.cells[j]} }

// sampleOf reads the first lines that have content, of which there is at least one.
func sampleOf(text *lines) (sample []sampleLine, err error) {
	for sampled := 0; len(sample) < sampleLines && (len(sample) < minSampleLines || sampled < sampleBytes) && text.nextContent(); {
		if bytes.IndexByte(text.text, 0) >= 0 {
			return nil, &input.Error{
				Line:   text.number,
				Cause:  "the file is not text: it has a zero byte in " + input.Quote(string(text.text)),
				Advice: "Save it as CSV in UTF-8, as Matrix Market or as .npy",
			}
		}
		sample = append(sample, sampleLine{text.number, bytes.Clone(text.text)})
		sampled += len(text.text)
	}
	if err := text.err(); err != nil {
		return nil, err
	}
	if len(sample) == 0 {
		return nil, &input.Error{Cause: "the file is empty, or has only comments", Advice: "Save it again"}
	}
	return sample, nil
}

// openTable goes through the text once, to count its rows and to work out how it is written.
func openTable(src source) (*table, error) {
	text := src.lines()
	sample, err := sampleOf(text)
	if err != nil {
		return nil, err
	}

	count := len(sample)
	for text.nextContent() {
		count++
	}
	if err := text.err(); err != nil {
		return nil, err
	}

	sep := chooseSeparator(sample)
	found, err := findLayout(sample, sep, count)
	if err != nil {
		return nil, err
	}
	return &table{layout: found, separator: sep, src: src}, nil
}

// eachRow visits the rows of the body in order, and stops at the first error. A row is only valid
// during its visit.
func (t *table) eachRow(visit func(row) error) error {
	cutter := cutter{separator: t.separator}

	text := t.src.lines()
	for text.nextContent() {
		if text.number < t.firstLine {
			continue
		}

		cells := cutter.cut(text.text)
		if len(cells) < t.width || len(withoutTrailing(cells)) > t.width {
			return t.ragged(row{text.number, withoutTrailing(cells)})
		}
		if err := visit(row{text.number, cells[:t.width]}); err != nil {
			return err
		}
	}
	return text.err()
}

// ragged refuses a row of the wrong width, and points at its first missing or extra cell.
func (t *table) ragged(r row) error {
	advice := "Give every row the same number of cells, and start any remark with #"
	if t.separator == commas {
		advice += ". If numbers have commas in them, put semicolons between the cells"
	}

	return &input.Error{
		Line:   r.line,
		Column: min(len(r.cells), t.width) + 1,
		Cause: fmt.Sprintf("the row %s has %s, but the table has %s",
			input.Quote(string(bytes.Join(r.cells, []byte{byte(t.separator)}))),
			plural(len(r.cells), "cell", "cells"), plural(t.width, "column", "columns")),
		Advice: advice,
	}
}
