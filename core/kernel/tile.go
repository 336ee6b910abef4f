package kernel

// addTilesGo is the micro-kernel. It adds a packed strip times a packed block to the height×width
// matrix c, one tile at a time. The height is at most mr, and the width is a multiple of nr.
func addTilesGo(c []float64, ldc, height, width, depth int, strip, block []float64) {
	for j := 0; j < width; j += nr {
		panel := block[j*depth:][:depth*nr]

		// Without SIMD, the registers hold only two rows of a tile.
		for i := 0; i < height; i += 2 {
			upper := (*[nr]float64)(c[i*ldc+j:])
			lower := (*[nr]float64)(c[min(i+1, height-1)*ldc+j:])
			addHalfTile(upper, lower, strip[i*lanes:], panel)
		}
	}
}

// addHalfTile adds two rows of a strip times a panel to two rows of a tile.
func addHalfTile(upper, lower *[nr]float64, strip, panel []float64) {
	u0, u1, u2, u3 := upper[0], upper[1], upper[2], upper[3]
	l0, l1, l2, l3 := lower[0], lower[1], lower[2], lower[3]

	for p := 0; p <= len(panel)-nr; p += nr {
		b := panel[p : p+nr]

		a := strip[p*lanes]
		u0 += float64(a * b[0])
		u1 += float64(a * b[1])
		u2 += float64(a * b[2])
		u3 += float64(a * b[3])

		a = strip[(p+1)*lanes]
		l0 += float64(a * b[0])
		l1 += float64(a * b[1])
		l2 += float64(a * b[2])
		l3 += float64(a * b[3])
	}

	*upper = [nr]float64{u0, u1, u2, u3}
	*lower = [nr]float64{l0, l1, l2, l3}
}
