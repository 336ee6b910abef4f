package model

// Power is the matrix lab's whole job: products, and then LU. Either may be nil.
type Power struct {
	Product *Product
	LU      *LU
}

// Time is the sum of the two.
func (job Power) Time(m Machine, p int) (path Path) {
	if job.Product != nil {
		path = job.Product.Time(m, p)
	}
	if job.LU != nil {
		path = path.Then(job.LU.Time(m, p))
	}
	return path
}

// Work is what all ranks compute together, in units of tc.
func (job Power) Work(p int) (ops float64) {
	if job.Product != nil {
		ops = job.Product.Work(p)
	}
	if job.LU != nil {
		ops += job.LU.Work()
	}
	return ops
}

// Memory is the most bytes on rank 0, which also keeps the input and the result, and on any other.
func (job Power) Memory(p int) (root, other float64) {
	var share float64
	if job.LU != nil {
		share = job.LU.Memory(p)
	}

	pr := job.Product
	if pr == nil {
		return float64(WordBytes*job.LU.N*job.LU.N) + share, share
	}

	input, b, result := pr.words()
	if pr.Pair {
		input += b
	}
	_, _, tile := pr.Block(pr.Side(p)).words()

	gathered := WordBytes*result + max(WordBytes*tile, share)
	return WordBytes*input + max(pr.Memory(p), gathered), max(pr.Memory(p), share)
}
