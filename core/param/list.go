package param

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"ranklab/core/input"
)

// maxListed is the most numbers in a list.
const maxListed = 100

var (
	listSeparator = regexp.MustCompile(`[,;\s]+`)
	looseUnit     = regexp.MustCompile(`\s+([a-zA-Z])`)
	looseRange    = regexp.MustCompile(`\s*(\.{2,3}|…)\s*`)
	withUnit      = regexp.MustCompile(`^(.*?)([a-zA-Z]*)$`)
	thousands     = regexp.MustCompile(`\d,0\d\d\b`)
)

var binaryUnits = map[string]float64{
	"": 1, "b": 1,
	"k": 1 << 10, "kib": 1 << 10,
	"m": 1 << 20, "mib": 1 << 20,
	"g": 1 << 30, "gib": 1 << 30,
}

// Ints declares a list of whole numbers from low to high, such as "4, 100, 2KiB". An item such as
// "4..64" stands for 4, 8, 16, 32, 64.
func (s *Set) Ints(spec Spec, low, high int) []int {
	field := s.declare(spec, List)
	field.Min, field.Max = float64(low), float64(high)

	list, fault := parseInts(field.Value, field.Min, field.Max)
	if fault != nil {
		s.Refuse(spec.Name, spec.Name+" "+fault.Cause, fault.Advice)
		list, _ = parseInts(spec.Default, field.Min, field.Max)
	}
	field.list = list
	return list
}

func parseInts(text string, low, high float64) (list []int, fault *input.Error) {
	if number := thousands.FindString(text); number != "" {
		return nil, &input.Error{Cause: "seems to have a thousands separator in " + input.Quote(number), Advice: "Use commas only between numbers"}
	}

	text = looseRange.ReplaceAllString(looseUnit.ReplaceAllString(text, "$1"), "..")
	for _, item := range listSeparator.Split(strings.Trim(text, "[](),; "), maxListed+1) {
		first, last, isRange := strings.Cut(item, "..")
		if !isRange {
			last = first
		}

		var ends [2]float64
		for i, end := range []string{first, last} {
			if len(list) == maxListed {
				break
			}
			if ends[i], fault = parseItem(end, low, high); fault != nil {
				return nil, fault
			}
		}
		if ends[0] > ends[1] {
			return nil, &input.Error{Cause: "has the range " + input.Quote(item) + ", which runs backwards", Advice: "Put the smaller end first"}
		}

		for x := ends[0]; x <= ends[1]; x = max(1, 2*x) {
			list = append(list, int(x))
		}
		if len(list) > maxListed {
			return nil, &input.Error{Cause: fmt.Sprintf("lists more than %d numbers", maxListed), Advice: "List fewer"}
		}
	}
	return list, nil
}

func parseItem(item string, low, high float64) (float64, *input.Error) {
	parts := withUnit.FindStringSubmatch(item)
	x, valid := parseNumber(parts[1], Int)
	unit, known := binaryUnits[strings.ToLower(parts[2])]

	switch x *= unit; {
	case valid && !known:
		return 0, &input.Error{
			Cause:  "cannot tell how large " + input.Quote(item) + " is",
			Advice: "Write the number in full, or with KiB, MiB or GiB for powers of 1024",
		}
	case !valid || x != math.Trunc(x):
		return 0, &input.Error{Cause: "must list whole numbers, and has " + input.Quote(item), Advice: "Write them like 4, 100, 1000, or like 4..64 to double"}
	case x < low || x > high:
		return 0, &input.Error{
			Cause:  fmt.Sprintf("must list numbers from %s to %s, and has %s", Spell(low), Spell(high), input.Quote(item)),
			Advice: "The nearest value is " + Spell(max(low, min(high, x))),
		}
	}
	return x, nil
}
