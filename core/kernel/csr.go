package kernel

import "unsafe"

// CSR is a matrix in compressed sparse rows whose indices are known to be in bounds. Checking them
// costs as much as a product, so it is done once. The arrays must not change afterwards.
type CSR struct {
	starts, columns []int32
	values          []float64
	width           int
}

// NewCSR checks a matrix of the given width, whose row i is entries starts[i] up to starts[i+1].
func NewCSR(starts, columns []int32, values []float64, width int) CSR {
	last := int32(0)
	for _, start := range starts {
		if start < last || int(start) > min(len(columns), len(values)) {
			panic("kernel: a row starts outside the entries")
		}
		last = start
	}
	for _, j := range columns {
		if j < 0 || int(j) >= width {
			panic("kernel: a column is outside the matrix")
		}
	}
	return CSR{starts, columns, values, width}
}

// Multiply sets y to the product with x of len(y) rows, from the given one. Each row has one
// accumulator, and adds its terms in the order in which they are stored.
func (a CSR) Multiply(y []float64, first int, x []float64) {
	const strip = 256 // rows to a call, since a browser optimises a function only between calls

	if len(x) < a.width || first < 0 || first+len(y) >= len(a.starts) {
		panic("kernel: a vector does not fit the matrix")
	}
	for i := 0; i < len(y); i += strip {
		csrRows(y[i:min(i+strip, len(y))], a.starts[first+i:], a.columns, a.values, x)
	}
}

func csrRowsGo(y []float64, starts, columns []int32, values, x []float64) {
	for i := range y {
		row := values[starts[i]:starts[i+1]]
		sum := 0.0
		for k, j := range columns[starts[i]:starts[i+1]] {
			sum += float64(row[k] * x[j])
		}
		y[i] = sum
	}
}

// CSRBytes returns the memory of an array of indices or of 32-bit values, shared.
func CSRBytes[T int32 | float32](x []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(x))), 4*len(x))
}
