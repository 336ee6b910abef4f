// Package matmul multiplies matrices: in parallel by Cannon's algorithm or by DNS, and on each
// rank by one of three local kernels.
package matmul

import "ranklab/core/matrix"

// Algorithm is a parallel product, with the way in which it lays matrices over the ranks.
// Every rank makes the same calls. A rank with no share of a matrix holds an empty block.
type Algorithm interface {
	// Scatter hands out the factors, which only rank 0 has. If same, b is a.
	Scatter(a, b matrix.Block, same bool) (myA, myB matrix.Block)

	// Multiply returns the caller's share of a×b, and leaves the factors as they were.
	Multiply(a, b matrix.Block, mul Kernel) (c matrix.Block)

	// Reuse turns a share of a product into a share of the next left factor.
	Reuse(c matrix.Block) (a matrix.Block)

	// Gather assembles a product on rank 0.
	Gather(c matrix.Block) matrix.Block

	// Rounds returns how many local products each rank makes in one Multiply.
	Rounds() int
}
