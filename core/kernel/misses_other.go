//go:build !wasm

package kernel

func scanMissGroups(points []float64, n int, w []float64, count, enough int) (misses, scanned int) {
	return scanMissGroupsGo(points, n, w, count, enough)
}
