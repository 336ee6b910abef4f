//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"ranklab/core/format"
	"ranklab/core/lab"
	"ranklab/core/sweep"
)

// shown is a sweep's document, with all that the page draws of it.
type shown struct {
	Study    sweep.Study `json:"study"`
	Document string      `json:"document"` // as it is downloaded
}

// gathering is the sweep under way. The page hands over each ending once.
var gathering struct {
	plan          *sweep.Plan
	link, machine string
	endings       []sweep.Ending
}

func init() {
	operations["plan"] = func(text string, _ js.Value) (any, []byte, error) {
		q := fromJSON[struct {
			Request          lab.Request
			Cores            int
			Address, Machine string
		}](text)
		shelf.Resolve(q.Request.Files)

		plan, err := sweep.New(q.Request, q.Cores)
		gathering.plan, gathering.link, gathering.machine, gathering.endings = plan, q.Address, q.Machine, nil
		return plan, nil, err
	}

	operations["gather"] = func(text string, _ js.Value) (any, []byte, error) {
		g := &gathering
		if g.plan == nil {
			return nil, nil, errors.New("the sweep was lost when the worker that reads input stopped. Run it again")
		}
		g.endings = append(g.endings, fromJSON[struct{ Endings []sweep.Ending }](text).Endings...)
		return show(g.plan.Document(g.link, g.machine, g.endings))
	}

	operations["reopen"] = func(text string, array js.Value) (any, []byte, error) {
		data := toBytes(array)
		document, err := sweep.Open(fromJSON[struct{ Name string }](text).Name, data)
		if err != nil {
			return nil, nil, err
		}
		saved, err := format.Text(data)
		return shown{document.Study(), string(saved)}, nil, err
	}
}

func show(document *sweep.Document) (any, []byte, error) {
	text, err := document.JSON()
	return shown{document.Study(), string(text)}, nil, err
}
