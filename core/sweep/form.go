package sweep

import (
	"cmp"
	"slices"
	"strings"

	"ranklab/core/lab"
	"ranklab/core/param"
)

// Form is a lab's form, which may hold lists.
type Form struct {
	lab.Form
	Sweep string `json:"sweep"` // what the lists come to, as in "12 runs, about 4 seconds."; "" for one run
}

// Describe is [lab.Describe] for a request that may be a sweep.
func Describe(request lab.Request, cores int) Form {
	l, err := lab.Find(request.Lab)
	if err != nil {
		return Form{Form: lab.Describe(request, cores)}
	}

	var form Form
	switch plan, err := New(request, cores); {
	case plan != nil:
		form = plan.form(request)
	default:
		base, own := split(request, l)
		form.Form = lab.Describe(base, cores)
		form.Fault = cmp.Or(lab.FaultOf(err), form.Fault)

		set := param.NewSet(own)
		declare(set, l, true)
		for _, field := range set.Fields() {
			field.Unused = field.Unused || err == nil || field.Value == field.Default
			form.Fields = append(form.Fields, field)
		}
	}

	form.SetAddresses(request)
	return form
}

// form merges the forms of the runs.
func (p *Plan) form(request lab.Request) Form {
	form := Form{Form: p.forms[0]}
	form.Fields = slices.Clone(form.Fields)

	for i := range form.Fields {
		field := &form.Fields[i]
		typed, given := request.Values[field.Name]

		for _, other := range p.forms {
			field.Unused = field.Unused && fieldOf(other, field.Name).Unused
		}
		for _, other := range p.tried {
			if given && fieldOf(other, field.Name).Default != field.Default {
				field.Default = "" // no one value can be left out of the link
			}
		}

		switch at := slices.IndexFunc(p.axes, func(a axis) bool { return a.name == field.Name }); {
		case at >= 0 && field.Type == param.Choice:
			field.Value = strings.Join(p.axes[at].values, ",")
		case given && field.Type != param.File && (at >= 0 || p.changes(field.Name)):
			field.Value = strings.TrimSpace(typed)
		case p.changes(field.Name):
			field.Value = field.Default
		}
		if p.settings.scaling == "iso" && p.changes(field.Name) {
			field.Unused = true
		}
	}

	// The sweep's own parameters come before those that are folded away.
	folded := max(0, slices.IndexFunc(form.Fields, func(f param.Field) bool { return f.Group == form.Fields[len(form.Fields)-1].Group }))
	form.Fields = slices.Insert(form.Fields, folded, p.own...)

	for _, other := range p.forms {
		form.Measure = cmp.Or(form.Measure, other.Measure)
	}
	form.SetEstimate(p.seconds)

	form.Sweep = lab.Counted(len(p.forms), "run") + ", " + lab.Roughly(p.seconds)
	if len(p.Skipped) > 0 {
		form.Sweep += "; " + lab.Counted(len(p.Skipped), "combination") + " cannot run"
	}
	form.Sweep += "."
	return form
}

// changes reports whether the plan gives its runs other values of a parameter than the user did.
func (p *Plan) changes(name string) bool {
	switch name {
	case "n":
		return p.settings.scaling != "strong"
	case "engine":
		return p.settings.scaling == "iso"
	}
	return name == "compute"
}

// Single returns a request for one run without the sweep's own parameters, which have no effect on it.
func Single(request lab.Request) lab.Request {
	if l, err := lab.Find(request.Lab); err == nil {
		request, _ = split(request, l)
	}
	return request
}
