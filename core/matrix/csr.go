package matrix

// CSR is a sparse matrix in compressed sparse rows. Row i's non-zeros are entries Starts[i] up to
// Starts[i+1] of Columns and Values, with columns ascending.
type CSR struct {
	Rows, Cols int
	Starts     []int32
	Columns    []int32
	Values     []float64
}

// Compress builds the matrix whose non-zeros are yielded row by row, columns ascending.
// It makes room for the expected number of them at once.
func Compress(rows, cols, expected int, nonzeros func(yield func(i, j int, x float64))) CSR {
	a := CSR{rows, cols, make([]int32, rows+1), make([]int32, 0, expected), make([]float64, 0, expected)}
	nonzeros(func(i, j int, x float64) {
		a.Starts[i+1]++
		a.Columns, a.Values = append(a.Columns, int32(j)), append(a.Values, x)
	})
	for i := range rows {
		a.Starts[i+1] += a.Starts[i]
	}
	return a
}

// Nonzeros counts the entries.
func (a CSR) Nonzeros() int { return len(a.Values) }

// Row returns the columns and values of row i, shared.
func (a CSR) Row(i int) ([]int32, []float64) {
	from, to := a.Starts[i], a.Starts[i+1]
	return a.Columns[from:to], a.Values[from:to]
}

// Longest returns the most non-zeros in one row.
func (a CSR) Longest() int {
	longest := int32(0)
	for i := range a.Rows {
		longest = max(longest, a.Starts[i+1]-a.Starts[i])
	}
	return int(longest)
}

// Slice returns the rows from first up to end. It shares their columns and values.
func (a CSR) Slice(first, end int) CSR {
	from, to := a.Starts[first], a.Starts[end]
	starts := make([]int32, end-first+1)
	for i := range starts {
		starts[i] = a.Starts[first+i] - from
	}
	return CSR{end - first, a.Cols, starts, a.Columns[from:to], a.Values[from:to]}
}
