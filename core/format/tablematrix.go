package format

import (
	"regexp"
	"slices"
)

// readTableMatrix reads a table whose body, the index aside, is a matrix.
func readTableMatrix(src source, maxSide int) (*Matrix, error) {
	bannerNotes, err := checkBannerless(src)
	if err != nil {
		return nil, err
	}
	t, err := openTable(src)
	if err != nil {
		return nil, err
	}

	first := 0
	if t.indexed {
		first = 1
	}
	m := &Matrix{Rows: t.rows, Cols: t.width - first}
	if err := checkDense(0, m.Rows, m.Cols, maxSide); err != nil {
		return nil, err
	}
	if t.header != nil && m.Cols > 1 {
		if err := checkNotTotal(cell{t.headerLine, t.width, []byte(t.header[t.width-1])}, "column"); err != nil {
			return nil, err
		}
	}

	// A number and its separator take two bytes, so a ragged table cannot claim much room.
	m.dense = make([]float64, 0, min(m.Rows*m.Cols, src.size/2+1))
	var numbers decimals
	err = t.eachRow(func(r row) error {
		if t.indexed && len(m.dense) == (m.Rows-1)*m.Cols {
			if err := checkNotTotal(r.cell(0), "row"); err != nil {
				return err
			}
		}
		for j := first; j < t.width; j++ {
			x, err := numbers.parse(r.cell(j))
			if err != nil {
				return err
			}
			m.dense = append(m.dense, x)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}

	markNotes, err := numbers.conclude(t.separator)
	if err != nil {
		return nil, err
	}
	m.Notes = slices.Concat(bannerNotes, t.notes, markNotes)
	return m, nil
}

var totalLabel = regexp.MustCompile(`^(?i)((grand )?totals?|sum|all):?$`)

// checkNotTotal refuses the label of a last row or column that a spreadsheet added to sum the rest.
func checkNotTotal(label cell, axis string) error {
	if !totalLabel.Match(label.text) {
		return nil
	}
	return label.refuse("the last "+axis+", "+label.quoted()+", seems to hold totals",
		"Remove it, or rename it if it is part of the matrix")
}
