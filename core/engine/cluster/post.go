//go:build mpi

package cluster

import (
	"io"
	"sync"
	"time"
)

// A letter is any number of bytes from one process to another. It travels in pieces, one MPI
// message each, since MPI counts bytes in 32 bits, and so that the copying at either end overlaps.
const (
	pieceBytes = 512 << 10
	mostSpare  = 128 // buffers kept for the next pieces, since fresh pages are slow
)

// kind says what a letter holds. A piece's tag is twice that, plus 1 if more pieces follow.
type kind int

const (
	frameKind   kind = iota // of package local
	failureKind             // an error's text, to process 0; and from there, word to stop
	noteKind
	orderKind
)

// post carries letters between the processes, in order between each pair.
type post struct {
	writing sync.Mutex // keeps a letter's pieces together
	sent    []int64    // letters, by receiver

	mu       sync.Mutex
	underway []piece // oldest first
	spare    []buffer

	// One letter is read at a time, which the caller sees to.
	inbox    buffer
	received int64
}

type piece struct {
	buffer
	request
}

// send copies a letter and starts it on its way. MPI_Send may wait for the receiver once a message
// is large, so the pieces go by MPI_Isend, and are kept for as long as that takes.
func (p *post) send(to int, k kind, size int, write func(io.Writer)) {
	p.writing.Lock()
	defer p.writing.Unlock()

	p.sent[to]++
	w := &letterWriter{post: p, to: to, kind: k, left: size}
	if write(w); size == 0 {
		w.piece = allocate(1)[:0]
		w.flush()
	}
}

func (p *post) sendBytes(to int, k kind, data []byte) {
	p.send(to, k, len(data), func(w io.Writer) { _, _ = w.Write(data) }) // it takes every write
}

type letterWriter struct {
	*post
	to    int
	kind  kind
	left  int
	piece buffer
}

func (w *letterWriter) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if w.piece == nil {
			w.piece = w.take(min(w.left, pieceBytes))[:0]
		}
		n := min(len(rest), cap(w.piece)-len(w.piece))
		w.piece, rest, w.left = append(w.piece, rest[:n]...), rest[n:], w.left-n
		if len(w.piece) == cap(w.piece) {
			w.flush()
		}
	}
	return len(data), nil
}

func (w *letterWriter) flush() {
	started := piece{w.piece, startSend(w.piece, w.to, 2*int(w.kind)+min(w.left, 1))}
	w.piece = nil

	w.mu.Lock()
	w.underway = append(w.underway, started)
	w.mu.Unlock()
	w.advance()
}

func (p *post) take(size int) (b buffer) {
	p.mu.Lock()
	defer p.mu.Unlock()

	if last := len(p.spare) - 1; size == pieceBytes && last >= 0 {
		b, p.spare = p.spare[last], p.spare[:last]
		return b
	}
	return allocate(size)
}

// advance lets MPI get on with the sends, and reports whether any are still under way.
func (p *post) advance() (busy bool) {
	p.mu.Lock()
	defer p.mu.Unlock()

	for len(p.underway) > 0 && p.underway[0].completed() {
		if b := p.underway[0].buffer; len(b) == pieceBytes && len(p.spare) < mostSpare {
			p.spare = append(p.spare, b)
		} else {
			b.free()
		}
		p.underway = p.underway[1:]
	}
	return len(p.underway) > 0
}

// receive passes the next letter to read, and reports whether one had come.
func (p *post) receive(from int, read func(from int, k kind, letter io.Reader)) bool {
	e, found := probe(from)
	if !found {
		return false
	}
	p.received++

	r := &letterReader{post: p}
	r.fetch(e)
	read(e.from, kind(e.tag/2), r)
	for r.next() { // past whatever was left unread
	}
	return true
}

type letterReader struct {
	*post
	latest envelope
	unread []byte
}

func (r *letterReader) Read(into []byte) (int, error) {
	if len(r.unread) == 0 && !r.next() {
		return 0, io.EOF
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// next fetches another piece, if the letter has one.
func (r *letterReader) next() bool {
	if r.latest.tag%2 == 0 {
		return false
	}

	var e envelope
	r.await(func() (found bool) {
		e, found = probe(r.latest.from)
		return found
	})
	r.fetch(e)
	return true
}

func (r *letterReader) fetch(e envelope) {
	r.await(startReceive(r.inbox, e).completed)
	r.latest, r.unread = e, r.inbox[:e.size]
}

func (p *post) await(done func() bool) { poll(p.advance, done) }

// poll advances the sends until done, since MPI moves nothing unless it is called. A short wait
// spins, as MPI's own would. A long one naps for a small share of its length, and frees the core.
func poll(advance func() (busy bool), done func() bool) {
	const (
		spinning   = 2 * time.Millisecond
		share      = 32
		longestNap = time.Millisecond
	)

	for start := time.Now(); !done(); {
		if busy, waited := advance(), time.Since(start); busy || waited < spinning {
			yield()
		} else {
			nap(min(waited/share, longestNap))
		}
	}
}
