package spmv

import (
	"slices"

	"ranklab/core/kernel"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
)

// Format is a way to store a sparse matrix.
type Format string

// The formats.
const (
	CSR Format = "csr" // a column and a value for each non-zero, and where each row starts
	ELL Format = "ell" // the same, with every row padded to the longest, so that no starts are needed
	COO Format = "coo" // a row, a column and a value for each non-zero
)

// A sparse product is bound by memory, so it reaches only a share of a modelled machine's speed.
const (
	rowShare = 0.2  // CSR and ELL read 12 bytes for each multiply-add
	cooShare = 0.15 // and COO reads 16
)

// Slots returns how many entries the format stores for a matrix, padding included.
func (f Format) Slots(s Shape) int {
	if f == ELL {
		return s.Rows * s.Longest
	}
	return s.Nonzeros
}

// Bytes returns the size of a matrix in the format, with 4-byte indices and 8-byte values.
func (f Format) Bytes(s Shape) int {
	switch f {
	case ELL:
		return 12 * f.Slots(s)
	case COO:
		return 16 * s.Nonzeros
	}
	return 12*s.Nonzeros + 4*(s.Rows+1)
}

// Cost returns what a model charges for a product, in flops at full speed. Each slot is a
// multiply-add, and each row costs as much as one more.
func (f Format) Cost(s Shape) float64 {
	share := rowShare
	if f == COO {
		share = cooShare
	}
	return float64(2*(f.Slots(s)+s.Rows)) / share
}

// multiplier sets y to the product with x of len(y) rows, from the given one.
type multiplier interface {
	Multiply(y []float64, first int, x []float64)
}

// stored is some rows of A in a format.
type stored struct {
	multiplier
	format  Format
	starts  []int32 // as in CSR, to count work by
	longest int     // the longest row of the whole of A
}

func (f Format) store(a matrix.CSR, longest int) stored {
	s := stored{format: f, starts: a.Starts, longest: longest}
	switch f {
	case ELL:
		s.multiplier = padded(a, longest)
	case COO:
		s.multiplier = listed(a)
	default:
		s.multiplier = kernel.NewCSR(a.Starts, a.Columns, a.Values, a.Cols)
	}
	return s
}

func (s stored) shape(first, end int) Shape {
	return Shape{Rows: end - first, Nonzeros: int(s.starts[end] - s.starts[first]), Longest: s.longest}
}

// compute sets the rows of y from first up to end, and declares the work.
func (s stored) compute(comm *mpi.Comm, y, x []float64, first, end int) {
	comm.Compute("multiply", func() mpi.Work {
		s.Multiply(y[first:end], first, x)
		rows := s.shape(first, end)
		return mpi.Work{Flops: float64(2 * rows.Nonzeros), Cost: s.format.Cost(rows), Label: "y = A·x"}
	})
}

// padded lays the rows out as ELL. The padding is a zero in column 0, which changes no sum.
// It shares CSR's kernel, so that their times differ by the padding alone.
func padded(a matrix.CSR, width int) kernel.CSR {
	starts := make([]int32, a.Rows+1)
	columns, values := make([]int32, a.Rows*width), make([]float64, a.Rows*width)
	for i := range a.Rows {
		rowColumns, rowValues := a.Row(i)
		copy(columns[i*width:], rowColumns)
		copy(values[i*width:], rowValues)
		starts[i+1] = int32((i + 1) * width)
	}
	return kernel.NewCSR(starts, columns, values, a.Cols)
}

// coordinates is COO, sorted by row and then by column.
type coordinates struct {
	rows, columns []int32
	values        []float64
}

func listed(a matrix.CSR) coordinates {
	rows := make([]int32, a.Nonzeros())
	for i := range a.Rows {
		for k := a.Starts[i]; k < a.Starts[i+1]; k++ {
			rows[k] = int32(i)
		}
	}
	return coordinates{rows, a.Columns, a.Values}
}

func (a coordinates) Multiply(y []float64, first int, x []float64) {
	from, _ := slices.BinarySearch(a.rows, int32(first))
	to, _ := slices.BinarySearch(a.rows, int32(first+len(y)))

	clear(y)
	for k := from; k < to; k++ {
		y[int(a.rows[k])-first] += float64(a.values[k] * x[a.columns[k]])
	}
}
