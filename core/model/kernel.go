package model

// Kernel is the product of two blocks on one rank.
type Kernel struct {
	// Share is the part of full speed that its multiply-adds reach.
	Share float64 `json:"share"`

	// Strassen's kernel halves a block until a side is no longer than Cutoff. It is 0 for the others.
	Cutoff        int     `json:"cutoff"`
	AdditionShare float64 `json:"additionShare"`
}

// Shape is that of a product: A is Rows×Inner, and B is Inner×Cols.
type Shape struct{ Rows, Inner, Cols int }

// Block is the shape of the largest block product, when each side is cut into q.
func (s Shape) Block(q int) Shape {
	return Shape{ceilDiv(s.Rows, q), ceilDiv(s.Inner, q), ceilDiv(s.Cols, q)}
}

// words returns the sizes of A, B and C.
func (s Shape) words() (a, b, c float64) {
	return float64(s.Rows * s.Inner), float64(s.Inner * s.Cols), float64(s.Rows * s.Cols)
}

// Depth is d, the number of times that the kernel halves a block.
func (k Kernel) Depth(s Shape) (d int) {
	for side := min(s.Rows, s.Inner, s.Cols); k.Cutoff > 0 && side > k.Cutoff; side /= 2 {
		d++
	}
	return d
}

// Ops is K, the kernel's time in units of tc. For blocks of side b,
//
//	K = (7/8)^d·b³/Share + (11/3)·((7/4)^d − 1)·b²/AdditionShare
//
// since a level makes 22 additions of quarter blocks, and an addition is half a multiply-add.
func (k Kernel) Ops(s Shape) float64 {
	d := k.Depth(s)
	products := power(7.0/8, d) * float64(s.Rows*s.Inner*s.Cols) / k.Share
	if d == 0 {
		return products
	}

	a, b, c := s.words()
	return products + (power(7.0/4, d)-1)*(5*a+5*b+12*c)/6/k.AdditionShare
}

// scratch is (1 − 4^−d)·b² words: three quarter blocks at each level, which its seven products share.
func (k Kernel) scratch(s Shape) float64 {
	a, b, c := s.words()
	return (1 - power(0.25, k.Depth(s))) * (a + b + c) / 3
}

// power stands in for math.Pow, whose last bit depends on the machine.
func power(x float64, n int) float64 {
	product := 1.0
	for range n {
		product = float64(product * x)
	}
	return product
}
