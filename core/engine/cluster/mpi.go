//go:build mpi

package cluster

/*
#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// MPI's handles are macros, which cgo cannot always see through, so each call has a wrapper. None
// looks at a return code: by default, MPI ends the job with a message at its first error.

typedef struct { int self, processes, nodes, cores, threads; } layout;
typedef struct { int found, from, tag, size; } envelope;

static layout join(int usable) {
	layout l;
	int granted, place, sum;
	MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &granted);
	l.threads = granted >= MPI_THREAD_SERIALIZED;
	MPI_Comm_rank(MPI_COMM_WORLD, &l.self);
	MPI_Comm_size(MPI_COMM_WORLD, &l.processes);

	// The processes of a node may each be bound to their own cores, or all share the same.
	MPI_Comm node;
	MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
	MPI_Comm_rank(node, &place);
	MPI_Allreduce(&usable, &sum, 1, MPI_INT, MPI_SUM, node);
	MPI_Comm_free(&node);

	int online = sysconf(_SC_NPROCESSORS_ONLN);
	int mine[2] = {place == 0, place > 0 ? 0 : sum < online ? sum : online}, all[2];
	MPI_Allreduce(mine, all, 2, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
	l.nodes = all[0];
	l.cores = all[1];
	return l;
}

static envelope probe(int from) {
	envelope e = {0};
	MPI_Status status;
	MPI_Iprobe(from < 0 ? MPI_ANY_SOURCE : from, MPI_ANY_TAG, MPI_COMM_WORLD, &e.found, &status);
	if (e.found) {
		e.from = status.MPI_SOURCE;
		e.tag = status.MPI_TAG;
		MPI_Get_count(&status, MPI_BYTE, &e.size);
	}
	return e;
}

// In some MPIs a handle is not a true pointer, so Go keeps it as an integer.
typedef MPI_Fint request;

static request start_send(void *data, int size, int to, int tag) {
	MPI_Request r;
	MPI_Isend(data, size, MPI_BYTE, to, tag, MPI_COMM_WORLD, &r);
	return MPI_Request_c2f(r);
}

static request start_receive(void *data, int size, int from, int tag) {
	MPI_Request r;
	MPI_Irecv(data, size, MPI_BYTE, from, tag, MPI_COMM_WORLD, &r);
	return MPI_Request_c2f(r);
}

static request start_sum(void *values, int count) {
	MPI_Request r;
	MPI_Iallreduce(MPI_IN_PLACE, values, count, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD, &r);
	return MPI_Request_c2f(r);
}

static int completed(request handle) {
	int done;
	MPI_Request r = MPI_Request_f2c(handle);
	MPI_Test(&r, &done, MPI_STATUS_IGNORE);
	return done;
}

static void nap(long nanoseconds) {
	struct timespec span = {0, nanoseconds};
	nanosleep(&span, NULL);
}
*/
import "C"

import (
	"runtime"
	"sync"
	"time"
	"unsafe"
)

// calling keeps to MPI_THREAD_SERIALIZED: any thread may call MPI, but only one at a time.
// No call made under it waits for another process.
var calling sync.Mutex

// initialise starts MPI, which must later be finalised from the same thread.
func initialise() (self int, layout Layout, threads bool) {
	l := C.join(C.int(runtime.NumCPU()))
	return int(l.self), Layout{int(l.processes), int(l.nodes), int(l.cores)}, l.threads != 0
}

func finalise() { C.MPI_Finalize() }

// exit runs C's exit handlers, which os.Exit does not. MPICH takes leave of its launcher in one,
// and without that the launcher kills the other processes.
func exit(status int) { C.exit(C.int(status)) }

// A buffer is memory from C, which is the only kind that MPI is given. MPI keeps a buffer after the
// call returns, and on an RDMA network it remembers the pages behind an address until the C library
// unmaps them. Go's runtime gives pages back without the C library's knowledge.
type buffer []byte

func allocate(size int) buffer {
	return unsafe.Slice((*byte)(C.malloc(C.size_t(size))), size)
}

func (b buffer) free() { C.free(b.address()) }

func (b buffer) address() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(b)) }

// envelope describes a message that has come but is yet to be received.
type envelope struct{ from, tag, size int }

const anyProcess = -1

func probe(from int) (_ envelope, found bool) {
	calling.Lock()
	defer calling.Unlock()
	e := C.probe(C.int(from))
	return envelope{int(e.from), int(e.tag), int(e.size)}, e.found != 0
}

// request is an operation that has been started.
type request C.request

func startSend(b buffer, to, tag int) request {
	calling.Lock()
	defer calling.Unlock()
	return request(C.start_send(b.address(), C.int(len(b)), C.int(to), C.int(tag)))
}

func startReceive(b buffer, e envelope) request {
	calling.Lock()
	defer calling.Unlock()
	return request(C.start_receive(b.address(), C.int(e.size), C.int(e.from), C.int(e.tag)))
}

// completed must not be called again once it has returned true.
func (r request) completed() bool {
	calling.Lock()
	defer calling.Unlock()
	return C.completed(C.request(r)) != 0
}

// sum adds up every process's values, in place. No process returns before all have called it.
func sum(values []int64, await func(done func() bool)) {
	b := allocate(8 * len(values))
	defer b.free()
	shared := unsafe.Slice((*int64)(b.address()), len(values))
	copy(shared, values)

	calling.Lock()
	r := request(C.start_sum(b.address(), C.int(len(values))))
	calling.Unlock()

	await(r.completed)
	copy(values, shared)
}

// yield offers the core to another process.
func yield() { C.sched_yield() }

// nap sleeps for less than a second. time.Sleep may round a short sleep up to a millisecond.
func nap(span time.Duration) { C.nap(C.long(span)) }
