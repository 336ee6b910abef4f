//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"ranklab/core/gpu"
)

// device and program stand for the classes of the same names in site/src/worker/gpu.ts.
type (
	device  struct{ js.Value }
	program struct{ js.Value }
)

func openGPU() (gpu.Device, error) {
	opened, err := await(worker.Call("openGpu"))
	if err != nil {
		return nil, err
	}
	return device{opened}, nil
}

func (d device) Adapter() string { return d.Get("adapter").String() }

func (d device) Load(shader string, sizes ...int) (gpu.Program, error) {
	loaded, err := await(d.Call("load", shader, toJSON(sizes)))
	if err != nil {
		return nil, err
	}
	return program{loaded}, nil
}

func (p program) Write(binding int, data []byte) { p.Call("write", binding, toArray(data)) }

func (p program) Dispatch(groups int) { p.Call("dispatch", groups) }

func (p program) Wait() error {
	_, err := await(p.Call("wait"))
	return err
}

func (p program) Read(binding int, into []byte) error {
	array, err := await(p.Call("read", binding, len(into)))
	if err == nil {
		js.CopyBytesToGo(into, array)
	}
	return err
}

func (p program) Release() { p.Call("release") }

// await blocks the goroutine until a promise settles.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer kept.Release()
	defer broken.Release()

	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
