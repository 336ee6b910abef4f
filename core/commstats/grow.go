package commstats

// growth is the state of a placement that is being grown, node by node.
type growth struct {
	links  [][]link
	placed []bool
	free   []float32 // each rank's traffic with those not yet placed
	bond   []float32 // and with the node that is being filled
}

// grow fills one node at a time. It starts each with the rank that has least traffic left, which
// on a grid is a corner, and adds the rank that is most strongly bound to it.
func grow(links [][]link, cores int) Placement {
	n := len(links)
	g := growth{links, make([]bool, n), make([]float32, n), make([]float32, n)}
	for rank, own := range links {
		for _, l := range own {
			g.free[rank] += l.weight
		}
	}

	p := Placement{make([]int, n), cores}
	var frontier []int // the ranks with a bond
	for at := range n {
		if at%cores == 0 {
			for _, rank := range frontier {
				g.bond[rank] = 0
			}
			frontier = frontier[:0]
		}

		rank := g.mostBound(frontier)
		if rank < 0 {
			rank = g.leastFree()
		}
		p.Place[rank], g.placed[rank] = at, true

		for _, l := range links[rank] {
			if g.bond[l.to] == 0 && l.weight > 0 {
				frontier = append(frontier, int(l.to))
			}
			g.bond[l.to] += l.weight
			g.free[l.to] -= l.weight
		}
	}
	return p
}

func (g *growth) leastFree() int {
	least := -1
	for rank, free := range g.free {
		if !g.placed[rank] && (least < 0 || free < g.free[least]) {
			least = rank
		}
	}
	return least
}

// mostBound returns the rank to add next, or −1. Between equal bonds it prefers the rank whose own
// partners are bound too, which makes squares and not strips; then the one with least traffic left.
func (g *growth) mostBound(frontier []int) int {
	best, bestPromise := -1, float32(0)
	for _, rank := range frontier {
		if g.placed[rank] || best >= 0 && g.bond[rank] < g.bond[best] {
			continue
		}

		promise := g.promise(rank)
		if best < 0 || g.bond[rank] > g.bond[best] || promise > bestPromise || promise == bestPromise && g.free[rank] < g.free[best] {
			best, bestPromise = rank, promise
		}
	}
	return best
}

func (g *growth) promise(rank int) (promise float32) {
	const mostPartners = 32 // with more than this, looking ahead is slow and tells little

	if len(g.links[rank]) > mostPartners {
		return 0
	}
	for _, l := range g.links[rank] {
		if !g.placed[l.to] {
			promise += min(l.weight, g.bond[l.to])
		}
	}
	return promise
}
