package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/mpi"
	"ranklab/core/script"
)

// ErrNoInterpreter is the refusal of a host that has no sandbox. The page then turns to one that has.
var ErrNoInterpreter = &input.Error{Param: "interpreter", Cause: "programs cannot be run here"}

type scriptExperiment struct {
	machine
	file    *File
	starter string
	job     script.Job
}

// ScriptResult is the result in the report of a student's program.
type ScriptResult struct {
	Flops float64         `json:"flops"` // of work and of blocks, over all ranks
	Ranks []script.Ending `json:"ranks"`
}

// scriptPictures is what the page shows beside the trace.
type scriptPictures struct {
	Source string          `json:"source"`
	Ranks  []script.Ending `json:"ranks"`
}

func (e *scriptExperiment) source() (string, error) {
	if e.file == nil {
		return script.Starter(e.starter), nil
	}
	return e.file.remembered("file", func(name string, data []byte) (string, error) {
		if len(data) > input.MaxSourceBytes {
			return "", &input.Error{File: name, Cause: fmt.Sprintf("a program may have at most %d kB", input.MaxSourceBytes>>10)}
		}
		text, err := format.Text(data)
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
	})
}

// inspect gives no estimate worth the name: only running a program shows how long it takes.
func (e *scriptExperiment) inspect(int) ([]Preview, float64, error) {
	_, err := e.source()
	return nil, 0.1, err
}

func (e *scriptExperiment) run(host Host) (*Outcome, error) {
	const grace = 3 // seconds, in which the interpreter can name the line itself

	box := host.Sandbox
	if box == nil {
		return nil, ErrNoInterpreter
	}
	if box.Confine != nil {
		box.Confine(e.job.Timeout+grace, 2*box.Memory) // the rest is for garbage
	}

	var unread error // only rank 0 has the file
	e.job.Source, unread = e.source()
	program := box.Interpret(e.job, box)

	var endings []script.Ending
	t, err := e.machine.run(host, func(world *mpi.Comm) error {
		if world.Rank() == 0 && unread != nil {
			return unread
		}
		all, err := program(world)
		if world.Rank() == 0 {
			endings = all
		}
		return err
	})
	if deadlock, is := errors.AsType[*mpi.DeadlockError](err); is {
		err = e.job.Explain(deadlock, e.ranks)
	}
	if t == nil || err != nil {
		return nil, err
	}

	o := e.outcome(host, t)
	result := ScriptResult{Ranks: endings}
	for _, log := range t.Ranks {
		result.Flops += log.Flops
	}
	o.Report.Result = result
	o.Own = map[string]any{"script": scriptPictures{e.job.Source, endings}}
	o.Texts = []Text{{Name: "output.txt", Label: "Output", Text: transcript(endings)}}

	o.Summary.Answer = scriptAnswer(endings[0])
	o.Summary.Lesson = lesson(t, scriptTopic)
	if e.simulated && result.Flops == 0 {
		o.Summary.Caveats = append(o.Summary.Caveats, "The simulator charges only for messages, blocks and work(flops), so the other statements took no time.")
	}
	stateTraffic(o)
	return o, nil
}

func scriptAnswer(first script.Ending) string {
	const longest = 40
	if first.Result == "" || len(first.Result) > longest || first.Result[0] == '<' { // as in <block of 9 × 9>
		return "The program finished"
	}
	return "Rank 0's result is " + first.Result
}

func scriptTopic(_, call string) string {
	if slices.Contains([]string{"idle", "finish"}, call) {
		return "the others to finish"
	}
	return "messages in " + call
}

// transcript lists each rank's lines, after its number in brackets.
func transcript(endings []script.Ending) string {
	var text strings.Builder
	for rank, ending := range endings {
		for line := range strings.Lines(ending.Output) {
			fmt.Fprintf(&text, "[%d] %s", rank, line)
		}
	}
	return text.String()
}
