package lab

import (
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/matrix"
	"ranklab/core/trace"
)

// Outcome is everything that a run gives.
type Outcome struct {
	Report  Report
	Summary Summary
	Trace   *trace.Trace

	Product *Product          // the matrix that the run made, if any
	Texts   []Text            // the text files that it made
	Own     map[string]any    // the figures that only this lab has, by the name of their view
	Bulk    map[string][]byte // arrays of those figures that are too large for JSON

	savedPreview *Preview // of the product, in a saved report, which may lack the product itself
}

// Text is a file that a run made.
type Text struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Save writes the main thing that the run made, as the named file.
func (o *Outcome) Save(w io.Writer, name string) error {
	switch {
	case o.Product != nil:
		return o.Product.Save(w, name)
	case len(o.Texts) > 0:
		// Of several texts, the name's extension chooses one.
		i := slices.IndexFunc(o.Texts, func(t Text) bool { return strings.EqualFold(path.Ext(t.Name), path.Ext(name)) })
		_, err := io.WriteString(w, o.Texts[max(i, 0)].Text)
		return err
	}
	return fmt.Errorf("%s was not written: this run made nothing to save", name)
}

// Summary is the outcome in words, the same on the page and on the command line.
type Summary struct {
	Answer  string   `json:"answer"`  // "det(A⁴) = 3.17 × 10¹⁸²⁴"
	Checked bool     `json:"checked"` // the answer passed an independent check
	Time    string   `json:"time"`    // "0.21 s"
	Timing  string   `json:"timing"`  // "measured"
	Machine string   `json:"machine"` // "4 ranks"
	Lesson  string   `json:"lesson"`  // one sentence on where the time went
	Caveats []string `json:"caveats"` // reasons to doubt the times
	Facts   []Fact   `json:"facts"`

	// Table is for the command line, in place of a view. Its first row is the header.
	Table [][]string `json:"-"`
}

// Fact is one labelled figure.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

func (s *Summary) state(label, format string, args ...any) {
	s.Facts = append(s.Facts, Fact{label, fmt.Sprintf(format, args...)})
}

func stateTraffic(o *Outcome) {
	traffic := o.Report.Traffic
	o.Summary.state("Traffic", "%s in %s", size(float64(traffic.Bytes)), Counted(int(traffic.Messages), "message"))
}

// Product is the main thing that a run made: Matrix times 2^Exponent.
type Product struct {
	Matrix   matrix.Block
	Exponent int
}

// CheckSaveName refuses the name of a file that the lab's product cannot be saved as.
func (l Lab) CheckSaveName(name string) error {
	if l.checkSaveName == nil {
		return nil
	}
	return l.checkSaveName(name)
}

// Save writes the product in the format that the name's extension asks for.
func (p *Product) Save(w io.Writer, name string) error {
	m := p.Matrix
	if greatest := m.MaxAbs(); p.Exponent != 0 && greatest > 0 {
		if size := math.Ldexp(greatest, p.Exponent); math.IsInf(size, 0) || size < 0x1p-1022 {
			return &input.Error{
				File:   name,
				Cause:  fmt.Sprintf("the result's largest entry is %s, which a file of 64-bit floats cannot hold", spellScaled(greatest, p.Exponent, 3)),
				Advice: "Use a lower power, or scale the matrix",
			}
		}
		m = m.Clone()
		m.Shift(p.Exponent)
	}
	return format.WriteMatrix(w, name, m)
}
