package model

// LU factors an N×N matrix in panels of NB rows or columns. Its time is a sum over the panels, since
// a rank's share of what remains shrinks by whole panels. As for the products, p is a square or a
// cube.
type LU struct {
	N, NB     int
	TwoD      bool
	Broadcast bool // panels go down a tree, not round a ring
	Scatter   bool // dealing the matrix is timed
}

// Grid returns how p ranks are arranged: in one column, or as near to square as they can be.
func (f LU) Grid(p int) (rows, cols int) {
	if !f.TwoD {
		return p, 1
	}
	for r := 1; r*r <= p; r++ {
		if p%r == 0 {
			rows = r
		}
	}
	return rows, p / rows
}

// Time is that of the deal if it is timed, the panels, and the reduction of the determinant.
func (f LU) Time(m Machine, p int) (path Path) {
	if p == 1 {
		return compute(f.Work())
	}
	if f.Scatter {
		path = scatter(float64(f.N*f.N), p)
	}

	if f.TwoD {
		rows, cols := f.Grid(p)
		path = path.Then(f.sum(func(side, width int) Path { return f.panel2D(side, width, rows, cols) }))
	} else {
		path = path.Then(m.slower(f.owners(m, p), f.updates(p)))
	}
	return path.Then(message(0).times(floorLog(p)))
}

// sum adds up a path for each panel, given the side that remains and the panel's width.
func (f LU) sum(panel func(side, width int) Path) (path Path) {
	for side := f.N; side > 0; side -= f.NB {
		path = path.Then(panel(side, min(f.NB, side)))
	}
	return path
}

// most is how many of the last side rows lie on the fullest of some ranks.
func (f LU) most(side, ranks int) int {
	round := f.NB * ranks
	return side/round*f.NB + min(f.NB, side%round)
}

// owners is the path through 1D LU that follows the panels from owner to owner. An owner looks
// ahead, so this runs beside the updates.
func (f LU) owners(m Machine, p int) Path {
	return f.sum(func(side, width int) Path {
		panel := float64(width * side)
		factor := compute(float64(3*width*width*side) / 2) // its update by the last panel included

		// Down a tree, the next owner is the last that the root sends to.
		if f.Broadcast {
			return message(float64(ceilLog(p) * width * side)).Then(factor)
		}

		// Round the ring, its card must pass this panel on before it can send its own.
		return message(panel).Then(m.slower(factor, Path{Words: panel}))
	})
}

// updates is the path through 1D LU that follows the ranks which get each panel last. A rank relays
// a panel only between two updates, so every update is followed by a wait.
func (f LU) updates(p int) Path {
	fill, relays := message(float64(min(f.NB, f.N)*f.N)).times(p-2), 1
	if f.Broadcast {
		fill, relays = Path{}, floorLog(p)-1
	}

	return fill.Then(f.sum(func(side, width int) Path {
		update := compute(float64(width * side * f.most(side-width, p)))
		return update.Then(message(float64(relays * width * side)))
	}))
}

// panel2D is the time from one panel to the next. Nothing overlaps, because the next pivot search
// needs every rank of its column.
func (f LU) panel2D(side, width, rows, cols int) Path {
	tall, below, right := f.most(side, rows), f.most(side-width, rows), f.most(side-width, cols)
	l, u := float64(width*tall), float64(width*right)

	// Factor the panel, solve for U12, and update the rest.
	path := compute(float64(width*width*(tall+right))/2 + float64(width*below*right))

	// Each pivot takes an all-reduce, which overlaps the last swap within the panel. Then whole rows change places.
	if rows > 1 {
		search := message(float64(width)).times(width * AllreduceSteps(rows))
		path = path.Then(search, message(float64(width*ceilDiv(f.N, cols)*(rows-1))/float64(rows)))
	}

	// L need only reach the next column of ranks, but U must reach the whole of it.
	if f.Broadcast {
		return path.Then(message(float64(float64(ceilLog(cols))*l)), message(u).times(ceilLog(rows)))
	}
	return path.Then(message(l), message(u).times(rows-1))
}

// AllreduceSteps is the longest chain of messages in recursive doubling. The ranks beyond a power of
// two add one step, and a second if they have partners in both halves of the rest.
func AllreduceSteps(p int) int {
	if core := 1 << floorLog(p); p-core > core/2 {
		return ceilLog(p) + 1
	}
	return ceilLog(p)
}

// Memory is the bytes of the largest share, about n²/p words.
func (f LU) Memory(p int) float64 {
	rows, cols := f.Grid(p)
	return float64(WordBytes * f.most(f.N, rows) * f.most(f.N, cols))
}

// Work is n³/3 multiply-adds.
func (f LU) Work() float64 { return float64(f.N*f.N*f.N) / 3 }
