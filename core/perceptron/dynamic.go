package perceptron

import "ranklab/core/mpi"

const root = 0

// The root sends a worker trials and then one stop. The worker answers every trial, even one that
// it abandons, so no message is left over.
const (
	tagTrial = iota
	tagStop
	tagAttempt
)

const noTrial = -1

// A master hands out the trials, lowest first, to whichever rank is free, and takes its share.
type master struct {
	*learner
	next    int     // the lowest trial not yet handed out
	bound   int     // no trial from here on can be the answer
	best    Attempt // the lowest success so far
	holding []int   // each worker's trial; noTrial once it has been told to stop
	owed    int     // answers still to come
}

// lead runs the root's side of the dynamic schedule, and returns the lowest success, if any.
func (l *learner) lead() Attempt {
	world := l.world

	// The root keeps trial 0 for itself.
	m := &master{learner: l, next: 1, bound: int(l.Trials()), holding: make([]int, world.Size())}
	m.holding[root] = noTrial
	for worker := 1; worker < world.Size(); worker++ {
		m.assign(worker)
	}

	m.try(0)
	for m.next < m.bound {
		m.next++
		m.try(m.next - 1)
	}
	for m.owed > 0 {
		m.serve()
	}
	return m.best
}

// try carries out a trial on the root, which serves the workers between slices.
func (m *master) try(number int) {
	t := m.start(number)
	for number < m.bound && !m.advance(t) {
		for m.owed > 0 && m.answered() {
			m.serve()
		}
	}
	m.note(m.end(t))
}

func (m *master) answered() bool {
	_, arrived := m.world.Probe(mpi.AnySource, tagAttempt)
	return arrived
}

// serve takes one answer, and gives that worker its next trial.
func (m *master) serve() {
	answer, from := m.world.Recv[[]float64](mpi.AnySource, tagAttempt)
	m.owed--
	m.note(unpackAttempt(answer))
	if m.holding[from.Source] != noTrial {
		m.assign(from.Source)
	}
}

// note lowers the bound at a success, and stops the workers whose trials no longer matter.
func (m *master) note(a Attempt) {
	m.world.Advance(1)
	if a.Verdict != Succeeded || a.Trial >= m.bound {
		return
	}

	m.best, m.bound = a, a.Trial
	for worker, held := range m.holding {
		if held > m.bound {
			m.stop(worker)
		}
	}
}

func (m *master) assign(worker int) {
	if m.next >= m.bound {
		m.stop(worker)
		return
	}
	m.world.Send(worker, tagTrial, m.next)
	m.holding[worker] = m.next
	m.next++
	m.owed++
}

func (m *master) stop(worker int) {
	m.world.Send(worker, tagStop, noTrial)
	m.holding[worker] = noTrial
}

// follow runs a worker's side of the dynamic schedule.
func (l *learner) follow() {
	for {
		number, status := l.world.Recv[int](root, mpi.AnyTag)
		if status.Tag == tagStop {
			return
		}

		t := l.start(number)
		for stopped := false; !stopped && !l.advance(t); {
			_, stopped = l.world.Probe(root, tagStop)
		}
		l.world.Send(root, tagAttempt, l.end(t).pack())
	}
}
