package lab

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"ranklab/core/format"
	"ranklab/core/input"
	"ranklab/core/kernel"
	"ranklab/core/matrix"
	"ranklab/core/trace"
)

// The largest arrays that a report takes with it. It must stay within the limit on files.
const (
	mostSavedEntries = 1 << 18 // of the product, whose picture is kept in any case
	mostSavedPoints  = 256 << 20
)

// tracedReport is a report with all that the page needs to draw its run; docs/reports.md describes it.
type tracedReport struct {
	Report
	Trace *savedRun `json:"trace"`
}

type savedRun struct {
	Link    string  `json:"link"`
	Summary Summary `json:"summary"`
	trace.Saved

	Views  map[string]json.RawMessage `json:"views"`
	Files  []Text                     `json:"files"`
	Matrix *savedMatrix               `json:"matrix,omitempty"`
	Arrays map[string][]byte          `json:"arrays"` // float64s, through zlib
}

type savedMatrix struct {
	Preview
	Exponent int `json:"exponent"`
}

// TracedJSON returns the report with its trace. The link is that of the request, from the # on.
func (o *Outcome) TracedJSON(link string) ([]byte, error) {
	saved := &savedRun{Link: link, Summary: o.Summary, Views: map[string]json.RawMessage{}, Files: append([]Text{}, o.Texts...)}

	var rows []float64
	saved.Saved, rows = o.Trace.Save()
	saved.Arrays = map[string][]byte{"events": deflate(kernel.Bytes(rows))}

	for name, view := range o.Own {
		var err error
		if saved.Views[name], err = json.Marshal(view); err != nil {
			return nil, err
		}
	}
	if points := o.Bulk["points"]; len(points) > mostSavedPoints {
		delete(saved.Views, "perceptron")
		saved.Summary.Caveats = append(saved.Summary.Caveats, "The points were too many to keep in the report, so they cannot be drawn.")
	} else if points != nil {
		saved.Arrays["points"] = deflate(points)
	}
	if p := o.Product; p != nil {
		saved.Matrix = &savedMatrix{*o.preview(), p.Exponent}
		if p.Matrix.Rows*p.Matrix.Cols <= mostSavedEntries {
			saved.Arrays["matrix"] = deflate(kernel.Bytes(p.Matrix.Clone().Data))
		}
	}

	// The report reads as usual. Its trace takes one line, since indenting would triple it.
	report, err := o.Report.JSON()
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(saved)
	return fmt.Appendf(bytes.TrimSuffix(report, []byte("\n}\n")), ",\n  \"trace\": %s\n}\n", text), err
}

// OpenTraced returns the outcome that a report was saved from, and its link. If the file is not a
// report with a trace, the outcome is nil, and there is no error.
func OpenTraced(name string, data []byte) (*Outcome, Link, error) {
	var outline struct {
		Version int
		Trace   *struct{}
	}
	if data, _ = format.Text(data); json.Unmarshal(data, &outline) != nil || outline.Version != reportVersion || outline.Trace == nil {
		return nil, Link{}, nil //nolint:nilerr // the reader of plain reports says what is wrong with it
	}

	o, link, err := restore(data)
	if err != nil {
		return nil, link, &input.Error{
			File:   name,
			Cause:  "its trace is damaged: " + err.Error(),
			Advice: "Copy the file again, or remove its key trace to see the figures alone",
		}
	}
	return o, link, nil
}

func restore(data []byte) (_ *Outcome, link Link, err error) {
	var file tracedReport
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, link, err
	}
	saved := file.Trace
	if link, err = ParseLink(saved.Link); err != nil || link.Lab != file.Lab {
		return nil, link, errors.New("its link is not one of the report's lab")
	}
	if len(saved.Ranks) > max(input.MaxSimRanks, input.MaxClusterRanks) {
		return nil, link, errors.New("it has too many ranks")
	}

	o := &Outcome{Report: file.Report, Summary: saved.Summary, Texts: saved.Files, Own: map[string]any{}}
	o.Report.Warnings = append([]string{}, o.Report.Warnings...)
	o.Summary.Caveats = append([]string{}, o.Summary.Caveats...)

	rows, err := saved.array("events")
	if err == nil {
		o.Trace, err = saved.Restore(rows)
	}
	if err != nil {
		return nil, link, err
	}
	return o, link, errors.Join(saved.restoreViews(o), saved.restoreMatrix(o))
}

func (s *savedRun) restoreViews(o *Outcome) error {
	points := new(perceptronPictures)
	for name, view := range map[string]any{
		"network": new(loggpPictures), "perceptron": points, "script": new(scriptPictures),
		"sparse": new(spmvPictures), "theory": new(theory), "traffic": new(trafficPictures),
	} {
		if text, saved := s.Views[name]; saved {
			if err := json.Unmarshal(text, view); err != nil {
				return err
			}
			o.Own[name] = view
		}
	}
	if o.Own["perceptron"] == nil {
		return nil
	}

	numbers, err := s.array("points")
	if rows := len(points.Axes) + 1; err == nil && (rows < 2 || len(numbers) == 0 || len(numbers)%rows != 0 || len(numbers)/rows != points.N) {
		err = errors.New("it does not have the points that it describes")
	}
	o.Bulk = map[string][]byte{"points": kernel.Bytes(numbers)}
	return err
}

func (s *savedRun) restoreMatrix(o *Outcome) error {
	m := s.Matrix
	if m == nil {
		return nil
	}
	if o.savedPreview = &m.Preview; s.Arrays["matrix"] == nil {
		return nil
	}

	entries, err := s.array("matrix")
	if err != nil || m.Rows < 1 || len(entries)%m.Rows != 0 || len(entries)/m.Rows != m.Cols {
		return errors.New("it does not have the matrix that it describes")
	}
	o.Product = &Product{matrix.Of(m.Rows, m.Cols, entries), m.Exponent}
	return nil
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // a valid level
	_, _ = writer.Write(data)                                 // a buffer takes every write
	_ = writer.Close()
	return packed.Bytes()
}

func (s *savedRun) array(name string) ([]float64, error) {
	var data []byte
	reader, err := zlib.NewReader(bytes.NewReader(s.Arrays[name]))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(reader, mostSavedPoints+1))
	}
	if err != nil || len(data)%8 != 0 {
		return nil, fmt.Errorf("its %s cannot be unpacked", name)
	}

	numbers := make([]float64, len(data)/8)
	copy(kernel.Bytes(numbers), data)
	return numbers, nil
}
