package netbench

import (
	"bytes"
	"fmt"

	"ranklab/core/mpi"
)

// wire is a communicator on which every message has one size and the same contents.
type wire struct {
	*mpi.Comm
	bytes, segment int

	blank    bool // messages have a size only
	checking bool // compare every byte that arrives
	contents []byte

	firstSend, lastDelivery float64
}

// message returns the whole message, to be sent now.
func (w *wire) message() mpi.Data { return w.part(0, w.bytes) }

// part returns some of the message, to be sent now.
func (w *wire) part(from, to int) mpi.Data {
	w.firstSend = min(w.firstSend, w.Time())
	if w.blank {
		return mpi.Data{Blank: to - from}
	}
	return mpi.Data{Bytes: w.expected()[from:to]}
}

// receive takes a whole message, and returns its tag.
func (w *wire) receive(from int) (tag int) {
	data, status := w.Recv[mpi.Data](from, mpi.AnyTag)
	w.accept(data, 0, w.bytes)
	return status.Tag
}

// accept notes that a part of the message has just been delivered, and checks it.
func (w *wire) accept(data mpi.Data, from, to int) {
	w.lastDelivery = w.Time()
	if len(data.Bytes)+data.Blank != to-from || w.checking && !bytes.Equal(data.Bytes, w.expected()[from:to]) {
		panic(fmt.Sprintf("a message of %d bytes arrived changed", to-from))
	}
}

// expected returns the contents. Their period is prime, so that a misplaced segment shows.
func (w *wire) expected() []byte {
	const period = 251

	if w.contents == nil {
		var cycle [period]byte
		for i := range cycle {
			cycle[i] = byte(i)
		}
		w.contents = bytes.Repeat(cycle[:], w.bytes/period+1)
	}
	return w.contents
}
