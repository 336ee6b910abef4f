package param

import (
	"math"
	"regexp"
	"strings"

	"ranklab/core/input"
)

var besideDecimalCommas = regexp.MustCompile(`[;\s]+`)

// Floats declares a list of numbers of at most some magnitude, such as "1, -2.5, 3e4". It may be empty.
func (s *Set) Floats(spec Spec, greatest float64) []float64 {
	field := s.declare(spec, List)
	field.Min, field.Max = -greatest, greatest

	list, fault := ParseFloats(field.Value, greatest)
	if fault != nil {
		s.Refuse(spec.Name, spec.Name+" "+fault.Cause, fault.Advice)
		list, _ = ParseFloats(spec.Default, greatest)
		return list
	}

	spelt := make([]string, len(list))
	for i, x := range list {
		spelt[i] = Spell(x)
	}
	field.Value, field.list = strings.Join(spelt, ","), list
	return list
}

// ParseFloats reads a list as people type it. Between semicolons, a comma is a decimal mark.
// The cause of a fault lacks its subject.
func ParseFloats(text string, greatest float64) (list []float64, fault *input.Error) {
	if text = strings.Trim(text, "[](),; \t\r\n"); text == "" {
		return nil, nil
	}
	separator := listSeparator
	if strings.Contains(text, ";") {
		separator = besideDecimalCommas
	}

	for _, item := range separator.Split(text, -1) {
		x, valid := parseNumber(item, Float)
		switch {
		case !valid:
			return nil, &input.Error{Cause: "must list numbers, and has " + input.Quote(item), Advice: "Write them like 1, -2.5, 0.3"}
		case math.Abs(x) > greatest:
			return nil, &input.Error{Cause: "has " + input.Quote(item) + ", which is too large", Advice: "Scale all the numbers down alike"}
		}
		list = append(list, x)
	}
	return list, nil
}
