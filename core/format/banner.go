package format

import (
	"bytes"
	"regexp"
	"strings"

	"ranklab/core/input"
)

const (
	usualBanner  = "%%MatrixMarket matrix coordinate real general"
	bannerAdvice = `Write it like "` + usualBanner + `"`
)

// A banner is the first line of a Matrix Market file, which says how to read the rest.
// The format is described at https://math.nist.gov/MatrixMarket/formats.html.
type banner struct {
	array   bool // values are listed column by column, without coordinates
	pattern bool // coordinates are listed without values

	// mirror is the factor from A(i,j) to A(j,i) if the file holds one triangle: 1 for a symmetric
	// matrix and -1 for a skew-symmetric one. It is 0 for a general matrix.
	mirror float64
}

var bannerStart = regexp.MustCompile(`^(?i)\s*(%%\s*MatrixMarket\b|%MatrixMarket\b|%?\s*MatrixMarket\s+matrix\b)`)

// findBanner moves to the banner, if there is one before the first line of content.
func findBanner(text *lines) bool {
	for text.next() {
		if bannerStart.Match(text.text) {
			return true
		}
		if isContent(text.text) {
			break
		}
	}
	return false
}

// parseBanner reads the current line, which findBanner found.
func parseBanner(text *lines) (banner, error) {
	words := bytes.Fields(bytes.TrimLeft(text.text, "% \t"))
	if len(words) < 5 {
		return banner{}, cell{line: text.number}.refuse(
			"the banner "+input.Quote(string(text.text))+" is incomplete", bannerAdvice)
	}

	var b banner
	for k, allowed := range [][]string{
		{"matrix"},
		{"coordinate", "array"},
		{"real", "integer", "pattern", "double", "unsigned-integer", "complex"},
		{"general", "symmetric", "skew-symmetric", "hermitian"},
	} {
		c := cell{text.number, k + 2, words[k+1]}
		word := strings.ToLower(string(c.text))
		if nearest := input.Nearest(word, allowed); nearest != word {
			return banner{}, c.refuse("the banner has the unknown word "+c.quoted(),
				"The nearest that fits there is "+input.Quote(nearest))
		}

		switch word {
		case "array":
			b.array = true
		case "pattern":
			if b.array {
				return banner{}, c.refuse("an array cannot be a pattern", bannerAdvice)
			}
			b.pattern = true
		case "complex":
			return banner{}, c.refuse("the matrix is complex", "Use a real matrix")
		case "symmetric", "hermitian": // the same thing for real entries
			b.mirror = 1
		case "skew-symmetric":
			b.mirror = -1
		}
	}
	return b, nil
}

// checkBannerless refuses a Matrix Market body that has lost its banner: read as a table it would
// give a wrong matrix, and nothing else says whether it holds one triangle or both.
func checkBannerless(src source) (notes []string, err error) {
	text := src.lines()
	if !text.nextContent() {
		return nil, text.err()
	}
	refusal := &input.Error{
		Line:  text.number,
		Cause: "the file looks like Matrix Market, but has no banner above " + input.Quote(string(text.text)),
		Advice: `Add the line "` + usualBanner + `" at the top, with "symmetric" for "general" if only ` +
			"one triangle is stored. If it is a table, save it as .csv, with commas between the cells",
	}
	if extension(src.name) == ".mtx" {
		return nil, refusal
	}

	switch entries := countMarketBody(text); {
	case entries < 2:
		return nil, nil
	case entries == 2: // far more likely a 3 × 3 table
		return []string{"taken as a table, not as Matrix Market without a banner"}, nil
	}
	return nil, refusal
}

// countMarketBody returns the number of entries if the text, from the current line on, is a size
// line and just the entries that it promises. Otherwise it returns 0.
func countMarketBody(text *lines) int {
	cutter := cutter{separator: spaces}
	cells := cutter.cut(text.text)
	array := len(cells) == 2
	size, err := parseSize(row{text.number, cells}, banner{array: array})
	if err != nil {
		return 0
	}

	count := 0
	for ; text.nextContent(); count++ {
		r := row{text.number, cutter.cut(text.text)}
		if array != (len(r.cells) == 1) || len(r.cells) > 4 { // a complex entry has four fields
			return 0
		}
		if !array {
			if _, _, err := size.position(r); err != nil {
				return 0
			}
		}
	}

	if count != size.entries {
		return 0
	}
	return count
}
