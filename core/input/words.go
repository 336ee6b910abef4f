package input

import (
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the valid word that takes the fewest edits to reach from a mistyped one.
func Nearest(typed string, valid []string) string {
	const longest = 64 // edit distance is quadratic, and no valid word is longer
	typed = strings.ToLower(typed[:min(len(typed), longest)])

	nearest, fewest := "", 0
	for i, word := range valid {
		if edits := levenshtein.ComputeDistance(typed, word); i == 0 || edits < fewest {
			nearest, fewest = word, edits
		}
	}
	return nearest
}

// Count writes a whole number for a message, with commas between the thousands.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
