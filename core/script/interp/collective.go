package interp

import (
	"cmp"
	"fmt"
	"runtime"

	"go.starlark.net/starlark"

	"ranklab/core/mpi"
	"ranklab/core/script"
)

// meeting is one rank's side of a collective call. All that it sends bears its stamp, and all that
// it receives must bear a like one.
type meeting struct {
	*comm
	in    call
	stamp stamp
	root  int
	err   error
}

// abandoned is the panic that gets a meeting out of package mpi, which could otherwise go on waiting.
type abandoned struct{}

func collective(meet func(m *meeting) starlark.Value) method {
	return traced(func(c *comm, in call) (result starlark.Value, err error) {
		if in.name == "Barrier" {
			in.name = "barrier"
		}
		if !c.r.job.Collectives {
			return nil, c.r.mistake(in.name+" is switched off, as collectives=off", "Use sends and receives")
		}

		c.collectives++
		m := &meeting{comm: c, in: in, stamp: c.r.stamp(in.name, c.collectives)}
		defer func() {
			switch cause := recover(); cause.(type) {
			case nil:
			case abandoned:
				err = m.err
			case runtime.Error: // ranks that disagree about the root cut each other's bundles wrongly
				err = c.r.mistake(m.stamp.call+" does not match what the other ranks call", script.SameCollectives)
			default:
				panic(cause)
			}
		}()
		m.check(c.r.countMessage())
		return meet(m), nil
	})
}

// check ends the call if there is an error.
func (m *meeting) check(err error) {
	if m.err = err; err != nil {
		panic(abandoned{})
	}
}

// rooted reads the arguments of a call that has a root.
func (m *meeting) rooted(pairs ...any) (isRoot bool) {
	m.check(m.in.unpack(append(pairs, "root?", &m.root)...))
	m.check(m.checkRank("root", m.root))
	m.stamp.call += fmt.Sprintf(" with root %d", m.root)
	return m.mpi.Rank() == m.root
}

func (m *meeting) pack(value starlark.Value) mpi.Data {
	data, _, err := pack(m.stamp, value)
	m.check(err)
	return data
}

func (m *meeting) unpack(data mpi.Data) starlark.Value {
	theirs, value := m.r.unpack(data)
	if mine := m.stamp; theirs.call != mine.call || theirs.turn != mine.turn {
		m.check(m.r.mistake(fmt.Sprintf("collective call %d here, %s, has met rank %d's call %d, %s, from line %d",
			mine.turn, mine.call, theirs.rank, theirs.turn, theirs.call, theirs.line), script.SameCollectives))
	}
	return value
}

func (m *meeting) unpackAll(all []mpi.Data) *starlark.List {
	values := make([]starlark.Value, len(all))
	for i, data := range all {
		values[i] = m.unpack(data)
	}
	return starlark.NewList(values)
}

// combining makes a reduction of a function of two values; with none, of their sum.
func (m *meeting) combining(op starlark.Callable) func(a, b mpi.Data) mpi.Data {
	return func(a, b mpi.Data) mpi.Data {
		value, err := starlark.Call(m.r.thread, cmp.Or[starlark.Callable](op, sumOp), starlark.Tuple{m.unpack(a), m.unpack(b)}, nil)
		m.check(err)
		return m.pack(value)
	}
}

func bcast(m *meeting) starlark.Value {
	var value starlark.Value = starlark.None
	var data mpi.Data
	if m.rooted("obj?", &value) {
		data = m.pack(value)
	}
	return m.unpack(m.mpi.Broadcast(m.root, data))
}

func scatter(m *meeting) starlark.Value {
	var value starlark.Value = starlark.None
	var shares []mpi.Data
	if m.rooted("sendobj?", &value) {
		list, is := value.(starlark.Indexable)
		if !is || list.Len() != m.mpi.Size() {
			got := value.Type()
			if is {
				got = fmt.Sprint(list.Len())
			}
			m.check(fmt.Errorf("scatter's root needs a list of %d items, one for each rank, but has %s", m.mpi.Size(), got))
		}
		for i := range list.Len() {
			shares = append(shares, m.pack(list.Index(i)))
		}
	}
	return m.unpack(m.mpi.Scatter(m.root, shares))
}

func gather(m *meeting) starlark.Value {
	var value starlark.Value
	isRoot := m.rooted("sendobj", &value)
	if all := m.mpi.Gather(m.root, m.pack(value)); isRoot {
		return m.unpackAll(all)
	}
	return starlark.None
}

func allgather(m *meeting) starlark.Value {
	var value starlark.Value
	m.check(m.in.unpack("sendobj", &value))
	return m.unpackAll(m.mpi.Allgather(m.pack(value)))
}

func reduce(m *meeting) starlark.Value {
	var value starlark.Value
	var op starlark.Callable
	isRoot := m.rooted("sendobj", &value, "op?", &op)
	if total := m.mpi.Reduce(m.root, m.pack(value), m.combining(op)); isRoot {
		return m.unpack(total)
	}
	return starlark.None
}

func allreduce(m *meeting) starlark.Value {
	var value starlark.Value
	var op starlark.Callable
	m.check(m.in.unpack("sendobj", &value, "op?", &op))
	return m.unpack(m.mpi.Allreduce(m.pack(value), m.combining(op)))
}

func barrier(m *meeting) starlark.Value {
	m.check(m.in.unpack())
	ready := m.mpi.Reduce(0, m.pack(starlark.None), func(mine, theirs mpi.Data) mpi.Data {
		m.unpack(theirs)
		return mine
	})
	return m.unpack(m.mpi.Broadcast(0, ready))
}

func split(m *meeting) starlark.Value {
	var colour, key int
	m.check(m.in.unpack("color?", &colour, "key?", &key))

	mine := m.pack(starlark.None)
	mine.Ints = []int{colour, key}

	var choices [][]int
	for _, theirs := range m.mpi.Allgather(mine) {
		m.unpack(theirs)
		choices = append(choices, theirs.Ints)
	}
	return m.r.newComm(m.mpi.SplitBy(choices))
}
