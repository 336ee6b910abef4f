package classroom

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ranklab/core/input"
	"ranklab/core/lab"
	"ranklab/core/param"
)

// Verdict is what came of one answer.
type Verdict struct {
	Marked   bool    `json:"marked"`
	Right    bool    `json:"right"`
	Points   float64 `json:"points"`
	Feedback string  `json:"feedback"` // on a wrong answer; it never gives the right one away

	Answer      string `json:"answer"` // a right one, as it would be typed
	Explanation string `json:"explanation"`

	stopped string // why a program did not finish
}

// Mark judges a student's answer to the question with the given key. A choice is answered by its
// number, from 1. An error is a fault in the worksheet, never in the answer.
func (m *Marker) Mark(w *Worksheet, student Student, key, answer string) (v Verdict, err error) {
	p, found := w.problem(key, student, m)
	if !found {
		return v, &input.Error{Cause: "the worksheet has no question " + input.Quote(key)}
	}

	shown := ""
	switch v.Marked = p.Kind.isMarked(); p.Kind {
	case Predict, Read:
		shown, err = p.markFigure(answer, &v)
	case Choose:
		shown, err = p.markChoice(answer, &v)
	case Tune:
		shown, err = p.markTuning(answer, &v)
	case Code:
		err = p.markCode(answer, &v)
	}
	if err != nil {
		return Verdict{}, &input.Error{Cause: "question " + key + " cannot be marked: " + strings.TrimSuffix(err.Error(), ".")}
	}

	if v.Right {
		v.Points, v.Feedback = p.points(), ""
	}
	values := p.exercise.values(student)
	values["answer"] = shown
	if v.Explanation = fill(p.Explanation, values); p.Kind == Choose {
		v.Feedback = fill(v.Feedback, values)
	}
	return v, nil
}

func (q *Question) points() float64 {
	if !q.Kind.isMarked() {
		return 0
	}
	return cmp.Or(q.Points, 1)
}

// readings returns what a typed figure may mean, with or without its unit. "1,500" may mean two
// things, which are a thousand times apart, and a student is not marked down for either.
func (q *Question) readings(typed string) (numbers []float64) {
	typed = strings.NewReplacer("μ", "u", "µ", "u").Replace(strings.ToLower(strings.Join(strings.Fields(typed), "")))
	typed = strings.TrimSuffix(typed, strings.NewReplacer("µ", "u", " ", "").Replace(strings.ToLower(q.Unit)))

	spellings := []string{strings.Replace(typed, ",", ".", 1)}
	if thousands.MatchString(typed) {
		spellings = append(spellings, strings.ReplaceAll(typed, ",", ""))
	}
	for _, spelling := range spellings {
		if x, valid := param.Number(spelling); valid {
			numbers = append(numbers, x)
		}
	}
	return numbers
}

var thousands = regexp.MustCompile(`^[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)

func (q *Question) askForNumber() string {
	if q.Unit == "" {
		return "Give a number."
	}
	return "Give a number, in " + q.Unit + "."
}

func (p problem) markFigure(typed string, v *Verdict) (shown string, err error) {
	answer, err := p.figure(nil)
	if err != nil {
		return "", err
	}

	// The fewest digits, from three, that would be marked right. A whole number keeps them all.
	for digits := 3; digits <= 17; digits++ {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(answer, 'e', digits-1, 64), 64)
		if v.Answer = param.Spell(rounded); p.near(rounded, answer) && (answer != math.Trunc(answer) || rounded == answer) {
			break
		}
	}

	readings := p.readings(typed)
	v.Right = slices.ContainsFunc(readings, func(x float64) bool { return p.near(x, answer) })
	switch {
	case readings == nil:
		v.Feedback = p.askForNumber()
	case p.near(readings[0]*1000, answer) || p.near(readings[0]/1000, answer):
		v.Feedback = "That is out by a factor of 1,000: check the unit."
	case readings[len(readings)-1] < answer:
		v.Feedback = "That is too low."
	default:
		v.Feedback = "That is too high."
	}
	return strings.TrimSpace(v.Answer + " " + p.Unit), nil
}

func (p problem) markChoice(typed string, v *Verdict) (shown string, err error) {
	right, err := p.rightChoices()
	if err != nil {
		return "", err
	}
	v.Answer, v.Feedback = strconv.Itoa(right[0]), "Pick one of the choices."

	if picked, _ := strconv.Atoi(strings.TrimSpace(typed)); 1 <= picked && picked <= len(p.Choices) {
		v.Right, v.Feedback = slices.Contains(right, picked), cmp.Or(p.Choices[picked-1].Feedback, "That is not it.")
	}
	return fill(p.Choices[right[0]-1].Text, p.exercise.values(p.student)), nil
}

func (p problem) markTuning(typed string, v *Verdict) (shown string, err error) {
	t := p.Target
	best, err := p.bestValue()
	if err != nil {
		return "", err
	}
	v.Answer = strconv.Itoa(best)

	readings := (&Question{}).readings(strings.TrimPrefix(strings.ReplaceAll(typed, " ", ""), t.Param+"="))
	at := slices.IndexFunc(readings, func(x float64) bool {
		return x == math.Trunc(x) && (t.Values == nil && float64(t.Low) <= x && x <= float64(t.High) || slices.Contains(t.Values, int(x)))
	})
	if at < 0 {
		if v.Feedback = fmt.Sprintf("Give a whole %s from %d to %d.", t.Param, t.Low, t.High); t.Values != nil {
			v.Feedback = fmt.Sprintf("Give one of %s.", strings.Join(strings.Fields(strings.Trim(fmt.Sprint(t.Values), "[]")), ", "))
		}
		return v.Answer, nil
	}

	// Where the figure is not quite monotonic, a student may beat the bisection.
	value := int(readings[at])
	reached, x, err := p.reaches(value)
	beaten := value < best == (p.Seek == "least")
	v.Right = reached && (beaten || p.near(float64(value), float64(best)))

	v.Feedback = strings.TrimSpace(fmt.Sprintf("With %s = %d the figure is %s %s", t.Param, value, lab.Figure(x), p.Unit))
	if reached {
		v.Feedback += fmt.Sprintf(". That reaches the target, but is not the %s %s that does.", p.Seek, t.Param)
	} else {
		v.Feedback += ", which misses the target."
	}
	return v.Answer, err
}
