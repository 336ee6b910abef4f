package classroom

import (
	"errors"
	"strings"

	"ranklab/core/engine/local"
	"ranklab/core/lab"
	"ranklab/core/script"
)

// A program may never end, or may take all the memory, so the marker runs none itself. It has each
// one tried by a worker or a child process that can be thrown away.

// Attempt is a program, and the runs to make of it.
type Attempt struct {
	Source    string   `json:"source"`
	Addresses []string `json:"addresses"`
}

// Tried is what came of an attempt: the reports of its runs, up to the first that failed.
type Tried struct {
	Reports []lab.Report `json:"reports"`
	Fault   string       `json:"fault"`
	InRun   bool         `json:"inRun"` // the fault is the next run's, and did not end the whole process
}

// Try makes the attempt's runs, in the process that is to be thrown away.
func (a Attempt) Try(box *script.Sandbox) (tried Tried) {
	for _, address := range a.Addresses {
		var outcome *lab.Outcome
		link, err := lab.ParseLink(address)
		if err == nil {
			link.Files["file"] = lab.NewFile(script.FileName, []byte(a.Source))
			outcome, err = lab.Run(link.Request, lab.Host{Engine: local.Engine{}, Cores: 1, Sandbox: box})
		}
		if err != nil {
			tried.Fault, tried.InRun = err.Error(), true
			break
		}

		endings := outcome.Report.Result.(lab.ScriptResult).Ranks
		for i := range endings {
			endings[i].Output = "" // it is not marked, and may be long
		}
		tried.Reports = append(tried.Reports, outcome.Report)
	}
	return tried
}

func (a Attempt) key() string { return strings.Join(a.Addresses, "\n") + "\x00" + a.Source }

// Learn tells the marker what came of an attempt.
func (m *Marker) Learn(a Attempt, tried Tried) {
	if m.tried == nil || len(m.tried) == mostKept {
		m.tried = map[string]Tried{}
	}
	m.tried[a.key()] = tried
}

func (m *Marker) try(a Attempt) (Tried, error) {
	if tried, known := m.tried[a.key()]; known {
		return tried, nil
	}
	if m.Isolate == nil {
		return Tried{}, lab.ErrNoInterpreter
	}

	tried, err := m.Isolate(a)
	if err == nil {
		m.Learn(a, tried)
	}
	return tried, err
}

// trusted is for the instructor's program, whose failure is a fault in the worksheet.
func (m *Marker) trusted(a Attempt) ([]lab.Report, error) {
	tried, err := m.try(a)
	if err == nil && tried.Fault != "" {
		err = errors.New("the worksheet's own program fails: " + tried.Fault)
	}
	return tried.Reports, err
}
