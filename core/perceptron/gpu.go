package perceptron

import (
	_ "embed" // the shader
	"encoding/binary"
	"math"
	"time"

	"ranklab/core/gpu"
	"ranklab/core/kernel"
)

//go:embed misses.wgsl
var shader string

// The shader's buffers.
const (
	bindQuestion = iota
	bindPoints
	bindTally
	bindDoubtful
)

const (
	word           = 4       // bytes
	pointsPerGroup = 128 * 8 // eight for each thread, to spread the cost of the tree
)

var little = binary.LittleEndian

// GPUUse says what a rank's GPU did.
type GPUUse struct {
	Counts, Uploads             int
	CountSeconds, UploadSeconds float64 // in all
	Rechecked                   int     // points, over all counts
	Err                         error   // why the CPU took over, if it did
}

// A counter counts misses on a GPU, and gets exactly the CPU's count. A nil counter does not work.
type counter struct {
	GPUUse
	program   gpu.Program
	exponents []int // coordinate j was divided by 2^exponents[j]
}

func newCounter(device gpu.Device, n, k int) *counter {
	c := &counter{exponents: make([]int, k+1)}
	c.program, c.Err = device.Load(shader, word*(4+k+1), word*(k+1)*n, word*2, word*n)
	if c.Err == nil {
		// A driver may finish compiling at the first dispatch, which is not the count's cost.
		c.program.Dispatch(1)
		c.Err = c.program.Wait()
	}
	return c
}

func (c *counter) working() bool { return c != nil && c.Err == nil }

func (c *counter) use() GPUUse {
	if c == nil {
		return GPUUse{}
	}
	return c.GPUUse
}

func (c *counter) release() {
	if c.program != nil {
		c.program.Release()
	}
}

// upload copies still points as float32. Each coordinate is scaled below 1 by a power of two, so
// that nothing can overflow.
func (c *counter) upload(p Points) {
	const leastExponent = -1000 // whose reciprocal power is still finite

	start := time.Now()
	data := make([]byte, 0, word*len(p.Data))
	for j := range p.Rows {
		row := p.Row(j)
		if j < p.K {
			_, exponent := math.Frexp(row[kernel.ArgMaxAbs(row)])
			c.exponents[j] = max(exponent, leastExponent)
		}
		scale := math.Ldexp(1, -c.exponents[j])
		for _, x := range row {
			data = appendFloat32(data, x*scale)
		}
	}

	c.program.Write(bindPoints, data)
	c.Err = c.program.Wait()
	c.Uploads++
	c.UploadSeconds += time.Since(start).Seconds()
}

// question scales W to match the points, and below 1, and gives the margin within which the sign
// of the shader's f may not be that of the CPU's.
//
// Let u = 2⁻²³, since WGSL may round either way. A term of f is rounded at most K+3 times: its two
// factors, their product, and K sums in any order. So f errs by at most γ·S, where S = Σ|w·x| and
// γ = (K+3)u / (1 − (K+3)u) (Higham, Accuracy and Stability of Numerical Algorithms, 3.1). The
// shader's own S is at least (1−γ)·S, and the CPU's error is 2⁻³⁰ of the GPU's. Taking 2(K+3)u
// covers all that while (K+3)u ≤ 1/8, or for a million dimensions.
//
// Underflow adds at most 2⁻¹²⁶ four times a term on the GPU, and 2⁻¹⁰⁷⁴ before scaling on the CPU.
func (c *counter) question(n int, w []float64) []byte {
	top := math.MinInt32
	for j, weight := range w {
		if _, exponent := math.Frexp(weight); weight != 0 {
			top = max(top, exponent+c.exponents[j])
		}
	}
	k, terms := len(w)-1, float64(len(w))

	data := little.AppendUint32(little.AppendUint32(nil, uint32(n)), uint32(k))
	data = appendFloat32(data, 2*float64(k+3)*0x1p-23)
	data = appendFloat32(data, terms*(0x1p-123+math.Ldexp(1, min(0, -1073-top))))
	for j, weight := range w {
		data = appendFloat32(data, math.Ldexp(weight, c.exponents[j]-top))
	}
	return data
}

// count returns the misses among the uploaded points. If the GPU fails, the CPU counts.
func (c *counter) count(p Points, w []float64) int {
	start, n := time.Now(), p.N()

	tally := make([]byte, 2*word)
	c.program.Write(bindQuestion, c.question(n, w))
	c.program.Write(bindTally, tally)
	c.program.Dispatch(min(gpu.MaxGroups, (n+pointsPerGroup-1)/pointsPerGroup))
	c.Err = c.program.Read(bindTally, tally)

	misses, doubtful := int(little.Uint32(tally)), make([]byte, word*int(little.Uint32(tally[word:])))
	if c.Err == nil && len(doubtful) > 0 {
		c.Err = c.program.Read(bindDoubtful, doubtful)
	}
	if c.Err != nil {
		return kernel.CountMisses(p.Data, n, w, 0, n)
	}

	for at := 0; at < len(doubtful); at += word {
		if kernel.IsMiss(p.Data, n, w, int(little.Uint32(doubtful[at:]))) {
			misses++
		}
	}
	c.Counts++
	c.Rechecked += len(doubtful) / word
	c.CountSeconds += time.Since(start).Seconds()
	return misses
}

func appendFloat32(data []byte, x float64) []byte {
	return little.AppendUint32(data, math.Float32bits(float32(x)))
}
