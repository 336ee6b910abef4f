package enginetest

import (
	"fmt"

	"ranklab/core/mpi"
)

func collectives() []Case {
	cases := []Case{
		{Name: "split", Ranks: 7, program: split},
		{Name: "grid", Ranks: 6, program: grid},
		{Name: "cube", Ranks: 27, program: cube},
	}
	for _, p := range []int{1, 2, 3, 6, 8, 21} {
		cases = append(cases,
			Case{Name: fmt.Sprintf("collectives from every root of %d", p), Ranks: p, program: rooted},
			Case{Name: fmt.Sprintf("collectives among all of %d", p), Ranks: p, program: rootless})
	}
	return cases
}

func table(n int, entry func(i int) int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = entry(i)
	}
	return values
}

func rooted(c *mpi.Comm) {
	me, p := c.Rank(), c.Size()
	squares := table(p, func(r int) int { return r * r })

	for root := range p {
		expect(c.Broadcast(root, 100+me), 100+root)
		expect(c.Pipeline(root, 200+me), 200+root)

		var shares []int
		if me == root {
			shares = squares
		}
		expect(c.Scatter(root, shares), me*me)

		gathered := c.Gather(root, me*me)
		sum := c.Reduce(root, []float64{1, float64(me)}, mpi.Sum)
		if me == root {
			expect(gathered, squares)
			expect(sum, []int{p, p * (p - 1) / 2})
		}
	}
}

func rootless(c *mpi.Comm) {
	me, p := c.Rank(), c.Size()

	expect(c.Allgather(3*me), table(p, func(r int) int { return 3 * r }))
	expect(c.Allreduce([]float64{float64(me)}, mpi.Sum), []int{p * (p - 1) / 2})

	// Ranks from p/2 on tie, and the lowest of them must win.
	expect(c.Allreduce([]float64{float64(min(me, p/2)), float64(me), float64(10 * me)}, mpi.MaxLoc), []int{p / 2, p / 2, 10 * (p / 2)})

	// A sum that rounds must round alike everywhere.
	sums := c.Allgather(c.Allreduce([]float64{1 / float64(me+3)}, mpi.Sum)[0])
	expect(sums[me], sums[0])

	for steps := -2; steps <= 2; steps++ {
		expect(c.Shift(me, steps), (me-steps+2*p)%p)
	}

	// No rank leaves a barrier before the last has entered it. Rank 0 hears directly from rank 1.
	if me == 1 {
		c.Send(0, 0, 0)
	}
	c.Barrier()
	if me == 0 && p > 1 {
		_, found := c.Probe(1, 0)
		expect(found, true)
	}
}

func split(c *mpi.Comm) {
	me := c.Rank()
	half := c.Split(me%2, -me)
	members := half.Allgather(me)
	expect(members, [][]int{{6, 4, 2, 0}, {5, 3, 1}}[me%2])

	// The same pair and tag on two communicators must not cross.
	next, previous := (half.Rank()+1)%half.Size(), (half.Rank()+half.Size()-1)%half.Size()
	c.Send(members[next], 0, -1)
	half.Send(next, 0, -2)
	x, status := half.Recv[int](mpi.AnySource, 0)
	expect([]int{x, status.Source}, []int{-2, previous})
	expect(contents(c.Recv[int](members[previous], 0)), -1)
}

func grid(c *mpi.Comm) {
	g := c.Grid(2, 3)
	expect(g.Row.Allgather(c.Rank()), table(3, func(j int) int { return 3*g.I + j }))
	expect(g.Col.Allgather(c.Rank()), table(2, func(i int) int { return 3*i + g.J }))
}

func cube(c *mpi.Comm) {
	q := c.Cube(3)
	me := 100*q.I + 10*q.J + q.K
	expect(q.RankAt(q.I, q.J, q.K), c.Rank())
	expect(q.AlongI.Allgather(me), table(3, func(i int) int { return me + 100*(i-q.I) }))
	expect(q.AlongJ.Allgather(me), table(3, func(j int) int { return me + 10*(j-q.J) }))
	expect(q.AlongK.Allgather(me), table(3, func(k int) int { return me + k - q.K }))
	expect(q.KJ.Allgather(me), table(9, func(r int) int { return 100*q.I + 10*(r%3) + r/3 }))
}
