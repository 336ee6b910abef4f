package sim

import (
	"cmp"
	"flag"
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ranklab/core/engine/enginetest"
	"ranklab/core/loggp"
	"ranklab/core/mpi"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func plain(l, o, gap, perByte float64) Engine {
	table := loggp.Preset{L: l, O: o, Gap: gap, PerByte: perByte}.Table()
	return Engine{Network: loggp.Network{Table: table}, GFlops: 1e-3, Cores: 1} // a flop takes 1 µs
}

func TestConformance(t *testing.T) {
	busy := plain(5, 1, 2, 1e-4)
	busy.Cores, busy.Network.Packet, busy.Network.Overheads = 2, 1<<20, true

	for name, engine := range map[string]Engine{"plain": plain(5, 0, 2, 1e-4), "ideal": plain(0, 0, 0, 0), "busy": busy} {
		engine.GFlops = 1
		for _, c := range enginetest.Cases() {
			t.Run(name+"/"+c.Name, func(t *testing.T) {
				if err := c.Judge(c.Run(engine)); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func work(c *mpi.Comm, µs float64) {
	c.Compute("work", func() mpi.Work { return mpi.Work{Flops: µs} })
}

// run runs a program whose ranks share the test's memory, which is safe since only one runs at a time.
func run(t rapid.TB, e Engine, p int, program func(c *mpi.Comm)) {
	trace, err := e.Run(p, func(c *mpi.Comm) error {
		c.Phase("test")
		program(c)
		return nil
	}, nil)
	if err == nil {
		err = trace.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnySourceHearsInOrderOfTime(t *testing.T) {
	var heard []int
	run(t, plain(1, 0, 0, 0), 5, func(c *mpi.Comm) {
		if c.Rank() > 0 {
			work(c, []float64{0, 30, 10, 20, 10}[c.Rank()])
			c.Send(0, 0, 0)
			return
		}
		for range 4 {
			_, status := c.Recv[int](mpi.AnySource, 0)
			heard = append(heard, status.Source)
		}
	})
	if want := []int{2, 4, 3, 1}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestAProbeSeesThePastAndNotTheFuture(t *testing.T) {
	run(t, plain(5, 0, 0, 0), 2, func(c *mpi.Comm) {
		if c.Rank() == 1 {
			work(c, 100)
			c.Send(0, 0, 0)
			work(c, 100)
			c.Send(0, 1, 0)
			return
		}

		work(c, 104)
		_, early := c.Probe(1, 0)
		work(c, 1)
		_, due := c.Probe(1, 0)
		for found := false; !found; {
			_, found = c.Probe(1, 1)
		}
		if early || !due || c.Time() != 205e-6 {
			t.Errorf("early %v, due %v, and the spin ended at %v", early, due, c.Time())
		}
	})
}

func TestOverheadsKeepBothRanksBusy(t *testing.T) {
	e := plain(10, 3, 0, 1)
	e.Network.Overheads = true

	var times [2]float64
	run(t, e, 2, func(c *mpi.Comm) {
		if c.Rank() == 0 {
			c.Send(1, 0, 0)
		} else {
			c.Recv[int](0, 0)
		}
		times[c.Rank()] = c.Time()
	})
	if want := [2]float64{3e-6, (3 + 10 + 7 + 3) / 1e6}; times != want {
		t.Errorf("got %v, want %v", times, want)
	}
}

func TestAFailedRunLeavesNoGoroutines(t *testing.T) {
	before := runtime.NumGoroutine()
	_, err := plain(1, 0, 0, 0).Run(500, func(c *mpi.Comm) error {
		c.Recv[int](0, 0)
		return nil
	}, nil)
	if left := runtime.NumGoroutine() - before; err == nil || left > 0 {
		t.Errorf("%d goroutines are left, after %v", left, err)
	}
}

type posting struct {
	from, to, bytes int
	time            float64
}

// deliveries applies the model's rules by sorting, with no events: every card's sends in order of
// posting, then its receives in order of arrival, then each pair's messages in order.
func deliveries(rows []loggp.Row, packet, cores int, postings []posting) []float64 {
	rowFor := func(bytes int) loggp.Row {
		if i := slices.IndexFunc(rows, func(r loggp.Row) bool { return r.Size > max(bytes, 1) }); i >= 0 {
			return rows[i]
		}
		return rows[len(rows)-1]
	}
	type piece struct {
		message    int
		arrival, x float64
		gap        float64
	}

	done := make([]float64, len(postings))
	sendFree, recvFree := map[int]float64{}, map[int]float64{}
	var pieces []piece
	for i, m := range postings {
		if m.from/cores == m.to/cores {
			done[i] = m.time + float64(max(m.bytes, 1))*0.05e-3
			continue
		}
		for left := max(m.bytes, 1); left > 0; left -= cmp.Or(packet, left) {
			bytes := min(left, cmp.Or(packet, left))
			row := rowFor(bytes)
			x, start := float64(bytes-1)*row.PerByte, max(m.time, sendFree[m.from/cores])
			sendFree[m.from/cores] = start + x + row.Gap
			pieces = append(pieces, piece{i, start + row.L, x, row.Gap})
		}
	}

	slices.SortStableFunc(pieces, func(a, b piece) int {
		return cmp.Or(cmp.Compare(a.arrival, b.arrival), postings[a.message].from-postings[b.message].from)
	})
	for _, p := range pieces {
		node := postings[p.message].to / cores
		in := max(p.arrival, recvFree[node]) + p.x
		recvFree[node], done[p.message] = in+p.gap, max(done[p.message], in)
	}

	previous := map[[2]int]float64{}
	for i, m := range postings {
		done[i] = max(done[i], previous[[2]int{m.from, m.to}])
		previous[[2]int{m.from, m.to}] = done[i]
	}
	return done
}

func TestDeliveriesFollowTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "") }
		p, cores, packet := draw(2, 6), draw(1, 3), draw(0, 1)*draw(1, 40)

		// A message's packets keep their order, so only whole messages may overtake on the wire.
		rows, latency := make([]loggp.Row, draw(1, 4)), draw(0, 20)
		for i := range rows {
			rows[i] = loggp.Row{Size: draw(0, 80), L: float64(latency), Gap: float64(draw(1, 5)), PerByte: float64(draw(0, 4)) / 4}
			if packet == 0 {
				rows[i].L, rows[i].Gap = float64(draw(0, 20)), float64(draw(-5, 5))
			}
		}

		postings := make([]posting, draw(1, 25))
		for i := range postings {
			postings[i] = posting{draw(0, p-1), draw(0, p-1), draw(0, 100), float64(draw(0, 30))}
		}
		slices.SortStableFunc(postings, func(a, b posting) int { return cmp.Or(cmp.Compare(a.time, b.time), a.from-b.from) })

		e := Engine{Network: loggp.Network{Table: loggp.NewTable(rows...), Packet: packet}, GFlops: 1e-3, Cores: cores}
		got := make([]float64, len(postings))
		run(t, e, p, func(c *mpi.Comm) {
			clock, expected := 0.0, 0
			for i, m := range postings {
				if m.to == c.Rank() {
					expected++
				}
				if m.from == c.Rank() {
					work(c, m.time-clock)
					clock = m.time
					c.Send(m.to, i, mpi.Data{Blank: m.bytes})
				}
			}
			for range expected {
				_, status := c.Recv[mpi.Data](mpi.AnySource, mpi.AnyTag)
				got[status.Tag] = c.Time() * 1e6
			}
		})

		for i, want := range deliveries(rows, packet, cores, postings) {
			for _, m := range postings {
				if m.from == postings[i].to {
					want = max(want, m.time) // a rank sends all that it has before it receives
				}
			}
			if math.Abs(got[i]-want) > 1e-9 {
				t.Fatalf("message %d of %+v came at %v, want %v", i, postings, got[i], want)
			}
		}
	})
}
