package kernel

// scanMissGroups is in assembly, and keeps the contract of scanMissGroupsGo.
//
//go:noescape
func scanMissGroups(points []float64, n int, w []float64, count, enough int) (misses, scanned int)
