//go:build js && wasm

package main

import (
	"runtime"
	"syscall/js"
	"time"

	"ranklab/core/engine/local"
	"ranklab/core/kernel"
	"ranklab/core/lab"
	"ranklab/core/mpi"
	"ranklab/core/sweep"
)

// order tells a worker its part in a run.
type order struct {
	Request lab.Request `json:"request"`
	Self    int         `json:"self"`
	Count   int         `json:"count"`
	Cores   int         `json:"cores"`
	WarmUp  bool        `json:"warmUp"` // warm up, in place of the request

	// Brief marks a step of a sweep, of which only the report is wanted.
	Brief *struct {
		Efficiency float64 `json:"efficiency"`
	} `json:"brief"`
}

// ending is a worker's last word on a run. Only the worker with rank 0 has an outcome.
type ending struct {
	Fault   *lab.Fault `json:"fault"`
	Outcome *outcome   `json:"outcome"`
}

type outcome struct {
	Report   string       `json:"report"` // as it is downloaded
	Warnings []string     `json:"warnings"`
	Summary  lab.Summary  `json:"summary"`
	Pictures lab.Pictures `json:"pictures"`
	Timeline lab.Timeline `json:"timeline"`
	Product  *product     `json:"product"`
}

// product describes what a run made. The page keeps its entries, since workers may be replaced,
// and hands both to the desk to have them saved.
type product struct {
	Rows     int `json:"rows"`
	Cols     int `json:"cols"`
	Exponent int `json:"exponent"`
}

// perform is what a worker does with an order. The test build replaces it.
var perform = performLab

// run carries out an order, given the contents of its files by parameter.
func run(orderJSON string, files js.Value) {
	o := fromJSON[order](orderJSON)
	for name, file := range o.Request.Files {
		if contents := files.Get(name); contents.Truthy() {
			file.Data = toBytes(contents)
		}
	}

	link.self, link.count = o.Self, o.Count
	bulk := js.Global().Get("Object").New()
	host := lab.Host{Engine: local.Engine{Link: &link}, Cores: o.Cores, Progress: throttledProgress(), OpenGPU: openGPU}
	host.Sandbox = sandbox(o.Count, o.Brief == nil)

	// Collect now, so that this run is not charged for the last one's garbage.
	runtime.GC()

	result, err := &outcome{}, error(nil)
	switch {
	case o.WarmUp:
		err = lab.WarmUp(host, o.Count)
	case o.Brief != nil:
		result, err = performStep(sweep.Step{Request: o.Request, Efficiency: o.Brief.Efficiency}, host)
	default:
		result, err = perform(o.Request, host, bulk)
	}
	link.read = nil

	worker.Call("finish", toJSON(ending{lab.FaultOf(err), result}), bulk)
}

// performLab runs a lab, and sets on bulk the arrays that are too large for JSON.
func performLab(request lab.Request, host lab.Host, bulk js.Value) (*outcome, error) {
	full, err := lab.Run(sweep.Single(request), host)
	if full == nil {
		return nil, err
	}
	return present(full, bulk)
}

// present puts an outcome as the page takes it.
func present(full *lab.Outcome, bulk js.Value) (*outcome, error) {
	report, err := full.Report.JSON()
	if err != nil {
		return nil, err
	}

	result := &outcome{Report: string(report), Warnings: full.Report.Warnings, Summary: full.Summary, Pictures: full.Pictures()}

	result.Timeline = full.Timeline()
	bulk.Set("events", toArray(kernel.Bytes(result.Timeline.Rows)))
	bulk.Set("partners", toArray(kernel.Bytes(result.Timeline.Partners)))
	bulk.Set("path", toArray(kernel.Bytes(result.Timeline.Path)))

	bulk.Set("flows", toArray(kernel.Bytes(full.Flows())))

	for name, data := range full.Bulk {
		bulk.Set(name, toArray(data))
	}
	if p := full.Product; p != nil {
		result.Product = &product{p.Matrix.Rows, p.Matrix.Cols, p.Exponent}
		bulk.Set("product", toArray(kernel.Bytes(p.Matrix.Data)))
	}
	return result, nil
}

func performStep(step sweep.Step, host lab.Host) (*outcome, error) {
	full, err := step.Run(host)
	if full == nil {
		return nil, err
	}
	return &outcome{Report: toJSON(full.Report)}, nil
}

// throttledProgress tells the page of progress no more often than it can draw.
func throttledProgress() mpi.Progress {
	var next time.Time
	return func(phase string, done float64) {
		if now := time.Now(); done == 0 || now.After(next) {
			next = now.Add(50 * time.Millisecond)
			worker.Call("progress", phase, done)
		}
	}
}
