package lab

import (
	"strings"

	"ranklab/core/trace"
)

// Holding names the blocks of A, B and C that one rank holds.
type Holding struct {
	A string `json:"a"`
	B string `json:"b"`
	C string `json:"c"`
}

// Demo runs a small 3×3 Cannon, and returns from its trace what each rank held in each round.
func Demo(host Host) (rounds [][]Holding, err error) {
	outcome, err := Run(Request{Lab: powerLab.Name, Values: map[string]string{"n": "9", "p": "9", "lu": "none"}}, host)
	if err != nil {
		return nil, err
	}

	for _, log := range outcome.Trace.Ranks {
		round := 0
		for _, event := range log.Events {
			if event.Kind != trace.Compute || event.Name != "multiply" {
				continue
			}
			c, factors, _ := strings.Cut(event.Label, " += ")
			a, b, _ := strings.Cut(factors, "·")

			if round == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[round] = append(rounds[round], Holding{a, b, c})
			round++
		}
	}
	return rounds, nil
}
