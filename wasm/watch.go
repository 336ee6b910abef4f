//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"ranklab/core/kernel"
	"ranklab/core/trace"
	"ranklab/core/watch"
)

// replay is the run that the page is watching. It stays here, so that a frame costs one small question.
var replay *watch.Replay

func init() {
	operations["watch"] = openReplay
	operations["frame"] = replayFrame
}

// openReplay takes a run's events, and answers with the outline and the step of each event.
func openReplay(questionJSON string, array js.Value) (any, []byte, error) {
	q := fromJSON[struct {
		Events trace.Flat
		Run    watch.Run
	}](questionJSON)
	q.Events.Rows = toFloats(array)

	replay = watch.New(q.Events.Unflatten(nil), q.Run)
	return replay.Outline(), kernel.Bytes(replay.Steps()), nil
}

func replayFrame(questionJSON string, _ js.Value) (any, []byte, error) {
	step := fromJSON[struct{ Step int }](questionJSON).Step
	if replay == nil || step < 0 || step >= replay.Len() {
		return nil, nil, errors.New("the replay was lost: open the Watch tab again")
	}
	return replay.Frame(step), nil, nil
}
