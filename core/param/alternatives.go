package param

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ranklab/core/input"
)

var zeroComma = regexp.MustCompile(`^0,\d+$`)

// Alternatives reads a number or a choice that was given as a list, such as "1,4,16", "16..64" or
// "cannon,dns". It returns nil for a single value. Whether each number fits is left to its run.
func Alternatives(field Field, text string) (values []string, err error) {
	text = strings.TrimSpace(text)
	if !strings.ContainsAny(text, ",;…") && !strings.Contains(text, "..") {
		return nil, nil
	}
	refuse := func(cause, advice string) ([]string, error) {
		return nil, &input.Error{Param: field.Name, Cause: field.Name + " " + cause, Advice: advice}
	}

	switch field.Type {
	case Int:
		list, fault := parseInts(text, 0, 1<<53-1)
		if fault != nil {
			return refuse(fault.Cause, fault.Advice)
		}
		for _, x := range list {
			values = append(values, Spell(float64(x)))
		}

	case Float:
		for _, item := range listSeparator.Split(strings.Trim(text, "[](),; "), -1) {
			x, valid := parseNumber(item, Int)
			if !valid {
				return refuse("must list numbers, and has "+input.Quote(item), "Write them like 0.5, 1, 2")
			}
			values = append(values, Spell(x))
		}

		// A decimal comma is meant if the two numbers around it could not both be values.
		low, _ := parseNumber(values[0], Int)
		high, _ := parseNumber(values[len(values)-1], Int)
		switch fits := min(low, high) >= field.Min && max(low, high) <= field.Max; {
		case decimalComma.MatchString(text) && !fits:
			return nil, nil
		case zeroComma.MatchString(text):
			point := strings.Replace(text, ",", ".", 1)
			return refuse(fmt.Sprintf("is %s, which could be one number or two", input.Quote(text)),
				fmt.Sprintf("Write %s for one, or 0.%s for two", point, text))
		}

	case Choice:
		for _, item := range listSeparator.Split(strings.Trim(text, "[](),; "), -1) {
			alone := NewSet(map[string]string{field.Name: item})
			if values = append(values, alone.Choice(field.Spec, field.Offers...)); alone.fault != nil {
				return nil, alone.fault
			}
		}
	}

	var distinct []string
	for _, value := range values[:min(len(values), input.MaxSweepRuns+1)] {
		if !slices.Contains(distinct, value) {
			distinct = append(distinct, value)
		}
	}
	return distinct, nil
}
