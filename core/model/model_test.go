package model

import (
	"math"
	"testing"
)

// The tests that hold these formulas to the simulator are in core/lab, which can run both.

func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()

	const rounding = 1e-12
	if !(math.Abs(got-want) <= rounding*math.Abs(want)) {
		t.Errorf("%s is %v, and should be %v", what, got, want)
	}
}

func TestStrassensClosedFormSolvesItsRecurrence(t *testing.T) {
	kernel := Kernel{Share: 1, Cutoff: 16, AdditionShare: 0.1}

	ops, scratch := 16.0*16*16, 0.0
	for b := 32; b <= 4096; b *= 2 {
		quarter := float64(b * b / 4)
		ops, scratch = 7*ops+22*quarter/2/kernel.AdditionShare, scratch+3*quarter

		expectNear(t, "K", kernel.Ops(Shape{b, b, b}), ops)
		expectNear(t, "the scratch", kernel.scratch(Shape{b, b, b}), scratch)
	}
}

// Isoefficiency says how fast n³ must grow with p. Growing so, the efficiency should settle.
func TestCannonHoldsItsEfficiencyAlongItsIsoefficiency(t *testing.T) {
	machine := Machine{Ts: 1e-6, Tw: 4e-9, Tc: 2e-10}
	efficiency := func(n, p int, scatter bool) float64 {
		job := Product{Shape: Shape{n, n, n}, Kernel: Kernel{Share: 1}, Count: 1, Scatter: scatter}
		return Predict(job, machine, p).Efficiency
	}

	// In place, n³ = Θ(p^1.5), so n grows as q.
	expectNear(t, "E in place", efficiency(64*32, 32*32, false), efficiency(64*4, 4*4, false))

	// With the scatter that is not enough: n³ = Θ(p³), so n must grow as p.
	if small, large := efficiency(64*4, 4*4, true), efficiency(64*32, 32*32, true); large > small/2 {
		t.Errorf("with n ∝ √p and the scatter, E only fell from %v to %v", small, large)
	}
	if small, large := efficiency(40*256, 256, true), efficiency(40*4096, 4096, true); math.Abs(large-small) > 0.02 {
		t.Errorf("with n ∝ p and the scatter, E went from %v to %v", small, large)
	}
}
