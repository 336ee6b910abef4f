package sim

// step is what happens at an event. Of events at one time, the earlier step goes first: so all
// the messages that reach a card together are known before it serves any, and a rank that probes
// sees everything that has arrived by then.
type step uint8

const (
	deliver step = iota // a message's last byte is in, and its receiver may go on
	post                // a message joins the queue of its sender's card
	arrive              // a packet's first byte reaches the receiver's card
	wake                // a rank starts, or returns from a probe
)

type event struct {
	time   float64
	step   step
	rank   int // the sender, or the rank to wake; it breaks ties
	serial int // breaks the rest
	flight *flight
}

func (e *event) before(f *event) bool {
	switch {
	case e.time != f.time:
		return e.time < f.time
	case e.step != f.step:
		return e.step < f.step
	case e.rank != f.rank:
		return e.rank < f.rank
	}
	return e.serial < f.serial
}

// agenda is a binary heap of the events to come. It is written out because container/heap would
// allocate for every event, and this is the simulator's inner loop.
type agenda struct {
	events []event
	added  int
}

func (a *agenda) add(e event) {
	a.added++
	e.serial = a.added

	a.events = append(a.events, e)
	i := len(a.events) - 1
	for ; i > 0 && e.before(&a.events[(i-1)/2]); i = (i - 1) / 2 {
		a.events[i] = a.events[(i-1)/2]
	}
	a.events[i] = e
}

// take removes the earliest event.
func (a *agenda) take() (first event, found bool) {
	n := len(a.events) - 1
	if n < 0 {
		return event{}, false
	}
	first, last := a.events[0], a.events[n]

	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && a.events[child+1].before(&a.events[child]) {
			child++
		}
		if !a.events[child].before(&last) {
			break
		}
		a.events[i] = a.events[child]
	}
	a.events[i] = last
	a.events[n] = event{}
	a.events = a.events[:n]
	return first, true
}
