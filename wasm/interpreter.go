//go:build js && wasm && script

package main

import "ranklab/core/script/interp"

func init() { interpret = interp.Interpret }
