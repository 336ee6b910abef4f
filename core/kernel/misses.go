package kernel

// The perceptron's points lie a coordinate to a row, so that neighbouring points can be classified
// together. For K+1 weights there are K rows of coordinates and then one of labels, each of n entries.
// A point is missed if f = W·(x, 1), summed from index 0, has f ≥ 0 while its label is −1, or the reverse.

// missGroup is how many points the assembly classifies at a time.
const missGroup = 8

// CountMisses counts the points from start up to end that w misses.
func CountMisses(points []float64, n int, w []float64, start, end int) int {
	checkMissRange(points, n, w, start, end)

	misses, scanned := scanMissGroups(points[start:], n, w, end-start, end-start+1)
	for i := start + scanned; i < end; i++ {
		if IsMiss(points, n, w, i) {
			misses++
		}
	}
	return misses
}

// FirstMiss returns the first point from start up to end that w misses, or end if there is none.
func FirstMiss(points []float64, n int, w []float64, start, end int) int {
	checkMissRange(points, n, w, start, end)

	misses, scanned := scanMissGroups(points[start:], n, w, end-start, 1)
	i := start + scanned
	if misses > 0 {
		i -= missGroup
	}
	for i < end && !IsMiss(points, n, w, i) {
		i++
	}
	return i
}

// IsMiss reports whether w misses point i.
func IsMiss(points []float64, n int, w []float64, i int) bool {
	k, f := len(w)-1, 0.0
	for j, weight := range w[:k] {
		f += float64(weight * points[j*n+i])
	}
	return (f+w[k] >= 0) != (points[k*n+i] >= 0)
}

func checkMissRange(points []float64, n int, w []float64, start, end int) {
	if len(w) == 0 || start < 0 || start > end || end > n || n > len(points)/len(w) {
		panic("kernel: the points do not fit their slice")
	}
}

// scanMissGroupsGo classifies whole groups among the first count points, until it has seen enough misses.
func scanMissGroupsGo(points []float64, n int, w []float64, count, enough int) (misses, scanned int) {
	k := len(w) - 1
	for ; scanned+missGroup <= count && misses < enough; scanned += missGroup {
		var f [missGroup]float64
		for j, weight := range w[:k] {
			for i, x := range (*[missGroup]float64)(points[j*n+scanned:]) {
				f[i] += float64(weight * x)
			}
		}
		for i, label := range (*[missGroup]float64)(points[k*n+scanned:]) {
			if (f[i]+w[k] >= 0) != (label >= 0) {
				misses++
			}
		}
	}
	return misses, scanned
}
