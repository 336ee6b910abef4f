//go:build js && wasm

// The program that every Web Worker runs: either as the desk, which checks forms and keeps files,
// or as the host of some ranks. site/src/worker/core.ts is the other end of each call here.
package main

import (
	"encoding/json"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"ranklab/core/kernel"
)

// worker is the object through which the worker's script and this program call each other.
var worker = js.Global().Get("ranklab")

func main() {
	// Wasm memory never shrinks, and the heap is mostly floats, which cost nothing to scan.
	debug.SetGCPercent(25)

	// Ballast keeps the collector from running all the time while the heap is small. Its pages are
	// never touched, so the system does not have to provide them.
	defer runtime.KeepAlive(make([]byte, ballastBytes))

	export("desk", func(args []js.Value) any { return serveDesk(args[0].String(), args[1]) })
	export("run", func(args []js.Value) any {
		go run(args[0].String(), args[1])
		return nil
	})
	select {}
}

const ballastBytes = 16 << 20

func export(name string, f func(args []js.Value) any) {
	worker.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
}

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func fromJSON[T any](text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	return value
}

func toBytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func toFloats(array js.Value) []float64 {
	floats := make([]float64, array.Length()/8)
	js.CopyBytesToGo(kernel.Bytes(floats), array)
	return floats
}

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
