package kernel

// csrRows is in assembly, and keeps the contract of csrRowsGo.
//
//go:noescape
func csrRows(y []float64, starts, columns []int32, values, x []float64)
