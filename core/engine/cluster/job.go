//go:build mpi

package cluster

import (
	"errors"
	"io"
	"runtime"
	"sync/atomic"
)

// Layout is the size of a job.
type Layout struct{ Processes, Nodes, Cores int }

// Job is this process's part in an MPI job. It is an engine, whose Run every process must call.
type Job struct {
	Layout
	Self int // this process's rank in MPI_COMM_WORLD

	// Hear, unless nil, is passed each note on process 0.
	Hear func(note []byte)

	post    post
	current atomic.Pointer[run]
}

// Join starts MPI. The goroutine that calls it must also call Exit.
func Join() (*Job, error) {
	runtime.LockOSThread()
	self, layout, threads := initialise()
	if !threads {
		finalise()
		return nil, errors.New("this MPI lacks MPI_THREAD_SERIALIZED: build against one that supports threads")
	}

	// A process that is bound to one core still has to move messages while its rank computes.
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))

	return &Job{Layout: layout, Self: self, post: post{sent: make([]int64, layout.Processes), inbox: allocate(pieceBytes)}}, nil
}

// Exit ends MPI, once every process has called it, and then this process.
func (j *Job) Exit(status int) {
	j.post.await(func() bool { return !j.post.advance() })
	j.barrier()
	finalise()
	exit(status)
}

// Order returns process 0's order on every process. They all call it, between runs.
func (j *Job) Order(order []byte) []byte {
	if j.Self == 0 {
		j.tellOthers(orderKind, order)
		return order
	}

	j.post.await(func() bool {
		return j.post.receive(0, func(_ int, _ kind, letter io.Reader) { order = contents(letter) })
	})
	return order
}

func (j *Job) tellOthers(k kind, data []byte) {
	for to := 1; to < j.Processes; to++ {
		j.post.sendBytes(to, k, data)
	}
}

func (j *Job) barrier() { sum([]int64{0}, j.post.await) }

func contents(letter io.Reader) []byte {
	data, _ := io.ReadAll(letter) // its only error is EOF
	return data
}
