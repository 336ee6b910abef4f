package kernel

import (
	"encoding/binary"
	"math"
	"testing"
)

func TestBytesSharesMemory(t *testing.T) {
	x := []float64{1, 2}
	binary.NativeEndian.PutUint64(Bytes(x)[8:], math.Float64bits(5))
	checkSameBits(t, x, []float64{1, 5})

	if len(Bytes(x)) != 16 || len(Bytes(nil)) != 0 {
		t.Error("want 8 bytes for each entry")
	}
}
