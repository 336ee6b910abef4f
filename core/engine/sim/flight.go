package sim

import (
	"ranklab/core/loggp"
	"ranklab/core/mpi"
)

// flight is a message on its way: it is posted, its packets arrive, and it is delivered.
type flight struct {
	message mpi.Message
	posted  float64

	// Only the next packet is on the agenda. When the later ones leave is worked out as they are
	// needed, from a copy of the sender's card, so that a million packets take no memory.
	unsent, packet int // bytes
	card           loggp.Card
	done           float64 // when the packets so far are in

	// A message is not delivered before the same pair's previous one.
	ready, behind bool
	next          *flight
}

// launch sends a message that a rank posts at the given time.
func (c *cluster) launch(m mpi.Message, time float64) {
	from, to := c.ranks[m.From], c.ranks[m.To]
	f := &flight{message: m, posted: time, unsent: m.Bytes()}

	if previous := from.latest[m.To]; previous != nil {
		previous.next, f.behind = f, true
	}
	if from.latest == nil {
		from.latest = map[int]*flight{}
	}
	from.latest[m.To] = f

	switch {
	case m.Untimed:
		c.schedule(deliver, time, f)
	case from.node == to.node:
		c.schedule(deliver, time+loggp.WithinNode(f.unsent), f)
	case len(c.cards) == len(c.ranks):
		c.post(f) // no other rank can get to the card first
	default:
		c.schedule(post, time, f)
	}
}

func (c *cluster) schedule(s step, time float64, f *flight) {
	c.agenda.add(event{time: time, step: s, rank: f.message.From, flight: f})
}

// post queues all of a message's packets on its sender's card.
func (c *cluster) post(f *flight) {
	card := &c.cards[c.ranks[f.message.From].node]
	f.card = *card
	c.sendPacket(f, f.posted)

	*card = f.card
	for unsent := f.unsent; unsent > 0; unsent -= c.Network.Packet {
		card.Send(c.Network.Table, f.posted, c.Network.FirstPacket(unsent))
	}
}

// sendPacket puts a message's next packet on the agenda.
func (c *cluster) sendPacket(f *flight, notBefore float64) {
	f.packet = c.Network.FirstPacket(f.unsent)
	f.unsent -= f.packet
	c.schedule(arrive, max(notBefore, f.card.Send(c.Network.Table, f.posted, f.packet)), f)
}

// arrive queues a packet on its receiver's card.
func (c *cluster) arrive(f *flight, time float64) {
	card := &c.cards[c.ranks[f.message.To].node]
	f.done = max(f.done, card.Receive(c.Network.Table, time, f.packet))

	if f.unsent > 0 {
		c.sendPacket(f, time)
	} else {
		c.schedule(deliver, f.done, f)
	}
}

// deliver hands over a message, and any that were held up behind it.
func (c *cluster) deliver(f *flight, time float64) {
	if f.ready = true; f.behind {
		return
	}

	from, to := c.ranks[f.message.From], c.ranks[f.message.To]
	for f != nil && f.ready {
		f.done = time
		to.inbox = append(to.inbox, f)

		if f = f.next; f != nil {
			f.behind = false
		} else {
			delete(from.latest, to.id)
		}
	}

	if to.blocked {
		to.resume()
	}
}
