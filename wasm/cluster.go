//go:build js && wasm

package main

import (
	"syscall/js"

	"ranklab/core/lab"
	"ranklab/core/sweep"
)

// reopenedArrays holds the arrays of the latest report with a trace, until the page has fetched them.
var reopenedArrays js.Value

// reopened is a report with its trace, as if it had just been run.
type reopened struct {
	Address string   `json:"address"`
	Outcome *outcome `json:"outcome"`
	Arrays  []string `json:"arrays"`
}

func init() {
	operations["command"] = func(text string, _ js.Value) (any, []byte, error) {
		request := fromJSON[question](text).Request
		shelf.Resolve(request.Files)
		command, err := sweep.ClusterCommand(request)
		return command, nil, err
	}

	operations["reopenTraced"] = reopenTraced

	operations["array"] = func(text string, _ js.Value) (any, []byte, error) {
		name := fromJSON[question](text).Name
		defer reopenedArrays.Delete(name)
		return nil, toBytes(reopenedArrays.Get(name)), nil
	}
}

// reopenTraced answers with nothing if the file is not a report with a trace.
func reopenTraced(text string, array js.Value) (any, []byte, error) {
	full, link, err := lab.OpenTraced(fromJSON[question](text).Name, toBytes(array))
	if full == nil {
		return nil, nil, err
	}

	shelf.Resolve(link.Files)
	r := reopened{Address: sweep.Describe(link.Request, 1).Address}
	judge.Adopt(r.Address, full)

	reopenedArrays = js.Global().Get("Object").New()
	r.Outcome, err = present(full, reopenedArrays)
	names := js.Global().Get("Object").Call("keys", reopenedArrays)
	for i := range names.Length() {
		r.Arrays = append(r.Arrays, names.Index(i).String())
	}
	return r, nil, err
}
