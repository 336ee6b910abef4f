//go:build js && wasm && conformance

package main

import (
	"slices"
	"syscall/js"

	"ranklab/core/engine/enginetest"
	"ranklab/core/lab"
)

// In this build, a request for the lab "conformance" runs the case of the suite that its value
// "case" names. With no such case, it lists the suite as its report.
func init() {
	perform = func(request lab.Request, host lab.Host, bulk js.Value) (*outcome, error) {
		if request.Lab != "conformance" {
			return performLab(request, host, bulk)
		}

		cases := enginetest.Cases()
		i := slices.IndexFunc(cases, func(c enginetest.Case) bool { return c.Name == request.Values["case"] })
		if i < 0 {
			return &outcome{Report: toJSON(cases)}, nil
		}
		return &outcome{Report: "null"}, cases[i].Run(host.Engine)
	}
}
