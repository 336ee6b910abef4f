//go:build js && wasm

package main

import (
	"syscall/js"

	"ranklab/core/lab"
	"ranklab/core/model"
)

// theoryQuestion asks what the formulas of a run give on another machine.
type theoryQuestion struct {
	Subject lab.TheorySubject `json:"subject"`
	Machine model.Machine     `json:"machine"`
}

func init() {
	operations["theory"] = func(questionJSON string, _ js.Value) (any, []byte, error) {
		q := fromJSON[theoryQuestion](questionJSON)
		figures, err := q.Subject.Recompute(q.Machine)
		return figures, nil, err
	}
}
