package commstats

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Placement gives each rank a place. Places fill nodes in order, so the node is place / cores.
type Placement struct {
	Place []int
	Cores int
}

// InOrder is the placement that MPI makes by default.
func InOrder(n, cores int) Placement {
	p := Placement{make([]int, n), cores}
	for rank := range p.Place {
		p.Place[rank] = rank
	}
	return p
}

// Node returns the node of a rank.
func (p Placement) Node(rank int) int { return p.Place[rank] / p.Cores }

// OffNode returns the share of the traffic that leaves its node.
func (p Placement) OffNode(g Graph) float64 {
	return g.share(func(e Edge) bool { return p.Node(int(e.From)) != p.Node(int(e.To)) })
}

// Place looks for the placement with the least traffic between nodes. Finding the best is NP-hard,
// so it grows nodes greedily, and anneals both that and the given order. The result is never worse
// than the given order, and is the same on every machine.
func Place(g Graph, cores int, seed uint64) Placement {
	best := InOrder(g.N, cores)
	if cores == 1 || cores >= g.N {
		return best
	}

	links, random := g.undirected(), rand.NewPCG(seed, 1)
	grown := grow(links, cores)

	const worthwhile = 1e-9 // a gain that is not just rounding
	least := best.OffNode(g)
	for _, candidate := range []Placement{
		grown,
		anneal(links, grown, 0, random),
		anneal(links, best, 0, random),
		anneal(links, grown, 0.12, random),
		anneal(links, best, 0.3, random),
	} {
		if offNode := candidate.OffNode(g); offNode < least-worthwhile {
			best, least = candidate, offNode
		}
	}
	return best.tidied()
}

// anneal swaps ranks between nodes. At first it also takes swaps that lose a little, so as to leave
// a local optimum; heat is the scale of those losses, relative to a typical link, and falls to 0.
func anneal(links [][]link, start Placement, heat float32, random *rand.PCG) Placement {
	const sweeps, mostVisits = 1500, 6_000_000 // of links; the second bounds the time on large graphs

	n, cores := len(links), start.Cores
	place, rankAt, node := slices.Clone(start.Place), make([]int, n), make([]int32, n)
	for rank, at := range place {
		rankAt[at], node[rank] = rank, int32(at/cores)
	}

	// pull is how much more traffic a rank has with another node than with its own, if it takes the
	// place of the rank that is leaving that node.
	pull := func(rank, leaving int) (gain float32) {
		own, other := node[rank], node[leaving]
		for _, l := range links[rank] {
			if at := node[l.to]; at == own {
				gain -= l.weight
			} else if at == other && int(l.to) != leaving {
				gain += l.weight
			}
		}
		return gain
	}

	typical, count := typicalWeight(links)
	budget := min(sweeps*2*count, mostVisits)
	if heat == 0 {
		budget /= 10
	}

	for visits := 0; visits < budget; visits += 2 {
		// Try moving a rank to the node of one of its partners.
		a := below(n, random)
		if len(links[a]) == 0 {
			continue
		}
		first := int(node[links[a][below(len(links[a]), random)].to]) * cores
		b := rankAt[first+below(min(cores, n-first), random)]
		if node[a] == node[b] {
			continue
		}
		visits += len(links[a]) + len(links[b])

		// The count of leading zeros is geometric, which gives Metropolis's rule without math.Exp.
		temperature := heat * typical * float32(budget-visits) / float32(budget)
		if pull(a, b)+pull(b, a) >= -temperature*float32(bits.LeadingZeros64(random.Uint64())) {
			place[a], place[b], node[a], node[b] = place[b], place[a], node[b], node[a]
			rankAt[place[a]], rankAt[place[b]] = a, b
		}
	}
	return Placement{place, cores}
}

// typicalWeight returns the weight of the link that carries a typical byte, and counts the links.
func typicalWeight(links [][]link) (weight float32, count int) {
	var sum, squares float64
	for _, own := range links {
		count += len(own)
		for _, l := range own {
			sum += float64(l.weight)
			squares += float64(float64(l.weight) * float64(l.weight))
		}
	}
	return float32(squares / max(sum, 0x1p-100)), count
}

// tidied numbers the full nodes by their lowest rank, and the places within a node by rank.
func (p Placement) tidied() Placement {
	n := len(p.Place)
	next := map[int]int{} // the next place in each old node
	if n%p.Cores > 0 {
		next[n/p.Cores] = n - n%p.Cores
	}

	tidy, opened := Placement{make([]int, n), p.Cores}, 0
	for rank := range n {
		if _, open := next[p.Node(rank)]; !open {
			next[p.Node(rank)] = opened * p.Cores
			opened++
		}
		tidy.Place[rank] = next[p.Node(rank)]
		next[p.Node(rank)]++
	}
	return tidy
}
