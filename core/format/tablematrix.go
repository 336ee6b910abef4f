package format

import "slices"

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

	// A number and its separator take two bytes, so a ragged table cannot claim much room.
	m.dense = make([]float64, 0, min(m.Rows*m.Cols, src.size/2+1))
	var numbers decimals
	err = t.eachRow(func(r row) error {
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
