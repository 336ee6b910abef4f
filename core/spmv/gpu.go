package spmv

import (
	"cmp"
	_ "embed" // for the shader
	"errors"
	"math"

	"ranklab/core/gpu"
	"ranklab/core/kernel"
	"ranklab/core/matrix"
)

//go:embed csr.wgsl
var shader string

// groupSize and the bindings are those of the shader.
const groupSize = 128

const (
	bindStarts = iota
	bindColumns
	bindValues
	bindX
	bindY
)

// MaxSide is the most rows or columns. One dispatch has threads for more.
const MaxSide = min(5_000_000, groupSize*gpu.MaxGroups)

// GPUResult is a product in 32-bit floats.
type GPUResult struct {
	Y           []float64
	Upload      float64 // seconds to send A, once
	Resident    Timing  // of a product whose x and y stay on the GPU
	Transferred Timing  // and of one that sends x and fetches y
}

// OnGPU times the product on a GPU. Its error is a clause that says why that could not be done.
func (s Stopwatch) OnGPU(device gpu.Device, a matrix.CSR, x []float64) (*GPUResult, error) {
	if !fitsFloat32(a, x) {
		return nil, errors.New("the numbers are too large for 32-bit floats")
	}
	values, x32, y32 := convert[float32](a.Values), convert[float32](x), make([]float32, a.Rows)

	program, err := device.Load(shader, 4*len(a.Starts), 4*len(a.Columns), 4*len(values), 4*len(x32), 4*len(y32))
	if err != nil {
		return nil, err
	}
	defer program.Release()

	var result GPUResult
	result.Upload = timeBatch(wallClock(), 1, func() {
		program.Write(bindStarts, kernel.CSRBytes(a.Starts))
		program.Write(bindColumns, kernel.CSRBytes(a.Columns))
		program.Write(bindValues, kernel.CSRBytes(values))
		err = program.Wait()
	})

	groups := (a.Rows + groupSize - 1) / groupSize
	result.Transferred = s.measure(func() {
		program.Write(bindX, kernel.CSRBytes(x32))
		program.Dispatch(groups)
		err = cmp.Or(err, program.Read(bindY, kernel.CSRBytes(y32)))
	})
	result.Resident = s.measure(func() {
		program.Dispatch(groups)
		err = cmp.Or(err, program.Wait())
	})

	result.Y = convert[float64](y32)
	return &result, err
}

func convert[To, From float32 | float64](x []From) []To {
	converted := make([]To, len(x))
	for i := range x {
		converted[i] = To(x[i])
	}
	return converted
}

// fitsFloat32 reports whether every factor and partial sum is well within range.
func fitsFloat32(a matrix.CSR, x []float64) bool {
	for i := range a.Rows {
		if terms, factors := magnitudes(a, x, i); max(terms, factors) > math.MaxFloat32/4 {
			return false
		}
	}
	return true
}

// magnitudes returns Σ|a||x| and Σ(|a| + |x|) over a row's non-zeros.
func magnitudes(a matrix.CSR, x []float64, row int) (terms, factors float64) {
	columns, values := a.Row(row)
	for k, j := range columns {
		terms += math.Abs(values[k] * x[j])
		factors += math.Abs(values[k]) + math.Abs(x[j])
	}
	return terms, factors
}

// Float32Rounding allows each row the error of its dot product in 32-bit floats. Each of k terms
// is rounded at most k+2 times, which bounds the error by ((1+ε)^(k+2) − 1)·Σ|a||x|. WGSL may round
// either way, so ε is a whole unit in the last place, and may flush the smallest numbers to zero.
func Float32Rounding(a matrix.CSR, x []float64) func(row int) float64 {
	const epsilon, smallest = 0x1p-23, 0x1p-126

	return func(row int) float64 {
		k := float64(a.Starts[row+1] - a.Starts[row])
		terms, factors := magnitudes(a, x, row)
		return math.Expm1((k+2)*epsilon)*terms + 2*smallest*(k+factors)
	}
}
