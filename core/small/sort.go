// Package small stands in for library calls that would add much to the download. Each saves tens of
// kilobytes of gzipped wasm.
package small

import "sort"

// Sort is slices.SortStableFunc for lists on which little time is spent, and returns its argument.
// The library's is compiled afresh for each type of element.
func Sort[T any](list []T, compare func(a, b T) int) []T {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
	return list
}
