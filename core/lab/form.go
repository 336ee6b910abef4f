package lab

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"ranklab/core/input"
	"ranklab/core/param"
	"ranklab/core/script"
	"ranklab/core/small"
)

// longRun is the estimate, in seconds, above which a link waits for the user to press Run.
const longRun = 10

// The headings of the form. The last is folded away.
const (
	inputGroup     = "Input"
	algorithmGroup = "Algorithm"
	machineGroup   = "Machine"
	networkGroup   = "Network model"
	moreGroup      = "More"
)

func inFormOrder(fields []param.Field) []param.Field {
	order := []string{inputGroup, algorithmGroup, machineGroup, networkGroup, moreGroup}
	return small.Sort(slices.Clone(fields), func(a, b param.Field) int {
		return slices.Index(order, a.Group) - slices.Index(order, b.Group)
	})
}

// Form is all that the page shows about a request before it runs.
type Form struct {
	Fields   []param.Field `json:"fields"`
	Previews []Preview     `json:"previews"`
	Fault    *Fault        `json:"fault"`
	Program  string        `json:"program"` // the source that would run, in the lab that takes one

	Address string `json:"address"` // the request's link, from the # on
	Share   string `json:"share"`   // the same, but starting the run

	// Uncarried names the files that are too large to travel in the link.
	Uncarried []string `json:"uncarried"`

	Processes int    `json:"processes"` // how many workers the run needs
	Long      string `json:"long"`      // an estimate of the time, if that is long; else ""

	Measure *Measure `json:"measure"` // nil unless the browser must be measured first

	Seconds float64                    `json:"-"` // the estimate
	Params  map[string]json.RawMessage `json:"-"` // as the report will have them
}

// SetAddresses writes the links of a request, once the form has its fields.
func (f *Form) SetAddresses(request Request) {
	f.Address, f.Share = Link{request, false}.fragment(f.Fields), Link{request, true}.fragment(f.Fields)
}

// SetEstimate says how many seconds a run will keep its user waiting.
func (f *Form) SetEstimate(seconds float64) {
	if f.Seconds, f.Long = seconds, ""; seconds > longRun {
		f.Long = "This will take " + Roughly(seconds) + "."
	}
}

// Measure asks the page for a run whose first text is the file that a parameter lacks.
type Measure struct {
	Request Request `json:"request"`
	Param   string  `json:"param"`
}

// Fault is an error, as the page shows it.
type Fault struct {
	Message string `json:"message"`
	Param   string `json:"param"` // the parameter to blame, or ""

	Mistake *script.Mistake `json:"mistake,omitempty"` // where a student's program went wrong
}

// FaultOf returns nil for no error.
func FaultOf(err error) *Fault {
	if err == nil {
		return nil
	}
	fault := &Fault{Message: err.Error()}
	if refusal, is := errors.AsType[*input.Error](err); is {
		fault.Param = refusal.Param
	}
	fault.Mistake, _ = errors.AsType[*script.Mistake](err)
	return fault
}

// Describe checks a request, files included, for a machine with so many cores.
func Describe(request Request, cores int) Form {
	form := Form{Fields: []param.Field{}, Previews: []Preview{}, Uncarried: []string{}}

	lab, err := Find(request.Lab)
	if err != nil {
		form.Fault = FaultOf(err)
		return form
	}

	set, experiment := lab.read(request)
	machine := experiment.setting()
	form.Fields, form.Params = inFormOrder(set.Fields()), set.Used()
	form.SetAddresses(request)
	form.Processes = machine.processes()
	for _, field := range form.Fields {
		if file := request.Files[field.Name]; file != nil && file.pack() == "" {
			form.Uncarried = append(form.Uncarried, file.Name)
		}
	}

	if program, is := experiment.(*scriptExperiment); is {
		form.Program, _ = program.source() // inspect reports a fault
	}
	if machine.network.unmeasured() {
		link, _ := ParseLink("#/" + loggpLab.Name + "?" + measuring) // a constant, which a test runs
		form.Measure = &Measure{link.Request, machine.network.tableParam}
	}

	previews, seconds, inputErr := experiment.inspect(max(1, cores))
	tables, networkErr := machine.network.inspect()
	_, placementErr := machine.nodes()
	form.Previews = append(form.Previews, slices.Concat(previews, tables)...)
	err = cmp.Or(set.Err(), networkErr, placementErr, inputErr)
	if form.Fault = FaultOf(err); err == nil && !machine.onCluster {
		form.SetEstimate(seconds)
	}
	return form
}

// Roughly spells an estimate, as in "about 3 minutes".
func Roughly(seconds float64) string {
	switch {
	case seconds < 1.5:
		return "about a second"
	case seconds < 100:
		return fmt.Sprintf("about %.0f seconds", seconds)
	case seconds < 100*60:
		return fmt.Sprintf("about %.0f minutes", seconds/60)
	}
	return fmt.Sprintf("about %.0f hours", seconds/3600)
}
