package mpi

import "math/bits"

// Allreduce combines every rank's x, and returns the same bits on all of them. The operation must
// be associative and commutative. It may overwrite either argument.
//
// It uses recursive doubling: ⌊log p⌋ exchanges, and two more steps if p is not a power of two.
func (c *Comm) Allreduce[T Payload](x T, op func(a, b T) T) T {
	defer c.leave(c.enter("allreduce"))

	from := func(rank int) T { return unpack[T](c.recv(rank, tagAllreduce)[0]) }

	// The ranks beyond the largest power of two let a partner stand in for them.
	core := 1 << (bits.Len(uint(c.size)) - 1)
	if c.rank >= core {
		c.send(c.rank-core, tagAllreduce, pack(x))
		return from(c.rank - core)
	}
	standsIn := c.rank+core < c.size
	if standsIn {
		x = op(x, from(c.rank+core))
	}

	for bit := 1; bit < core; bit *= 2 {
		partner := c.rank ^ bit
		c.send(partner, tagAllreduce, pack(x))
		if partner > c.rank {
			x = op(x, from(partner))
		} else {
			x = op(from(partner), x)
		}
	}

	if standsIn {
		c.send(c.rank+core, tagAllreduce, pack(x))
	}
	return x
}

// Sum is the reduction that adds vectors.
func Sum(a, b []float64) []float64 {
	for i := range a {
		a[i] += b[i]
	}
	return a
}

// MaxLoc is the reduction that finds a maximum and its location. Each vector is a value, its
// location, and anything that should travel with them. The lower location wins a tie.
func MaxLoc(a, b []float64) []float64 {
	if b[0] > a[0] || b[0] == a[0] && b[1] < a[1] {
		return b
	}
	return a
}
