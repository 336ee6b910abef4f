//go:build js && wasm

package main

import (
	"io"
	"sync"
	"syscall/js"
	"time"
	"unsafe"
)

// Frames are copied straight between this module's memory and the buffers that postMessage
// transfers. These imports cost far less than syscall/js does. site/src/worker/ports.ts has them.

//go:wasmimport ports begin
func beginFrame(size uint32)

//go:wasmimport ports write
func writeFrame(from unsafe.Pointer, size uint32)

//go:wasmimport ports post
func postFrame(host int32)

// nextFrame opens the oldest frame of this run, and returns its sender; or −1 if there is none.
//
//go:wasmimport ports next
func nextFrame() int32

//go:wasmimport ports read
func readFrame(into unsafe.Pointer, size uint32) uint32

// requestTurn has "turn" called once the worker has handled the messages that are waiting for it.
//
//go:wasmimport ports requestTurn
func requestTurn()

// ports is the link between workers: a MessageChannel for each pair, which the page is not part of.
type ports struct {
	self, count int

	posting sync.Mutex // the worker has one frame open for writing
	reading sync.Mutex // and one for reading
	read    func(from int, frame io.Reader)
	yielded []chan struct{}
}

var link ports

// These two only make goroutines ready to run. The worker then resumes Go's scheduler.

//go:wasmexport arrived
func arrived() { link.drain() } //nolint:unused // the worker calls it

//go:wasmexport turn
func turn() { //nolint:unused // likewise
	for _, waiting := range link.yielded {
		close(waiting)
	}
	link.yielded = nil
}

func (p *ports) Hosts() (self, count int) { return p.self, p.count }

func (p *ports) Post(host, size int, write func(io.Writer)) {
	p.posting.Lock()
	defer p.posting.Unlock()

	beginFrame(uint32(size))
	write(openFrame{})
	postFrame(int32(host))
}

func (p *ports) Listen(read func(from int, frame io.Reader)) {
	p.read = read
	p.drain()
}

func (p *ports) drain() {
	p.reading.Lock()
	defer p.reading.Unlock()

	for p.read != nil {
		from := nextFrame()
		if from < 0 {
			return
		}
		p.read(int(from), openFrame{})
	}
}

// Yield blocks for one turn of the event loop: Go hears of messages only while it is idle.
func (p *ports) Yield() {
	turned := make(chan struct{})
	if p.yielded = append(p.yielded, turned); len(p.yielded) == 1 {
		requestTurn()
	}
	<-turned
}

// After uses the browser's timer. Go would cancel its own, and set it again, at every message.
func (*ports) After(wait time.Duration) <-chan time.Time {
	rung := make(chan time.Time, 1)

	var ring js.Func
	ring = js.FuncOf(func(js.Value, []js.Value) any {
		ring.Release()
		rung <- time.Now()
		return nil
	})
	js.Global().Call("setTimeout", ring, wait.Milliseconds())
	return rung
}

// openFrame reads or writes the frame that the worker has open.
type openFrame struct{}

func (openFrame) Write(data []byte) (int, error) {
	writeFrame(unsafe.Pointer(unsafe.SliceData(data)), uint32(len(data)))
	return len(data), nil
}

func (openFrame) Read(data []byte) (int, error) {
	n := readFrame(unsafe.Pointer(unsafe.SliceData(data)), uint32(len(data)))
	if n == 0 && len(data) > 0 {
		return 0, io.EOF
	}
	return int(n), nil
}
