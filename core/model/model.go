// Package model predicts the time and memory of the parallel algorithms by formula, in the three
// constants of the textbooks. It shares no code with the simulator, so each is a check on the other.
//
// A formula follows the slowest rank, with one rank to a node. Logarithms are base 2.
// A product that may round is converted to float64 before it is added, so that no compiler fuses the
// two and every machine gets the same bits.
package model

import "math/bits"

// WordBytes is the size of a word, which is one entry of a matrix.
const WordBytes = 8

// Machine is all that a formula knows of a computer, in seconds.
type Machine struct {
	Ts float64 `json:"ts"` // to start a message
	Tw float64 `json:"tw"` // to send a word
	Tc float64 `json:"tc"` // for a multiply-add at full speed
}

// Path counts what happens on a run's critical path: the multiples of tc, ts and tw in its time.
type Path struct{ Ops, Starts, Words float64 }

// Seconds is T = tc·Ops + ts·Starts + tw·Words.
func (m Machine) Seconds(p Path) float64 {
	return float64(m.Tc*p.Ops) + float64(m.Ts*p.Starts) + float64(m.Tw*p.Words)
}

// slower is the path that two overlapping ones leave critical.
func (m Machine) slower(a, b Path) Path {
	if m.Seconds(b) > m.Seconds(a) {
		return b
	}
	return a
}

// Then is one path followed by others.
func (p Path) Then(others ...Path) Path {
	for _, next := range others {
		p = Path{p.Ops + next.Ops, p.Starts + next.Starts, p.Words + next.Words}
	}
	return p
}

func (p Path) times(count int) Path {
	k := float64(count)
	return Path{float64(k * p.Ops), float64(k * p.Starts), float64(k * p.Words)}
}

func compute(ops float64) Path { return Path{Ops: ops} }

// message is ts + tw·words.
func message(words float64) Path { return Path{Starts: 1, Words: words} }

// scatter is ts⌈log m⌉ + tw·words·(m−1)/m: all but the root's share passes through its card.
// A gather costs the same.
func scatter(words float64, m int) Path {
	return Path{Starts: float64(ceilLog(m)), Words: words * float64(m-1) / float64(m)}
}

// Scaling sets a parallel time against the serial one.
type Scaling struct {
	Seconds    float64 `json:"seconds"`    // T
	Speedup    float64 `json:"speedup"`    // S = T₁/T
	Efficiency float64 `json:"efficiency"` // E = S/p
	Cost       float64 `json:"cost"`       // p·T, in rank-seconds
}

// Compare returns the scaling of p ranks. The parallel time must not be 0.
func Compare(serial, parallel float64, p int) Scaling {
	speedup := serial / parallel
	return Scaling{parallel, speedup, speedup / float64(p), float64(p) * parallel}
}

// Job is anything that has a formula for its time on p ranks.
type Job interface {
	Time(m Machine, p int) Path
}

// Predict compares a job on p ranks with the same job on one.
func Predict(job Job, m Machine, p int) Scaling {
	return Compare(m.Seconds(job.Time(m, 1)), m.Seconds(job.Time(m, p)), p)
}

func ceilLog(n int) int  { return bits.Len(uint(n - 1)) }
func floorLog(n int) int { return bits.Len(uint(n)) - 1 }

func ceilDiv(a, b int) int { return (a + b - 1) / b }
