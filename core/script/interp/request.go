package interp

import (
	"errors"

	"go.starlark.net/starlark"

	"ranklab/core/mpi"
)

// request is a send or a receive that has been started.
type request struct {
	object
	r        *rank
	receives bool
	pending  *mpi.Request[mpi.Data] // nil once complete

	value  starlark.Value
	status mpi.Status
}

var requestMembers = members[*request]{methods: map[string]func(*request, call) (starlark.Value, error){
	"wait": (*request).wait, "Wait": (*request).wait, "test": (*request).test,
}}

func (q *request) Attr(name string) (starlark.Value, error) { return requestMembers.of(q, name) }
func (*request) AttrNames() []string                        { return requestMembers.names() }

// complete blocks until the request is done, and returns what it received.
func (q *request) complete(into *status) (starlark.Value, error) {
	if q.pending != nil {
		data, found := q.pending.Wait()
		if q.pending = nil; q.receives {
			_, q.value = q.r.unpack(data)
			q.status = found
			delete(q.r.receiving, q)
		}
	}
	if into != nil {
		into.Status = q.status
	}
	return q.value, nil
}

func (q *request) wait(in call) (starlark.Value, error) {
	var into *status
	if err := in.unpack("status??", &into); err != nil {
		return nil, err
	}
	if q.r.finalized {
		return nil, errors.New("wait cannot follow MPI.Finalize()")
	}

	name := "isend's wait"
	if q.receives {
		name = "irecv's wait"
	}
	defer q.r.enter(name)()
	return q.complete(into)
}

// test returns whether the request is done, and if so what it received.
func (q *request) test(in call) (starlark.Value, error) {
	leave := q.r.enter("test")
	done := q.pending == nil || q.pending.Test()
	if leave(); !done {
		return starlark.Tuple{starlark.False, starlark.None}, nil
	}

	value, err := q.wait(in)
	return starlark.Tuple{starlark.True, value}, err
}

func waitAll(in call) (starlark.Value, error) {
	var requests starlark.Iterable
	if err := in.unpack("requests", &requests); err != nil {
		return nil, err
	}

	var values []starlark.Value
	for item := range starlark.Elements(requests) {
		q, is := item.(*request)
		if !is {
			return nil, errors.New("waitall takes a list of requests, but it holds a " + item.Type())
		}
		value, err := q.wait(call{})
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return starlark.NewList(values), nil
}

// status is filled in by a receive or a probe. Its count is in bytes.
type status struct {
	object
	mpi.Status
}

var statusMembers = func() members[*status] {
	source := func(s *status) starlark.Value { return starlark.MakeInt(s.Source) }
	tag := func(s *status) starlark.Value { return starlark.MakeInt(s.Tag) }
	count := func(s *status) starlark.Value { return starlark.MakeInt(s.Bytes) }

	return members[*status]{
		map[string]func(*status) starlark.Value{"source": source, "tag": tag, "count": count},
		map[string]func(*status, call) (starlark.Value, error){
			"Get_source": getter(source), "Get_tag": getter(tag), "Get_count": getter(count),
		},
	}
}()

func (s *status) Attr(name string) (starlark.Value, error) { return statusMembers.of(s, name) }
func (*status) AttrNames() []string                        { return statusMembers.names() }

func newStatus(in call) (starlark.Value, error) {
	return &status{"Status", mpi.Status{Source: anySource, Tag: anyTag}}, in.unpack()
}
