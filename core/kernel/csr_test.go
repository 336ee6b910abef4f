package kernel

import (
	"testing"

	"pgregory.net/rapid"
)

func TestCSRMatchesItsTwinAndWritesOnlyY(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		starts := []int32{0}
		for _, length := range rapid.SliceOfN(rapid.Int32Range(0, 19), 0, 9).Draw(t, "lengths") {
			starts = append(starts, starts[len(starts)-1]+length)
		}
		rows, entries := len(starts)-1, int(starts[len(starts)-1])
		columns := rapid.SliceOfN(rapid.Int32Range(0, 11), entries, entries).Draw(t, "columns")
		values, x := drawNumbers(t, entries), drawNumbers(t, 12)
		first := rapid.IntRange(0, rows).Draw(t, "first")

		got := drawNumbers(t, rows+2)
		want := append([]float64{}, got...)
		NewCSR(starts, columns, values, len(x)).Multiply(got[1+first:1+rows], first, x)
		csrRowsGo(want[1+first:1+rows], starts[first:], columns, values, x)
		checkSameBits(t, got, want)
	})
}

func TestCSRChecksItsBounds(t *testing.T) {
	one := []float64{1}
	for name, misuse := range map[string]func(){
		"column": func() { NewCSR([]int32{0, 1}, []int32{1}, one, 1) },
		"start":  func() { NewCSR([]int32{0, 2}, []int32{0}, one, 1) },
		"order":  func() { NewCSR([]int32{1, 0}, []int32{0}, one, 1) },
		"x":      func() { NewCSR([]int32{0, 1}, []int32{1}, one, 2).Multiply(one, 0, one) },
		"y":      func() { NewCSR([]int32{0, 1}, []int32{0}, one, 1).Multiply(one, 1, one) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("want a panic")
				}
			}()
			misuse()
		})
	}
}
