package lab

import (
	"math"
	"math/big"

	"ranklab/core/matrix"
)

// Preview shows a matrix in small.
type Preview struct {
	Param string `json:"param"` // the input that it shows, or "" for a result
	Text  string `json:"text"`  // what was understood
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`

	Corner [][]string `json:"corner"` // the first few entries

	// Shades has a cell for each patch of the matrix: the sign of the patch's largest entry, times
	// that entry's place from 0 to 1 on a logarithmic scale. It is 0 for a patch of zeros.
	Shades [][]float64 `json:"shades"`
}

// detail is the greatest side of a preview's corner and of its shades, and the digits of an entry.
type detail struct{ corner, shades, digits int }

var (
	inputDetail  = detail{corner: 4, shades: 48, digits: 3}
	resultDetail = detail{corner: 8, shades: 128, digits: 7}
)

// previewBlock previews the matrix that is b times 2^exponent.
func previewBlock(b matrix.Block, exponent int, d detail) Preview {
	return previewEntries(b.Rows, b.Cols, func(yield func(i, j int, x float64)) {
		for i := range b.Rows {
			for j, x := range b.Row(i) {
				yield(i, j, x)
			}
		}
	}, exponent, d)
}

func previewEntries(rows, cols int, entries func(func(i, j int, x float64)), exponent int, d detail) Preview {
	corner := matrix.New(min(rows, d.corner), min(cols, d.corner))
	patches := matrix.New(min(rows, d.shades), min(cols, d.shades))

	entries(func(i, j int, x float64) {
		if i < corner.Rows && j < corner.Cols {
			corner.Set(i, j, x)
		}
		if patch := &patches.Data[i*patches.Rows/rows*patches.Cols+j*patches.Cols/cols]; math.Abs(x) > math.Abs(*patch) {
			*patch = x
		}
	})

	preview := Preview{Rows: rows, Cols: cols, Shades: shade(patches), Corner: make([][]string, corner.Rows)}
	for i := range corner.Rows {
		for _, x := range corner.Row(i) {
			preview.Corner[i] = append(preview.Corner[i], spellScaled(x, exponent, d.digits))
		}
	}
	return preview
}

func spellScaled(x float64, exponent, digits int) string {
	if x == 0 {
		return "0"
	}
	value := big.NewFloat(x)
	return value.SetMantExp(value, exponent).Text('g', digits)
}

func shade(patches matrix.Block) [][]float64 {
	const faintest = 0.25 // so that no entry looks like a zero

	least, greatest := math.Inf(1), math.Inf(-1)
	for _, x := range patches.Data {
		if x != 0 {
			least, greatest = min(least, math.Log(math.Abs(x))), max(greatest, math.Log(math.Abs(x)))
		}
	}

	shades := make([][]float64, patches.Rows)
	for i := range shades {
		shades[i] = make([]float64, patches.Cols)
		for j, x := range patches.Row(i) {
			depth := 1.0
			if least < greatest {
				depth -= (1 - faintest) * (greatest - math.Log(math.Abs(x))) / (greatest - least)
			}
			if x != 0 {
				shades[i][j] = math.Copysign(math.Round(100*depth)/100, x)
			}
		}
	}
	return shades
}
