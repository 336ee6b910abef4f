package model

import (
	"math"
	"math/bits"
)

// Sparse is the product y = A x, with the rows of A divided among the ranks.
type Sparse struct {
	Rows, Cols int
	Slots      int     // z: the stored entries, padding included
	Bytes      int     // of all of A
	Share      float64 // the part of full speed that the format reaches

	Imbalance float64 // β: the most slots on a rank, over the mean
	Fullest   int     // that rank
	Chunk     int     // the rows claimed at a time; 0 if they are divided beforehand

	Halo  bool // only the entries of x that a rank lacks are sent
	Reach int  // how far from the diagonal a non-zero may lie
}

// Work is (z + n)/Share: a row costs as much as one more multiply-add.
func (s Sparse) Work() float64 { return float64(s.Slots+s.Rows) / s.Share }

// fullest is the part of A's slots that lies on the fullest rank.
func (s Sparse) fullest(p int) float64 { return min(1, s.Imbalance/float64(p)) }

// Time is that of one product with x in place. It ends with a barrier, whose empty messages go up
// and down a tree ⌊log p⌋ deep. The fullest rank may lie nearer the root than that: one level down
// for each 1 in its number.
func (s Sparse) Time(m Machine, p int) Path {
	if p == 1 {
		return compute(s.Work())
	}

	barrier := message(0).times(2 * floorLog(p))
	if s.Chunk > 0 {
		return s.claimed(m, p).Then(barrier)
	}
	rows := float64(ceilDiv(s.Rows, p))
	multiply := func(part float64) Path { return compute((float64(part*float64(s.Slots)) + rows) / s.Share) }

	fullest := multiply(s.fullest(p)).Then(message(0).times(2 * s.Depth(p)))
	return m.slower(fullest, multiply(1/float64(p)).Then(barrier))
}

// Depth is δ, the fullest rank's level in the barrier's tree.
func (s Sparse) Depth(p int) int { return min(bits.OnesCount(uint(s.Fullest)), floorLog(p)) }

// claimed is the time to work through the chunks. While rank 0 multiplies one, in time c, each
// other rank gets through c/max(c, 2ts), since a claim is a round trip. The last claim is refused.
func (s Sparse) claimed(m Machine, p int) Path {
	chunks := float64(ceilDiv(s.Rows, s.Chunk))
	chunk := s.Work() / chunks

	pace := 1.0
	if c := m.Tc * chunk; c < 2*m.Ts {
		pace = c / (2 * m.Ts)
	}
	turns := math.Ceil(chunks / (1 + float64(float64(p-1)*pace)))
	return compute(float64(turns * chunk)).Then(message(0).times(2))
}

// Ghosts is h, a bound on the entries of x that a rank lacks.
func (s Sparse) Ghosts(p int) int { return min(min(2, p-1)*s.Reach, s.Cols-s.Cols/p) }

// Exchange is the time to bring x before a product: ⌈log p⌉(ts + tw·n) for a broadcast, and
// ts + tw·h for the halos, whose messages are all on their way at once and must first be packed.
func (s Sparse) Exchange(p int) Path {
	switch {
	case p == 1:
		return Path{}
	case s.Halo:
		h := float64(s.Ghosts(p))
		return message(h).Then(compute(h / s.Share))
	}
	return message(float64(s.Cols)).times(ceilLog(p))
}

// Memory is the most bytes of A, x and y on a rank. Ranks that claim chunks hold all of each.
func (s Sparse) Memory(p int) float64 {
	if s.Chunk > 0 {
		return float64(s.Bytes + WordBytes*(s.Cols+s.Rows))
	}

	x := s.Cols
	if s.Halo {
		x = ceilDiv(s.Cols, p) + s.Ghosts(p)
	}
	return float64(s.fullest(p)*float64(s.Bytes)) + float64(WordBytes*(x+ceilDiv(s.Rows, p)))
}
