package local

import (
	"slices"
	"time"

	"ranklab/core/mpi"
)

// tally is what a host reports when all its ranks are blocked.
type tally struct {
	Sent, Received []int // messages to and from each host
	Blocked        []mpi.Awaited
}

// snapshot copies the host's tally. The caller holds the lock.
func (h *host) snapshot() *tally {
	t := &tally{Sent: slices.Clone(h.tally.Sent), Received: slices.Clone(h.tally.Received)}
	for _, r := range h.ranks {
		if r.blocked {
			t.Blocked = append(t.Blocked, r.awaited)
		}
	}
	return t
}

// timedLink is a link with a timer of its own, to use in place of [time.After].
type timedLink interface {
	After(time.Duration) <-chan time.Time
}

// reportWhenIdle sends host 0 a tally now and then, if this host is idle and has news.
func (h *host) reportWhenIdle() (stop func()) {
	const pause = 250 * time.Millisecond

	after := time.After
	if timer, has := h.link.(timedLink); has {
		after = timer.After
	}
	stopped := make(chan struct{})

	go func() {
		var last *tally
		for {
			select {
			case <-stopped:
				return
			case <-after(pause):
				last = h.reportIfIdle(last)
			}
		}
	}()
	return func() { close(stopped) }
}

func (h *host) reportIfIdle(last *tally) *tally {
	h.mu.Lock()
	defer h.mu.Unlock()

	if h.active > 0 || len(h.ranks) == h.retired || last != nil && slices.Equal(last.Received, h.tally.Received) {
		return last
	}

	t := h.snapshot()
	if h.self == 0 {
		h.review(0, t)
	} else {
		h.post(0, tallyFrame(t))
	}
	return t
}

// review takes one host's tally, and fails the run if the tallies prove a deadlock. They may be of
// different ages. A host can only have woken since its own through a message that its sender's
// tally counts and its own does not, or that a host which had itself woken sent; so if the counts
// agree on every channel, none has. The caller holds the lock.
func (h *host) review(from int, latest *tally) {
	h.reports[from] = latest
	if slices.Contains(h.reports, nil) {
		return
	}

	var blocked []mpi.Awaited
	for a, sender := range h.reports {
		for b, receiver := range h.reports {
			if sender.Sent[b] != receiver.Received[a] {
				return
			}
		}
		blocked = append(blocked, sender.Blocked...)
	}
	h.fail(mpi.NewDeadlockError(blocked))
}
