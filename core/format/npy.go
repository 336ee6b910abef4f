package format

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"codeberg.org/sbinet/npyio/npy"

	"ranklab/core/input"
)

const npyMagic = "\x93NUMPY"

var errNpyHeader = errors.New("its .npy header cannot be read")

// readNpy reads a NumPy array of one or two dimensions. One dimension gives a column.
func readNpy(src source, maxSide int) (*Matrix, error) {
	r, err := openNpy(src)
	if err != nil {
		return nil, err
	}
	descr := r.Header.Descr

	m := &Matrix{Cols: 1}
	switch len(descr.Shape) {
	case 1:
		m.Rows, m.Notes = descr.Shape[0], []string{"1-D array taken as a column"}
	case 2:
		m.Rows, m.Cols = descr.Shape[0], descr.Shape[1]
	default:
		return nil, &input.Error{
			Cause:  fmt.Sprintf("the array has %d dimensions", len(descr.Shape)),
			Advice: "Save an array of one or two",
		}
	}
	if err := checkDense(0, m.Rows, m.Cols, maxSide); err != nil {
		return nil, err
	}

	read, err := npyReader(r)
	if err != nil {
		return nil, err
	}
	if m.Rows*m.Cols > src.size {
		return nil, io.ErrUnexpectedEOF
	}

	m.dense = make([]float64, m.Rows*m.Cols)
	return m, m.fill(read, descr.Fortran)
}

// openNpy reads the header. npyio trusts it: it allocates whatever length is declared, and panics
// on a malformed dictionary.
func openNpy(src source) (r *npy.Reader, err error) {
	const versionAt, lengthAt, longest = 6, 8, 1 << 16
	if len(src.start) < lengthAt+4 ||
		(src.start[versionAt] > 1 && binary.LittleEndian.Uint32(src.start[lengthAt:]) > longest) {
		return nil, errNpyHeader
	}

	content, err := src.open()
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil {
			r, err = nil, errNpyHeader
		}
	}()
	return npy.NewReader(bufio.NewReader(content))
}

// fill reads m's entries a batch at a time, so that no second copy of them is held.
func (m *Matrix) fill(read func([]float64) error, byColumns bool) error {
	const batchSize = 1 << 14
	buffer := make([]float64, min(batchSize, len(m.dense)))

	for done := 0; done < len(m.dense); done += batchSize {
		batch := buffer[:min(batchSize, len(m.dense)-done)]
		if err := read(batch); err != nil {
			return err
		}

		for k, x := range batch {
			at := done + k
			if byColumns {
				at = at%m.Rows*m.Cols + at/m.Rows
			}
			if math.IsInf(x, 0) || math.IsNaN(x) {
				return &input.Error{
					Cause:  fmt.Sprintf("entry [%d, %d] is %v, not a finite number", at/m.Cols, at%m.Cols, x),
					Advice: "Replace every inf and NaN with a number",
				}
			}
			m.dense[at] = x
		}
	}
	return nil
}

// npyReader returns a function that fills a slice with the array's next values, as float64.
func npyReader(r *npy.Reader) (func([]float64) error, error) {
	dtype := r.Header.Descr.Type
	kind := npyType.FindStringSubmatch(dtype)
	if kind == nil {
		kind = []string{"", ""}
	}

	switch kind[1] {
	case "f8":
		return func(out []float64) error { return r.Read(&out) }, nil
	case "f4":
		return converting(r, widen[float32]), nil
	case "f2": // npyio has no slices of these, so it is asked for their bits
		r.Header.Descr.Type = strings.Replace(dtype, "f2", "u2", 1)
		return converting(r, halfToFloat), nil
	case "i8":
		return converting(r, widen[int64]), nil
	case "i4":
		return converting(r, widen[int32]), nil
	case "i2":
		return converting(r, widen[int16]), nil
	case "i1":
		return converting(r, widen[int8]), nil
	case "u8":
		return converting(r, widen[uint64]), nil
	case "u4":
		return converting(r, widen[uint32]), nil
	case "u2":
		return converting(r, widen[uint16]), nil
	case "u1", "b1": // a bool is a byte, 0 or 1
		r.Header.Descr.Type = "'|u1'"
		return converting(r, widen[uint8]), nil
	case "c8", "c16", "c32":
		return nil, &input.Error{Cause: "the array is complex", Advice: "Use a real matrix"}
	}
	return nil, &input.Error{
		Cause:  "the array has dtype " + input.Quote(strings.Trim(dtype, "'")) + ", which cannot be read",
		Advice: "Convert it with astype(float) before saving it",
	}
}

// npyType matches a plain dtype, such as '<f8', and captures its kind and size.
var npyType = regexp.MustCompile(`^'[<>|=]?([a-z]\d+)'$`)

func converting[T any](r *npy.Reader, convert func(T) float64) func([]float64) error {
	var stored []T
	return func(out []float64) error {
		stored = slices.Grow(stored[:0], len(out))[:len(out)]
		err := r.Read(&stored)
		for k, x := range stored {
			out[k] = convert(x)
		}
		return err
	}
}

func widen[T float32 | int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64](x T) float64 {
	return float64(x)
}

// halfToFloat decodes IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction.
func halfToFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&0x1f), float64(bits&0x3ff)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 0x1f:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	}
	return math.NaN()
}
