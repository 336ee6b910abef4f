package kernel

import "math"

// Axpy adds alpha·x to y. The slice x must be at least as long as y.
func Axpy(alpha float64, x, y []float64) { Combine(y, y, alpha, x) }

// Combine sets dst to x + alpha·y. The slices x and y must be at least as long as dst.
// Either may start where dst does, but must not overlap it in any other way.
func Combine(dst, x []float64, alpha float64, y []float64) {
	if len(x) < len(dst) || len(y) < len(dst) {
		panic("kernel: a vector is shorter than the result")
	}
	combine(dst, x, alpha, y)
}

// Divide divides each entry of x by d.
func Divide(x []float64, d float64) { divide(x, d) }

// ArgMaxAbs returns the index of the first entry of greatest magnitude, or 0 if x is empty.
// A NaN is neither greater nor less than anything, so it is chosen only if it comes first.
func ArgMaxAbs(x []float64) int {
	if len(x) == 0 {
		return 0
	}
	return argMaxAbs(x)
}

func combineGo(dst, x []float64, alpha float64, y []float64) {
	x, y = x[:len(dst)], y[:len(dst)]
	for i := range dst {
		dst[i] = x[i] + float64(alpha*y[i])
	}
}

func divideGo(x []float64, d float64) {
	for i := range x {
		x[i] /= d
	}
}

func argMaxAbsGo(x []float64) int {
	best, greatest := 0, math.Abs(x[0])
	for i, v := range x {
		if math.Abs(v) > greatest {
			best, greatest = i, math.Abs(v)
		}
	}
	return best
}
