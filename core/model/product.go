package model

// Product is a chain of matrix products, by Cannon's algorithm on p = q² ranks or DNS on p = q³.
type Product struct {
	Shape
	DNS     bool
	Kernel  Kernel
	Count   int  // r: k−1 for a power
	Pair    bool // the factors are two matrices, not one
	Scatter bool // handing out the factors and collecting the result are timed
}

// Ranks returns p for a grid or cube of side q.
func (pr Product) Ranks(q int) int {
	if pr.DNS {
		return q * q * q
	}
	return q * q
}

// Side returns q for p ranks.
func (pr Product) Side(p int) int {
	q := 1
	for pr.Ranks(q+1) <= p {
		q++
	}
	return q
}

// Time is that of all the products, with the scatters and the gather if those are timed.
func (pr Product) Time(_ Machine, p int) Path {
	q := pr.Side(p)
	switch {
	case q == 1:
		return compute(pr.Kernel.Ops(pr.Shape)).times(pr.Count)
	case pr.DNS:
		return pr.dns(q).Then(pr.moves(q))
	}
	return pr.cannon(q).Then(pr.moves(q))
}

// cannon is r·q·(tc·K + 2(ts + tw·b²)): the skew and q−1 shifts move each factor q times.
func (pr Product) cannon(q int) Path {
	block := pr.Block(q)
	a, b, _ := block.words()

	round := compute(pr.Kernel.Ops(block)).Then(message(a), message(b))
	return round.times(q * pr.Count)
}

// dns is r·(tc·K + tc·⌈log q⌉·b²/2) and its messages, of ts + tw·b² each. The first product has
// three trees of ⌈log q⌉: two broadcasts and a reduction.
//
// Each later one starts with a move of C. By then the ranks that hold B, which never wait for it,
// run ahead and hide all but about one step of its broadcast, and a tree's ragged last level too.
func (pr Product) dns(q int) Path {
	block := pr.Block(q)
	a, b, c := block.words()

	both := compute(pr.Kernel.Ops(block)).Then(message(c).Then(compute(c / 2)).times(ceilLog(q)))
	first := both.Then(message(a).Then(message(b)).times(ceilLog(q)))
	later := both.Then(message(c), message(a).times(floorLog(q)), message(b))
	return first.Then(later.times(pr.Count - 1))
}

// Scatters counts the factors that are handed out. Cannon lays both out alike, so a power needs one.
func (pr Product) Scatters() int {
	if pr.DNS || pr.Pair {
		return 2
	}
	return 1
}

// moves is the scatters and the gather, each over q² ranks: all of Cannon's, or one plane of DNS's.
func (pr Product) moves(q int) Path {
	if !pr.Scatter {
		return Path{}
	}

	a, b, c := pr.words()
	path := scatter(a, q*q).Then(scatter(c, q*q))
	if pr.Scatters() == 2 {
		path = path.Then(scatter(b, q*q))
	}
	return path
}

// KeepsB reports whether a rank keeps its block of B for the next product, while a copy travels.
func (pr Product) KeepsB() bool { return !pr.DNS && pr.Count > 1 }

// Memory is the most bytes of blocks on a rank: 3b² words, any kept block, and the kernel's scratch.
func (pr Product) Memory(p int) float64 {
	block := pr.Block(pr.Side(p))
	a, b, c := block.words()

	words := a + b + c + pr.Kernel.scratch(block)
	if pr.KeepsB() {
		words += b
	}
	return WordBytes * words
}

// Work is what all ranks compute together, in units of tc.
func (pr Product) Work(p int) float64 {
	q := pr.Side(p)
	return float64(float64(pr.Count*q*q*q) * pr.Kernel.Ops(pr.Block(q)))
}
