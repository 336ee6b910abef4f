package kernel

// addTilesGo is the micro-kernel. It adds a packed strip times a packed block to the height×width
// matrix c, one tile at a time. The height is at most mr, and the width is a multiple of nr.
func addTilesGo(c []float64, ldc, height, width, depth int, strip, block []float64) {
	for j := 0; j < width; j += nr {
		panel := block[j*depth:][:depth*nr]
		for i := range height {
			addTileRow((*[nr]float64)(c[i*ldc+j:]), strip[i*lanes:], panel)
		}
	}
}

// addTileRow adds one row of a strip times a panel to one row of a tile.
// Without SIMD, more rows at once would not fit in the registers.
func addTileRow(c *[nr]float64, strip, panel []float64) {
	c0, c1, c2, c3 := c[0], c[1], c[2], c[3]
	for p := 0; p < len(panel)-(nr-1); p += nr {
		a := strip[p*lanes]
		c0 += float64(a * panel[p])
		c1 += float64(a * panel[p+1])
		c2 += float64(a * panel[p+2])
		c3 += float64(a * panel[p+3])
	}
	c[0], c[1], c[2], c[3] = c0, c1, c2, c3
}
