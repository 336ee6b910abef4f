package spmv

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ranklab/core/matrix"
)

func TestTheCheckCatchesACorruptedResult(t *testing.T) {
	// The second is too large for the dense loop to take every row.
	for _, g := range []Generator{{"random", 60, 0.2, 0, 1}, {"banded", 10_001, 0, 2, 1}} {
		a, x := g.Matrix(), Vector("ramp", g.N, 0)
		result, _ := multiply(t, simulator, everyJob(1)[0], 3, a, x)
		reference, _ := Reference(a, x, 1)
		if maxError, err := Check(result.Y, reference, Exactly); maxError != 0 || err != nil {
			t.Fatalf("a sound result: got %v, %v", maxError, err)
		}

		for _, wrong := range []float64{math.Nextafter(result.Y[41], 0), 0, math.NaN()} {
			y := slices.Clone(result.Y)
			y[41] = wrong
			if _, err := Check(y, reference, Exactly); err == nil || !strings.Contains(err.Error(), "row 42") {
				t.Errorf("with %v in row 42: got %v", wrong, err)
			}
		}
	}
}

func TestFloat32RoundingAllowsRoundingButNotALostTerm(t *testing.T) {
	a, x := Generator{"random", 200, 0.3, 0, 1}.Matrix(), Vector("random", 200, 1)
	reference, _ := Reference(a, x, 1)

	for lost, passes := range []bool{true, false} {
		y := make([]float32, a.Rows)
		for i := range y {
			columns, values := a.Row(i)
			for k, j := range columns[:len(columns)-lost] {
				y[i] += float32(values[k]) * float32(x[j])
			}
		}
		if maxError, err := Check(convert[float64](y), reference, Float32Rounding(a, x)); maxError == 0 || (err == nil) != passes {
			t.Errorf("with %d terms lost: got %v, %v", lost, maxError, err)
		}
	}
}

func TestTheGPUIsNotGivenNumbersThatOverflow(t *testing.T) {
	a := compress(matrix.Of(1, 1, []float64{1e30}))
	if _, err := (Stopwatch{}).OnGPU(nil, a, []float64{1e30}); err == nil {
		t.Error("want a refusal")
	}
}
