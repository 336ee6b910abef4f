package commstats

// Survey is what a reader should know of a graph before trusting its statistics.
type Survey struct {
	Silent []int // the ranks that send nothing
	Groups int   // of ranks that exchange nothing with each other, those with no traffic at all aside

	// Flipped is true if reversing the rows would cut by a quarter the traffic's mean distance from
	// the diagonal. Some tools write rank 0 last.
	Flipped bool
}

// Inspect surveys a graph.
func Inspect(g Graph) Survey {
	var s Survey
	for i, row := range g.rows() {
		if len(row) == 0 {
			s.Silent = append(s.Silent, i)
		}
	}

	links := g.undirected()
	hops := make([]int, g.N)
	for rank := range links {
		if hops[rank] == 0 && len(links[rank]) > 0 {
			s.Groups++
			spread(links, rank, hops)
		}
	}

	var asGiven, flipped float64
	greatest := g.Greatest()
	for _, e := range g.Edges {
		asGiven += e.Weight / greatest * float64(e.distance())
		e.From = int32(g.N) - 1 - e.From
		flipped += e.Weight / greatest * float64(e.distance())
	}

	// With two ranks, a flip turns any exchange into traffic that goes nowhere.
	s.Flipped = flipped < 0.75*asGiven && g.N > 2
	return s
}

// link is the traffic both ways between a rank and another, relative to max(C).
type link struct {
	to     int32
	weight float32
}

// undirected returns each rank's links.
func (g Graph) undirected() [][]link {
	degree := make([]int, g.N)
	for _, e := range g.Edges {
		degree[e.From]++
		degree[e.To]++
	}
	links := make([][]link, g.N)
	for rank := range links {
		links[rank] = make([]link, 0, degree[rank])
	}

	greatest := g.Greatest()
	for _, e := range g.Edges {
		if weight := float32(e.Weight / greatest); e.From != e.To {
			links[e.From] = append(links[e.From], link{e.To, weight})
			links[e.To] = append(links[e.To], link{e.From, weight})
		}
	}

	// Join the two directions.
	at := make([]int, g.N)
	for rank, all := range links {
		joined := all[:0]
		for _, l := range all {
			if i := at[l.to]; i < len(joined) && joined[i].to == l.to {
				joined[i].weight += l.weight
			} else {
				at[l.to], joined = len(joined), append(joined, l)
			}
		}
		links[rank] = joined
	}
	return links
}

// spread sets hops to one more than the distance from the source, for each rank that it reaches
// and whose entry is still 0.
func spread(links [][]link, source int, hops []int) {
	hops[source] = 1
	for queue := []int{source}; len(queue) > 0; queue = queue[1:] {
		for _, l := range links[queue[0]] {
			if hops[l.to] == 0 {
				hops[l.to] = hops[queue[0]] + 1
				queue = append(queue, int(l.to))
			}
		}
	}
}
