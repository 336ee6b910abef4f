// Package perceptron searches for the lowest learning rate, or the earliest time, at which the
// perceptron rule separates labelled points well enough. Each candidate is one trial, and ranks
// share the trials.
package perceptron

import (
	"ranklab/core/kernel"
	"ranklab/core/matrix"
)

// Points has a column for each point. Its rows are the K coordinates, then the K velocities if the
// points move, and last the label, +1 or −1.
type Points struct {
	matrix.Block
	K int
}

// N returns the number of points.
func (p Points) N() int { return p.Cols }

// Moving reports whether the points have velocities.
func (p Points) Moving() bool { return p.Rows > p.K+1 }

// Labels returns each point's label.
func (p Points) Labels() []float64 { return p.Row(p.Rows - 1) }

// At returns the points as they stand at time t, at x + t·v.
func (p Points) At(t float64) Points {
	if !p.Moving() {
		return p
	}
	still := Points{matrix.New(p.K+1, p.N()), p.K}
	p.move(still, t)
	return still
}

func (p Points) move(still Points, t float64) {
	for j := range p.K {
		kernel.Combine(still.Row(j), p.Row(j), t, p.Row(p.K+j))
	}
	copy(still.Labels(), p.Labels())
}

// Mark returns a byte for each of some still points, 1 if w misses it, and how many those are.
func (p Points) Mark(w []float64) (marks []byte, misses int) {
	n := p.N()
	marks = make([]byte, n)
	for i := kernel.FirstMiss(p.Data, n, w, 0, n); i < n; i = kernel.FirstMiss(p.Data, n, w, i+1, n) {
		marks[i] = 1
		misses++
	}
	return marks, misses
}
