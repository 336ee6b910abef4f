// Compact rewrites a Go wasm module, so that it is smaller once gzipped. The linker cuts the data
// into some 85,000 segments to leave out runs of zeros, but zeros compress and the segments'
// addresses do not. This joins them into one.
package main

import (
	"encoding/binary"
	"log"
	"os"
	"slices"
)

func main() {
	for _, path := range os.Args[1:] {
		module, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(path, compact(module), 0o666)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// cursor is what remains to be read of a module.
type cursor []byte

func (c *cursor) take(count int) (taken cursor) {
	taken, *c = (*c)[:count], (*c)[count:]
	return taken
}

func (c *cursor) number() int {
	value, width := binary.Uvarint(*c)
	c.take(width)
	return int(value)
}

func sized(contents []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(contents))), contents...)
}

func compact(module cursor) []byte {
	const headerBytes, dataSection = 8, 11

	out := slices.Clone(module.take(headerBytes))
	for len(module) > 0 {
		id := module.number()
		section := module.take(module.number())
		if id == dataSection {
			section = joinSegments(section)
		}
		out = append(append(out, byte(id)), sized(section)...)
	}
	return out
}

// A segment is: memory 0, i32.const, its address, end, and its sized contents.
func joinSegments(section cursor) []byte {
	const i32Const, end = 0x41, 0x0b

	var memory []byte
	for range section.number() {
		section.take(2)
		address := section.number()
		section.take(1)
		contents := section.take(section.number())

		memory = append(memory, make([]byte, max(0, address+len(contents)-len(memory)))...)
		copy(memory[address:], contents)
	}
	return append([]byte{1, 0, i32Const, 0, end}, sized(memory)...)
}
