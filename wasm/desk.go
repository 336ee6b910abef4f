//go:build js && wasm

package main

import (
	"bytes"
	"fmt"
	"syscall/js"

	"ranklab/core/engine/local"
	"ranklab/core/input"
	"ranklab/core/lab"
	"ranklab/core/matrix"
	"ranklab/core/sweep"
	"ranklab/core/trace"
)

// question is anything that the page asks the desk. Op says which of the other fields it gives.
type question struct {
	Op string `json:"op"`

	Address string      `json:"address"`
	Request lab.Request `json:"request"`
	Cores   int         `json:"cores"`
	Param   string      `json:"param"`
	File    *lab.File   `json:"file"`
	Name    string      `json:"name"`
	Size    int64       `json:"size"`
	Product product     `json:"product"`
	Line    string      `json:"line"`
	Time    float64     `json:"time"`

	Events trace.Flat    `json:"events"`
	Phases []trace.Phase `json:"phases"`
}

type answer struct {
	Value any        `json:"value"`
	Fault *lab.Fault `json:"fault"`
}

// shelf holds the files that the page has been given.
var shelf lab.Shelf

// judge keeps the points on which the page is trying lines.
var judge = lab.LineJudge{Shelf: &shelf}

// operations answers the questions that have a file of their own here, given each as JSON.
var operations = map[string]func(questionJSON string, array js.Value) (value any, data []byte, err error){}

// serveDesk answers a question. Either may come with an array of bytes.
func serveDesk(questionJSON string, array js.Value) any {
	operation, found := operations[fromJSON[struct{ Op string }](questionJSON).Op]
	if !found {
		operation = func(text string, array js.Value) (any, []byte, error) { return fromJSON[question](text).answer(array) }
	}

	value, data, err := operation(questionJSON, array)
	return []any{toJSON(answer{value, lab.FaultOf(err)}), toArray(data)}
}

func (q question) answer(array js.Value) (value any, data []byte, err error) {
	switch q.Op {
	case "labs":
		return lab.All(), nil, nil

	case "demo":
		value, err = lab.Demo(lab.Host{Engine: local.Engine{}, Cores: 1})
		return value, nil, err

	case "open":
		link, err := lab.ParseLink(q.Address)
		shelf.Resolve(link.Files)
		return link, nil, err

	case "describe":
		shelf.Resolve(q.Request.Files)
		return sweep.Describe(q.Request, q.Cores), nil, nil

	case "admit":
		return nil, nil, input.CheckFileSize(q.Name, q.Size)

	case "shelve":
		shelf.Resolve(q.Request.Files)
		file, err := q.Request.Files.Offer(q.Param, lab.NewFile(q.Name, toBytes(array)))
		shelf.Resolve(q.Request.Files)
		return file, nil, err

	case "fetch":
		files := lab.Files{q.Param: q.File}
		shelf.Resolve(files)
		return nil, files[q.Param].Data, nil

	case "save":
		entries := matrix.Of(q.Product.Rows, q.Product.Cols, toFloats(array))

		var saved bytes.Buffer
		err = (&lab.Product{Matrix: entries, Exponent: q.Product.Exponent}).Save(&saved, q.Name)
		return nil, saved.Bytes(), err

	case "points":
		link, err := lab.ParseLink(q.Address)
		if err == nil {
			data, err = lab.MakePoints(link.Request)
		}
		return nil, data, err

	case "judge":
		return judge.Judge(q.Address, q.Time, q.Line)

	case "traffic":
		link, err := lab.ParseLink(q.Address)
		if err != nil {
			return nil, nil, err
		}
		shelf.Resolve(link.Files)

		var edges bytes.Buffer
		err = lab.WriteTraffic(&edges, link.Request, toFloats(array), q.Name)
		return nil, edges.Bytes(), err

	case "trace":
		q.Events.Rows = toFloats(array)

		var saved bytes.Buffer
		err = q.Events.Unflatten(q.Phases).WriteChrome(&saved)
		return nil, saved.Bytes(), err
	}
	return nil, nil, fmt.Errorf("the desk has no operation %q", q.Op)
}
