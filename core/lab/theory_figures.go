package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ranklab/core/input"
	"ranklab/core/model"
	"ranklab/core/small"
)

// TheoryFigures is the part of the Theory view that depends on ts, tw and tc.
type TheoryFigures struct {
	Verdict string         `json:"verdict"`
	Rows    []theoryRow    `json:"rows"`
	Worked  [][]theoryLine `json:"worked"` // for each algorithm
	Curve   []theoryPoint  `json:"curve"`
	Run     theoryPoint    `json:"run"` // a figure that is unknown is 0
}

// theoryRow sets a figure of the formula beside the run's.
type theoryRow struct {
	Label   string `json:"label"`
	TeX     string `json:"tex"`
	Formula string `json:"formula"`
	Run     string `json:"run"`
}

type theoryPoint struct {
	Ranks int `json:"p"`
	model.Scaling
}

func (s TheorySubject) figures(m model.Machine) *TheoryFigures {
	predicted := model.Predict(s.job(), m, s.Ranks)

	f := &TheoryFigures{Verdict: s.verdict(m, predicted), Run: theoryPoint{Ranks: s.Ranks}}
	if s.Seconds > 0 {
		f.Run.Scaling = model.Compare(s.Serial, s.Seconds, s.Ranks)
	}
	for _, p := range s.curveRanks() {
		f.Curve = append(f.Curve, theoryPoint{p, model.Predict(s.job(), m, p)})
	}

	var memory float64
	if s.Sparse != nil {
		f.Worked, memory = s.workedSparse(m), s.Sparse.Memory(s.Ranks)
	} else {
		f.Worked = s.workedPower(m)
		memory, _ = s.Power.Memory(s.Ranks)
	}

	row := func(label, tex string, spell func(float64) string, formula, run float64) theoryRow {
		if run == 0 {
			return theoryRow{label, tex, spell(formula), "unknown"}
		}
		return theoryRow{label, tex, spell(formula), spell(run)}
	}
	f.Rows = []theoryRow{
		row("Time", `T`, Duration, predicted.Seconds, s.Seconds),
		row("On one rank", `T_1`, Duration, m.Seconds(s.job().Time(m, 1)), s.Serial),
		row("Speedup", `S = T_1/T`, Figure, predicted.Speedup, f.Run.Speedup),
		row("Efficiency", `E = S/p`, percent, predicted.Efficiency, f.Run.Efficiency),
		row("Cost", `p\,T`, Duration, predicted.Cost, f.Run.Cost),
		row("Peak memory", ``, size, memory, float64(s.Peak)),
	}
	return f
}

// verdict names the formula's largest term, and its gap from the run.
func (s TheorySubject) verdict(m model.Machine, predicted model.Scaling) string {
	path := s.job().Time(m, s.Ranks)
	terms := []float64{m.Tc * path.Ops, m.Ts * path.Starts, m.Tw * path.Words}
	largest := slices.Index(terms, slices.Max(terms))

	return fmt.Sprintf("The formula gives %s%s. Its largest term is %s, at %s.",
		Duration(predicted.Seconds), s.gap(predicted.Seconds, s.Seconds),
		[]string{"computing", "starting messages", "sending words"}[largest], percent(terms[largest]/predicted.Seconds))
}

// gap is a clause that compares a predicted time with the run's.
func (s TheorySubject) gap(predicted, run float64) string {
	if run == 0 {
		return ""
	}

	var how string
	switch ratio := predicted / run; {
	case math.Abs(ratio-1) < 0.01:
		how = "within 1% of"
	case ratio >= 2:
		how = Figure(ratio) + " times"
	case ratio > 1:
		how = percent(ratio-1) + " above"
	default:
		how = percent(1-ratio) + " below"
	}
	return fmt.Sprintf(", %s the %s %s", how, s.Timing, Duration(run))
}

// curveRanks lists the p to chart: those that the algorithm allows, to well past the run's.
func (s TheorySubject) curveRanks() []int {
	const fewest, beyond = 512, 8

	ranksOf := func(q int) int { return q }
	if s.Power != nil {
		ranksOf = cmp.Or(s.Power.Product, &model.Product{}).Ranks
	}

	all := []int{s.Ranks}
	for q := 1; ranksOf(q) <= max(fewest, beyond*s.Ranks); q *= 2 {
		all = append(all, ranksOf(q))
		if q > 2 {
			all = append(all, ranksOf(q-q/4))
		}
	}
	small.Sort(all, cmp.Compare)
	return slices.Compact(all)
}

// workedTime puts the numbers into a time: first the counts, and then the constants.
func (s TheorySubject) workedTime(symbol string, m model.Machine, path model.Path, run float64) []theoryLine {
	return []theoryLine{
		{"Count along the critical path:", fmt.Sprintf(`%s = %s\,t_c + %s\,t_s + %s\,t_w`,
			symbol, texNumber(path.Ops), texNumber(path.Starts), texNumber(path.Words))},
		{"That takes " + Duration(m.Seconds(path)) + s.gap(m.Seconds(path), run) + ":", fmt.Sprintf(`%s = %s + %s + %s`,
			symbol, texText(Duration(m.Tc*path.Ops)), texText(Duration(m.Ts*path.Starts)), texText(Duration(m.Tw*path.Words)))},
	}
}

// workedGiven groups each equation of a list, so that a line breaks only between them.
func workedGiven(list string) theoryLine {
	return theoryLine{"Given:", "{" + strings.ReplaceAll(list, `,\ `, `},\ \allowbreak {`) + "}"}
}

func workedMemory(bytes float64) theoryLine {
	return theoryLine{"A rank holds up to:", "M = " + texText(size(bytes))}
}

func texText(text string) string { return `\text{` + text + `}` }

// texNumber spells a count: whole while it is short, and then to three digits.
func texNumber(x float64) string {
	if x < 1e5 {
		return strings.ReplaceAll(input.Count(int(math.Round(x))), ",", "{,}")
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 2, 64), "e+")
	return fmt.Sprintf(`{%s \times 10^{%s}}`, mantissa, strings.TrimPrefix(exponent, "0"))
}
