package interp

import (
	"fmt"

	"go.starlark.net/starlark"

	"ranklab/core/mpi"
)

// The wildcards are far from −1, so that a neighbour beyond the end is an error, and not any rank.
const (
	anySource = -1001
	procNull  = -1002
	anyTag    = -1003

	mostTag = 1 << 30
)

// comm is a communicator, with mpi4py's lower-case calls.
type comm struct {
	object
	r           *rank
	mpi         *mpi.Comm
	collectives int // calls so far
}

func (r *rank) newComm(c *mpi.Comm) *comm { return &comm{object: "Comm", r: r, mpi: c} }

var commMembers members[*comm]

func init() {
	rank := func(c *comm) starlark.Value { return starlark.MakeInt(c.mpi.Rank()) }
	size := func(c *comm) starlark.Value { return starlark.MakeInt(c.mpi.Size()) }

	commMembers.fields = map[string]func(*comm) starlark.Value{"rank": rank, "size": size}
	commMembers.methods = map[string]method{
		"Get_rank": getter(rank), "Get_size": getter(size),

		"send": traced((*comm).send), "ssend": traced((*comm).send), "isend": traced((*comm).isend),
		"recv": traced((*comm).recv), "irecv": traced((*comm).irecv),
		"sendrecv": traced((*comm).sendrecv), "iprobe": traced((*comm).iprobe),

		"bcast": collective(bcast), "scatter": collective(scatter),
		"gather": collective(gather), "allgather": collective(allgather),
		"reduce": collective(reduce), "allreduce": collective(allreduce),
		"barrier": collective(barrier), "Barrier": collective(barrier), "Split": collective(split),
	}
}

func (c *comm) Attr(name string) (starlark.Value, error) { return commMembers.of(c, name) }
func (*comm) AttrNames() []string                        { return commMembers.names() }

type method = func(*comm, call) (starlark.Value, error)

// traced makes a method's messages show under its name and the program's line.
func traced(m method) method {
	return func(c *comm, in call) (starlark.Value, error) {
		if c.r.finalized {
			return nil, fmt.Errorf("%s cannot follow MPI.Finalize()", in.name)
		}
		defer c.r.enter(in.name)()
		return m(c, in)
	}
}

func (c *comm) checkRank(role string, rank int) error {
	if size := c.mpi.Size(); rank < 0 || rank >= size {
		return fmt.Errorf("%s is %d, but the ranks are 0 to %d", role, rank, size-1)
	}
	return nil
}

func checkTag(tag int) error {
	if tag < 0 || tag > mostTag {
		return fmt.Errorf("a tag must be from 0 to %d, not %d", mostTag, tag)
	}
	return nil
}

// post starts a send, which waits for its receive if it has more than so many bytes.
func (c *comm) post(name string, value starlark.Value, dest, tag, eager int) (*request, error) {
	sent := &request{object: "Request", r: c.r, value: starlark.None}
	if dest == procNull {
		return sent, nil
	}
	data, bytes, err := pack(c.r.stamp(name, 0), value)
	for _, err := range []error{err, c.checkRank("dest", dest), checkTag(tag), c.r.countMessage()} {
		if err != nil {
			return nil, err
		}
	}

	if bytes > eager {
		sent.pending = c.mpi.Issend(dest, tag, data)
	} else {
		c.mpi.Send(dest, tag, data)
	}
	return sent, nil
}

func (c *comm) startSend(in call) (*request, error) {
	var value starlark.Value
	dest, tag, eager := 0, 0, c.r.job.Eager
	if err := in.unpack("obj", &value, "dest", &dest, "tag?", &tag); err != nil {
		return nil, err
	}
	if in.name == "ssend" {
		eager = -1
	}
	return c.post(in.name, value, dest, tag, eager)
}

func (c *comm) isend(in call) (starlark.Value, error) { return c.startSend(in) }

func (c *comm) send(in call) (starlark.Value, error) {
	sent, err := c.startSend(in)
	if err != nil {
		return nil, err
	}
	return sent.complete(nil)
}

// pattern turns a program's source and tag into those of package mpi.
func (c *comm) pattern(source, tag int) (from, wanted int, err error) {
	from, wanted = mpi.AnySource, mpi.AnyTag
	if source != anySource {
		from, err = source, c.checkRank("source", source)
	}
	if tag != anyTag && err == nil {
		wanted, err = tag, checkTag(tag)
	}
	return from, wanted, err
}

// expect starts a receive. In mpi4py a buffer comes before the source, so recv(1) is a trap there.
func (c *comm) expect(buffer starlark.Value, source, tag int) (*request, error) {
	awaited := &request{object: "Request", r: c.r, value: starlark.None, receives: true, status: mpi.Status{Source: procNull, Tag: anyTag}}
	if buffer != nil {
		return nil, c.r.mistake("a receive takes no buffer", "Name the sender, as in source=0")
	}
	if source == procNull {
		return awaited, nil
	}

	from, wanted, err := c.pattern(source, tag)
	if err == nil {
		awaited.pending = c.mpi.Irecv[mpi.Data](from, wanted)
	}
	return awaited, err
}

func (c *comm) recv(in call) (starlark.Value, error) {
	var buffer starlark.Value
	var into *status
	source, tag := anySource, anyTag
	if err := in.unpack("buf??", &buffer, "source?", &source, "tag?", &tag, "status??", &into); err != nil {
		return nil, err
	}

	awaited, err := c.expect(buffer, source, tag)
	if err != nil {
		return nil, err
	}
	return awaited.complete(into)
}

func (c *comm) irecv(in call) (starlark.Value, error) {
	var buffer starlark.Value
	source, tag := anySource, anyTag
	if err := in.unpack("buf??", &buffer, "source?", &source, "tag?", &tag); err != nil {
		return nil, err
	}

	awaited, err := c.expect(buffer, source, tag)
	if err != nil || awaited.pending == nil {
		return awaited, err
	}
	if c.r.receiving == nil {
		c.r.receiving = map[*request]int{}
	}
	c.r.receiving[awaited] = c.r.line()
	return awaited, c.r.countMessage()
}

// sendrecv never waits for its own message to be received, whatever the size.
func (c *comm) sendrecv(in call) (starlark.Value, error) {
	var value, buffer starlark.Value
	var into *status
	dest, sendTag, source, recvTag := 0, 0, anySource, anyTag
	err := in.unpack("sendobj", &value, "dest", &dest, "sendtag?", &sendTag,
		"recvbuf??", &buffer, "source?", &source, "recvtag?", &recvTag, "status??", &into)
	if err == nil {
		_, err = c.post(in.name, value, dest, sendTag, mostMessageBytes)
	}
	if err != nil {
		return nil, err
	}

	awaited, err := c.expect(buffer, source, recvTag)
	if err != nil {
		return nil, err
	}
	return awaited.complete(into)
}

func (c *comm) iprobe(in call) (starlark.Value, error) {
	var into *status
	source, tag := anySource, anyTag
	if err := in.unpack("source?", &source, "tag?", &tag, "status??", &into); err != nil {
		return nil, err
	}
	from, wanted, err := c.pattern(source, tag)
	if err != nil {
		return nil, err
	}

	found, arrived := c.mpi.Probe(from, wanted)
	if arrived && into != nil {
		into.Status = found
	}
	return starlark.Bool(arrived), nil
}
