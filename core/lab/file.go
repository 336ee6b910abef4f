package lab

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"reflect"
	"sync"

	"ranklab/core/format"
	"ranklab/core/input"
)

// File is a user's file. A link may name one without carrying it.
type File struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"` // of the contents, in hex; "" if unknown
	Data   []byte `json:"-"`      // nil if the contents are not at hand

	// A form is described again at each keystroke, so these are worked out only once.
	packed   *string
	readings map[reflect.Type]any
}

// Files holds the files of a request, by parameter.
type Files map[string]*File

// NewFile returns a file whose contents are at hand.
func NewFile(name string, data []byte) *File {
	if data == nil {
		data = []byte{}
	}
	sum := sha256.Sum256(data)
	return &File{Name: name, SHA256: hex.EncodeToString(sum[:]), Data: data}
}

// contents returns the bytes of the file given for a parameter, or asks for them.
func (f *File) contents(param string) ([]byte, error) {
	if f.Data == nil {
		return nil, &input.Error{
			Param:  param,
			Cause:  "this link needs the file " + input.Quote(f.Name) + ", which it does not carry",
			Advice: "Get that file from whoever sent the link, and add it",
		}
	}
	return f.Data, nil
}

// Offer makes a file that of a parameter. If a link is asking for one, it must be that one.
func (files Files) Offer(param string, offered *File) (*File, error) {
	if asked := files[param]; asked != nil && asked.Data == nil && asked.SHA256 != "" && asked.SHA256 != offered.SHA256 {
		return nil, &input.Error{
			Param:  param,
			File:   offered.Name,
			Cause:  "its contents differ from those of " + input.Quote(asked.Name) + ", which the link was made with",
			Advice: "Give that file, or remove it from the link to use another",
		}
	}
	files[param] = offered
	return offered, nil
}

func (f *File) matrix(param string, mostSide int) (*format.Matrix, error) {
	data, err := f.contents(param)
	if err != nil {
		return nil, err
	}
	m, err := format.ReadMatrix(f.Name, data, mostSide)
	return m, blame(param, err)
}

// remembered returns what read makes of a file's contents, which it reads only once for each type.
func (f *File) remembered[T any](param string, read func(name string, data []byte) (T, error)) (value T, err error) {
	data, err := f.contents(param)
	if err != nil {
		return value, err
	}

	key := reflect.TypeFor[T]()
	if _, known := f.readings[key]; !known {
		if f.readings == nil {
			f.readings = map[reflect.Type]any{}
		}
		f.readings[key] = sync.OnceValues(func() (T, error) { return read(f.Name, data) })
	}
	value, err = f.readings[key].(func() (T, error))()
	return value, blame(param, err)
}

// widePreview is a type of its own, so that a file remembers it apart from its refusal under a lower limit.
type widePreview Preview

func (f *File) matrixPreview(param string, mostSide int) (Preview, error) {
	if mostSide > input.MaxDenseSide {
		return previewMatrix[widePreview](f, param, mostSide)
	}
	return previewMatrix[Preview](f, param, mostSide)
}

func previewMatrix[P Preview | widePreview](f *File, param string, mostSide int) (Preview, error) {
	kept, err := f.remembered(param, func(string, []byte) (P, error) {
		m, err := f.matrix(param, mostSide)
		if err != nil {
			return P{}, err
		}
		preview := previewEntries(m.Rows, m.Cols, m.All, 0, inputDetail)
		preview.Text = m.Describe()
		return P(preview), nil
	})
	preview := Preview(kept)
	preview.Param = param
	return preview, err
}

// blame marks a refusal as the fault of a parameter.
func blame(param string, err error) error {
	if refusal, is := errors.AsType[*input.Error](err); is {
		marked := *refusal
		marked.Param = param
		return &marked
	}
	return err
}
