//go:build js && wasm

package main

import (
	"slices"
	"syscall/js"

	"ranklab/core/classroom"
	"ranklab/core/lab"
)

// classQuestion is what the page asks about a worksheet. site/src/engine/classroom.ts is the other end.
type classQuestion struct {
	Address string // carries the worksheet, unless Text is its file
	Text    string
	Name    string // of a file

	Student     string
	Key, Answer string
	Answers     map[string]string
	Rows        []classroom.Row

	Attempt classroom.Attempt
	Tried   classroom.Tried
}

type composed struct {
	Text    string `json:"text"`
	Address string `json:"address"`
}

type gradebook struct {
	Table [][]string `json:"table"`
	CSV   string     `json:"csv"`
}

// The desk cannot wait for another worker. It refuses with the attempts that it needs; the page has
// each one tried, hands over what came of it, and asks again.
var (
	pending []classroom.Attempt
	marker  = classroom.Marker{Isolate: func(a classroom.Attempt) (classroom.Tried, error) {
		text := toJSON(a)
		if !slices.ContainsFunc(pending, func(b classroom.Attempt) bool { return toJSON(b) == text }) {
			pending = append(pending, a)
		}
		return classroom.Tried{}, lab.ErrNoInterpreter
	}}
)

func init() {
	serve := func(op string, answer func(w *classroom.Worksheet, q classQuestion, array js.Value) (any, error)) {
		operations[op] = func(text string, array js.Value) (any, []byte, error) {
			q := fromJSON[classQuestion](text)
			w, err := classroom.OpenWorksheet(q.Address)
			if q.Text != "" {
				w, err = classroom.ReadWorksheet("", []byte(q.Text))
			}
			if err != nil {
				return nil, nil, err
			}

			pending = nil
			value, err := answer(w, q, array)
			if pending != nil {
				return pending, nil, lab.ErrNoInterpreter
			}
			return value, nil, err
		}
	}

	serve("paper", func(w *classroom.Worksheet, q classQuestion, _ js.Value) (any, error) {
		return w.For(classroom.StudentOf(q.Student)), nil
	})
	serve("mark", func(w *classroom.Worksheet, q classQuestion, _ js.Value) (any, error) {
		return marker.Mark(w, classroom.StudentOf(q.Student), q.Key, q.Answer)
	})
	serve("handIn", func(w *classroom.Worksheet, q classQuestion, _ js.Value) (any, error) {
		return string(w.HandIn(q.Student, q.Answers)), nil
	})
	serve("compose", func(w *classroom.Worksheet, _ classQuestion, _ js.Value) (any, error) {
		return composed{string(w.JSON()), w.Address()}, marker.Prove(w)
	})
	serve("grade", func(w *classroom.Worksheet, q classQuestion, array js.Value) (any, error) {
		return marker.Grade(w, q.Name, toBytes(array)), nil
	})
	serve("gradebook", func(w *classroom.Worksheet, q classQuestion, _ js.Value) (any, error) {
		table, csv := w.Gradebook(q.Rows)
		return gradebook{table, csv}, nil
	})

	operations["try"] = func(text string, _ js.Value) (any, []byte, error) {
		return fromJSON[classQuestion](text).Attempt.Try(sandbox(1, false)), nil, nil
	}
	operations["learn"] = func(text string, _ js.Value) (any, []byte, error) {
		q := fromJSON[classQuestion](text)
		marker.Learn(q.Attempt, q.Tried)
		return nil, nil, nil
	}
	operations["worksheet"] = func(text string, array js.Value) (any, []byte, error) {
		w, err := classroom.ReadWorksheet(fromJSON[classQuestion](text).Name, toBytes(array))
		if err != nil {
			return nil, nil, err
		}
		return composed{string(w.JSON()), w.Address()}, nil, nil
	}
	operations["figures"] = func(text string, _ js.Value) (any, []byte, error) {
		report := fromJSON[struct{ Report lab.Report }](text).Report
		return classroom.Figures(&report), nil, nil
	}
}
