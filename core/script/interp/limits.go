package interp

import (
	"fmt"
	"runtime/metrics"
	"time"

	"go.starlark.net/starlark"

	"ranklab/core/input"
	"ranklab/core/script"
)

// The limits on a program. Those on all ranks together are shared out equally.
const (
	mostDepth  = 1000       // calls within calls; a browser's own stack ends soon after 2,000
	mostItems  = 10_000_000 // in a list that is made at one stroke
	mostOutput = 1 << 20    // bytes, of all ranks together
	leastLine  = 32         // bytes that even a short line counts for

	mostMessages  = 200_000 // calls that send or start a receive, of all ranks together,
	leastMessages = 500     // but never fewer than this for each
)

// allowance is what a rank has used.
type allowance struct {
	steps, messages, printed int

	due     int             // steps until the clock and the memory are next looked at
	stopped *script.Mistake // the limit that ended the program
}

func (r *rank) newThread() *starlark.Thread {
	r.thread = &starlark.Thread{
		Print:      func(_ *starlark.Thread, line string) { r.print(line) },
		OnMaxSteps: func(*starlark.Thread) { r.step() },
	}
	r.thread.SetMaxExecutionSteps(1) // so that every step is heard of
	return r.thread
}

func (r *rank) stop(cause, advice string) {
	if r.stopped == nil {
		r.stopped = r.mistake(cause, advice)
		r.thread.Cancel(cause)
	}
}

// step is called at each turn of a loop, and as each call begins or returns.
func (r *rank) step() {
	const often = 256

	if r.steps++; r.steps*r.world.Size() > r.job.Steps {
		r.stop(fmt.Sprintf("the rank has taken its share of the steps, which is %s", input.Count(r.steps-1)),
			"Look for an endless loop, or raise steps")
	}
	if r.thread.CallStackDepth()-1 > mostDepth { // the top level is not a call
		r.stop(fmt.Sprintf("calls are nested more than %s deep", input.Count(mostDepth)), "Look for a recursion that never ends")
	}
	if r.due--; r.due < 0 {
		r.due = often
		r.checkMachine()
	}
}

func (r *rank) checkMachine() {
	if time.Now().After(r.deadline) {
		r.stop(fmt.Sprintf("the program has run for its %g s", r.job.Timeout), "Look for an endless loop, or raise timeout")
	}

	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > uint64(r.box.Memory) {
		r.stop(fmt.Sprintf("the program needs more than %d MB of memory", r.box.Memory>>20),
			"Look for a list that keeps growing, or for messages that are never received")
	}
}

func (r *rank) print(line string) {
	share := mostOutput / r.world.Size()
	if r.printed += max(len(line)+1, leastLine); r.printed > share {
		r.stop(fmt.Sprintf("the rank has printed more than its share, which is %s lines or %s bytes",
			input.Count(share/leastLine), input.Count(share)), "Print less")
		return
	}

	r.output.WriteString(line)
	r.output.WriteByte('\n')
	if r.box.Print != nil {
		r.box.Print(r.world.Rank(), line)
	}
}

func (r *rank) countMessage() error {
	share := max(mostMessages/r.world.Size(), leastMessages)
	if r.messages++; r.messages > share {
		return r.mistake(fmt.Sprintf("the rank has used its share of the messages, which is %s", input.Count(share)),
			"Look for an endless loop, or send fewer and larger ones")
	}
	return nil
}

func checkLength(count starlark.Value) error {
	if items, is := starlark.AsFloat(count); is && items > mostItems {
		return fmt.Errorf("a list of %s items would need too much memory; the limit is %s", count, input.Count(mostItems))
	}
	return nil
}

// checkCopies stands in [x] * count, and returns the count if the list would not be too long.
func checkCopies(in call) (starlark.Value, error) { return in.args[0], checkLength(in.args[0]) }

// checkingLengths guards one of the language's functions that can turn a range into a list.
func checkingLengths(name string) *starlark.Builtin {
	original := starlark.Universe[name].(*starlark.Builtin)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		for _, arg := range args {
			if err := checkLength(starlark.MakeInt(starlark.Len(arg))); err != nil {
				return nil, err
			}
		}
		return original.CallInternal(thread, args, kwargs)
	})
}
