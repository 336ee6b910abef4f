package kernel

// packRows is how many rows of B are packed together. More would evict each other from the cache
// when the stride is a power of two; fewer would write only part of each cache line.
const packRows = 8

// packBlock copies the depth×width matrix b into dst as panels of nr columns, one after another and
// each row-major: the order in which addTiles reads them. The last panel is padded with zeros.
func packBlock(dst, b []float64, ldb, depth, width int) {
	whole := width / nr * nr
	if whole > 0 {
		for l := 0; l < depth; l += packRows {
			packPanels(dst[l*nr:], depth, b[l*ldb:], ldb, min(packRows, depth-l), whole)
		}
	}

	if rest := width - whole; rest > 0 {
		last := dst[whole*depth:][:depth*nr]
		clear(last)
		copyNarrow(last, nr, b[whole:], ldb, depth, rest)
	}
}

// packPanelsGo deals the rows×width matrix b out to panels that are depth rows deep.
// The width is a multiple of nr.
func packPanelsGo(dst []float64, depth int, b []float64, ldb, rows, width int) {
	for j := 0; j < width; j += nr {
		for l := range rows {
			*(*[nr]float64)(dst[j*depth+l*nr:]) = [nr]float64(b[l*ldb+j:])
		}
	}
}

// packStripGo copies alpha times the height×depth matrix a into dst, column by column. Each entry
// fills every lane of a register, ready to multiply a row of B. A strip lower than mr repeats its last row.
func packStripGo(dst, a []float64, lda, height, depth int, alpha float64) {
	for i := range mr {
		for l, v := range a[min(i, height-1)*lda:][:depth] {
			*(*[lanes]float64)(dst[(l*mr+i)*lanes:]) = [lanes]float64{alpha * v, alpha * v}
		}
	}
}

// copyNarrow copies a matrix whose rows are too short to be worth a call of copy each.
func copyNarrow(dst []float64, dstStride int, src []float64, srcStride, rows, cols int) {
	for j := range cols {
		for i := range rows {
			dst[i*dstStride+j] = src[i*srcStride+j]
		}
	}
}
