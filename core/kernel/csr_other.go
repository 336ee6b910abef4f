//go:build !wasm

package kernel

func csrRows(y []float64, starts, columns []int32, values, x []float64) {
	csrRowsGo(y, starts, columns, values, x)
}
