package classroom

import (
	"cmp"
	"strconv"

	"ranklab/core/lab"
	"ranklab/core/sweep"
)

// Paper is a worksheet as one student sees it.
type Paper struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Note     string `json:"note"`
	Practice bool   `json:"practice"`
	Tasks    []Task `json:"tasks"`
}

// Task is an exercise with the student's numbers in it.
type Task struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Topic   string   `json:"topic"`
	Goal    string   `json:"goal"`
	Lab     string   `json:"lab"`
	Address string   `json:"address"` // of the student's run
	Locked  []string `json:"locked"`
	Hidden  []string `json:"hidden"`
	Asked   []Asked  `json:"asked"`
}

// Asked is a question, with nothing that gives its answer away.
type Asked struct {
	Key     string   `json:"key"`
	Kind    Kind     `json:"kind"`
	Prompt  string   `json:"prompt"`
	Unit    string   `json:"unit"`
	Points  float64  `json:"points"`
	Leeway  string   `json:"leeway"` // the tolerance, as in "within 5%"
	Choices []string `json:"choices"`
	Hints   []string `json:"hints"`

	Starter string   `json:"starter"` // of a program
	Trials  []string `json:"trials"`  // the runs on which it is marked
}

// values returns all the parameters of a student's run.
func (e *Exercise) values(student Student) map[string]string {
	request, _ := e.request(student) // it has been validated
	return valuesOf(sweep.Describe(request, 1))
}

func valuesOf(form sweep.Form) map[string]string {
	values := map[string]string{}
	for _, field := range form.Fields {
		values[field.Name] = field.Value
	}
	return values
}

// For returns a student's paper.
func (w *Worksheet) For(student Student) Paper {
	paper := Paper{ID: w.ID(), Title: w.Title, Note: w.Note, Practice: w.Practice}

	for _, e := range w.exercises {
		request, _ := e.request(student) // it has been validated
		form := sweep.Describe(request, 1)
		values := valuesOf(form)
		task := Task{
			ID: e.ID, Title: cmp.Or(e.Title, e.ID), Topic: e.Topic, Goal: fill(e.Goal, values),
			Lab: request.Lab, Address: form.Address,
			Locked: append([]string{}, e.Locked...), Hidden: append([]string{}, e.Hidden...),
		}

		for i, q := range e.Questions {
			asked := Asked{
				Key: key(&e, i), Kind: q.Kind, Prompt: fill(q.Prompt, values), Points: q.points(), Leeway: q.leeway(),
				Choices: []string{}, Hints: []string{}, Trials: []string{},
			}
			if q.Kind != Tune { // whose unit is that of its target, and not of its answer
				asked.Unit = q.Unit
			}
			if q.Kind == Code {
				asked.Starter = sourceOf(q.Starter)
				for _, trial := range q.trials() {
					asked.Trials = append(asked.Trials, spellTrial(trial, values))
				}
			}
			for _, choice := range q.Choices {
				asked.Choices = append(asked.Choices, fill(choice.Text, values))
			}
			for _, hint := range q.Hints {
				asked.Hints = append(asked.Hints, fill(hint, values))
			}
			task.Asked = append(task.Asked, asked)
		}
		paper.Tasks = append(paper.Tasks, task)
	}
	return paper
}

func (q *Question) leeway() string {
	switch {
	case !q.Kind.isMarked() || q.Kind == Choose:
		return ""
	case q.Kind == Code:
		return q.codeLeeway()
	case q.Tolerance > 0:
		return "within " + lab.Figure(100*q.Tolerance) + "%"
	case q.Within > 0:
		return "within " + lab.Figure(q.Within)
	}
	return "exactly"
}

// Figures lists the numbers of a report that a question can ask for, with the first few of each list.
func Figures(report *lab.Report) []lab.Fact {
	const mostOfAList = 16

	figures := []lab.Fact{}
	add := func(path string) bool {
		x, defined := report.Number(path)
		if defined {
			figures = append(figures, lab.Fact{Label: path, Value: strconv.FormatFloat(x, 'g', 6, 64)})
		}
		return defined
	}
	for _, fact := range report.Facts() {
		add(fact.Label)
		for i := range mostOfAList {
			if !add(fact.Label + "." + strconv.Itoa(i)) {
				break
			}
		}
	}
	return figures
}
