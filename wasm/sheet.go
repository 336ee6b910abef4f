//go:build js && wasm

package main

import (
	"syscall/js"

	"ranklab/core/format"
)

func init() {
	operations["sheet"] = func(questionJSON string, _ js.Value) (any, []byte, error) {
		rows := fromJSON[struct{ Rows [][]string }](questionJSON).Rows
		return nil, []byte(format.Sheet(rows)), nil
	}
}
