package format

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Sheet writes rows of text as CSV for a spreadsheet. A cell that would run as a formula there gets
// an apostrophe in front, which keeps it text; numbers are left alone.
func Sheet(rows [][]string) string {
	var text strings.Builder
	out := csv.NewWriter(&text)

	for _, row := range rows {
		row = slices.Clone(row)
		for j, cell := range row {
			row[j] = inert(cell)
		}
		_ = out.Write(row) // a Builder takes every write
	}
	out.Flush()
	return text.String()
}

// inert guards the start of a cell, and also what follows a semicolon or a tab in it, since
// spreadsheets in some locales cut cells there.
func inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err == nil {
		return cell
	}
	return formulaStart.ReplaceAllString(cell, "$1'$2")
}

var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[-=+@])`)
