// Package format reads and writes users' files: Matrix Market, tables and NumPy arrays.
//
// A file is known by its content, not by its name. It is unpacked and decoded as a stream, so only
// the numbers are ever held. Whatever a reader has to choose it reports as a note, and whatever it
// cannot tell it refuses with an [input.Error].
package format

import (
	"bytes"
	"errors"

	"ranklab/core/input"
)

// ReadMatrix reads the matrix in a file's bytes. A matrix with more than maxSide rows or columns
// is refused before room is made for it. Every error is an *input.Error that names the file.
func ReadMatrix(name string, data []byte, maxSide int) (*Matrix, error) {
	src, err := unpack(name, data, input.MaxFileBytes)
	if err != nil {
		return nil, inFile(name, err)
	}

	m, err := readMatrix(src, maxSide)
	if err != nil {
		return nil, inFile(name, err)
	}
	m.Notes = append(src.notes, m.Notes...)
	return m, nil
}

func readMatrix(src source, maxSide int) (*Matrix, error) {
	if bytes.HasPrefix(src.start, []byte(npyMagic)) {
		return readNpy(src, maxSide)
	}
	if text := src.lines(); findBanner(text) {
		return readMarket(text, src.size, maxSide)
	}
	return readTableMatrix(src, maxSide)
}

// inFile returns err as a refusal of the named file. An error that is not yet a refusal comes from
// unpacking or decoding, and so means that the bytes are damaged.
func inFile(name string, err error) error {
	var refusal *input.Error
	if !errors.As(err, &refusal) {
		refusal = &input.Error{
			Cause:  "the file is damaged or cut short (" + err.Error() + ")",
			Advice: "Download or save it again",
		}
	}
	refusal.File = name
	return refusal
}

// plural writes a count with its noun, such as "1 row" or "2,500 rows".
func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return input.Count(n) + " " + many
}
