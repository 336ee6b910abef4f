// Package local runs ranks as goroutines, on a measured clock. The ranks may all be in one process,
// as on the command line, or be divided among several, as among a page's Web Workers.
package local

import (
	"context"
	"io"
	"sync"

	"ranklab/core/mpi"
	"ranklab/core/trace"
)

// Engine runs the ranks that belong to one process. With no Link, that is all of them.
type Engine struct {
	Link Link
}

// Link joins the processes, or hosts, that share one run. It carries frames of bytes, in order
// between each pair of hosts.
type Link interface {
	// Hosts returns this host's number, and how many there are: at most one for each rank.
	Hosts() (self, count int)

	// Post sends a frame of the given size, which write produces. It does not wait for the host.
	Post(host, size int, write func(io.Writer))

	// Listen has each frame passed to the reader, those that came earlier included.
	Listen(read func(from int, frame io.Reader))

	// Yield lets in the frames that have arrived.
	Yield()
}

// PolledLink is a link that has to be asked for frames. A host with nothing else to do has a
// blocked rank ask, which spares each message the waking of a thread.
type PolledLink interface {
	Link

	// Await lets frames in until done.
	Await(done func() bool)
}

// Run implements [mpi.Engine]. When one host fails, the caller must stop the others.
func (e Engine) Run(p int, program mpi.Program, progress mpi.Progress) (*trace.Trace, error) {
	return newHost(p, e.Link).run(program, progress)
}

// RunUntil is Run, but fails with the context's cause if that is cancelled first.
func (e Engine) RunUntil(ctx context.Context, p int, program mpi.Program, progress mpi.Progress) (*trace.Trace, error) {
	h := newHost(p, e.Link)
	defer context.AfterFunc(ctx, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.fail(context.Cause(ctx))
	})()
	return h.run(program, progress)
}

func (h *host) run(program mpi.Program, progress mpi.Progress) (*trace.Trace, error) {
	if h.count > 1 {
		h.link.Listen(h.read)
		defer h.reportWhenIdle()()
	}

	var (
		running sync.WaitGroup
		budget  trace.Budget
		whole   *trace.Trace
	)
	for _, r := range h.ranks {
		running.Go(func() {
			t, err := mpi.RunRank(r, program, &budget, progress)
			if r.rank == 0 {
				whole = t
			}
			h.retire(err)
		})
	}
	running.Wait()

	h.mu.Lock()
	defer h.mu.Unlock()
	return whole, h.failure
}
