package classroom

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ranklab/core/input"
	"ranklab/core/lab"
	"ranklab/core/script"
)

func sourceOf(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// codeQuestion returns the exercise's one coding question, or nil.
func (e *Exercise) codeQuestion() *Question {
	if i := slices.IndexFunc(e.Questions, func(q Question) bool { return q.Kind == Code }); i >= 0 {
		return &e.Questions[i]
	}
	return nil
}

// trials returns the changes that make each run of a coding question.
func (q *Question) trials() []map[string]string {
	if q.Trials == nil {
		return []map[string]string{{}}
	}
	return q.Trials
}

// spellTrial reads like "p = 4, n = 100".
func spellTrial(trial, values map[string]string) string {
	clauses := []string{"p = " + fill(cmp.Or(trial["p"], "{p}"), values)}
	for _, name := range slices.Sorted(maps.Keys(trial)) {
		if name != "p" {
			clauses = append(clauses, name+" = "+fill(trial[name], values))
		}
	}
	return strings.Join(clauses, ", ")
}

// markCode runs a program beside the model solution. In every trial, each rank must leave the same
// result, and the simulated time must be close.
func (p problem) markCode(source string, v *Verdict) error {
	model := Attempt{Source: sourceOf(p.Solution)}
	for _, trial := range p.trials() {
		request, _ := p.exercise.request(p.student, trial) // it has been validated
		form := lab.Describe(request, 1)
		if err := checkMarkable(form); err != nil {
			return err
		}
		model.Addresses = append(model.Addresses, form.Address)
	}
	v.Answer, v.Feedback = model.Source, "Write the program first."

	// Both are asked for before either is looked at, so that a page can try them side by side.
	var tried Tried
	var untried error
	wanted, err := p.marker.trusted(model)
	if strings.TrimSpace(source) != "" {
		tried, untried = p.marker.try(Attempt{source, model.Addresses})
	}
	if err = cmp.Or(err, untried); err != nil {
		return err
	}
	if !slices.ContainsFunc(resultOf(wanted[0]).Ranks, func(e script.Ending) bool { return e.Digest != "" }) {
		return errors.New("the solution must set the variable result, on one rank at least")
	}

	values := p.exercise.values(p.student)
	for i, report := range tried.Reports {
		if flaw := p.compare(report, wanted[i]); flaw != "" {
			v.Feedback = fmt.Sprintf("With %s, %s", spellTrial(p.trials()[i], values), flaw)
			return nil
		}
	}
	if v.stopped = tried.Fault; tried.InRun {
		v.Feedback = fmt.Sprintf("With %s: %s", spellTrial(p.trials()[len(tried.Reports)], values), tried.Fault)
	} else if tried.Fault != "" {
		v.Feedback = tried.Fault
	}
	v.Right = len(tried.Reports) == len(wanted)
	return nil
}

// resultOf reads a report that may have come from another process.
func resultOf(report lab.Report) (result lab.ScriptResult) {
	text, _ := json.Marshal(report.Result) // it was, or will be, JSON
	_ = json.Unmarshal(text, &result)
	return result
}

// compare says how a run falls short of the model's; "" if it does not.
func (p problem) compare(run, model lab.Report) string {
	const leastWork = 0.9 // of the model's flops

	got, want := resultOf(run), resultOf(model)
	for rank, ending := range want.Ranks {
		switch mine := got.Ranks[rank]; {
		case ending.Digest == "" || mine.Digest == ending.Digest:
		case mine.Digest == "":
			return fmt.Sprintf("rank %d does not set result.", rank)
		default:
			return fmt.Sprintf("rank %d's result is wrong. It is %s.", rank, input.Quote(mine.Result))
		}
	}

	took, due := run.Time.Total, model.Time.Total
	times := fmt.Sprintf("the result is right, but it takes %s, and the model solution takes %s.", lab.Duration(took), lab.Duration(due))
	switch {
	case got.Flops < leastWork*want.Flops:
		return "the result is right, but some of the work is left out."
	case p.near(took, due) || took < due && p.Seek == "least":
		return ""
	case took < due:
		return times + " Some messages are missing."
	}
	return times
}

func (q *Question) codeLeeway() string {
	if q.Seek == "least" {
		return "in at most " + lab.Figure(1+q.Tolerance) + " times the model solution's time"
	}
	return "within " + lab.Figure(100*q.Tolerance) + "% of the model solution's time"
}

func (q *Question) codeFault() string {
	const mostTrials = 10

	switch {
	case q.Solution == nil:
		return "needs a solution"
	case max(len(sourceOf(q.Solution)), len(sourceOf(q.Starter))) > input.MaxSourceBytes:
		return fmt.Sprintf("has a program of over %d kB", input.MaxSourceBytes>>10)
	case q.Trials != nil && (len(q.Trials) == 0 || len(q.Trials) > mostTrials):
		return fmt.Sprintf("needs from 1 to %d trials", mostTrials)
	case q.Seek == "most" || q.Within > 0:
		return `takes only a tolerance on its time, and may seek "least"`
	}
	return ""
}
