package mpi

import (
	"fmt"
	"strings"
)

// Awaited says what a blocked rank is waiting for.
type Awaited struct {
	Rank   int    `json:"rank"`
	From   int    `json:"from"` // a rank of the world, or AnySource
	Tag    int    `json:"tag"`  // negative unless the program chose one
	Call   string `json:"call"`
	Source string `json:"source"`
}

func (p *process) awaited(r *receive) Awaited {
	tag := r.tag
	if tag <= tagMatched {
		tag = tagMatched - tag
	}
	return Awaited{p.transport.Rank(), r.from, tag, p.call.name, p.call.source}
}

// String reads like "rank 0 waits for rank 1 in recv with tag 7 (ring/ring.go:12)".
func (a Awaited) String() string {
	from := fmt.Sprintf("rank %d", a.From)
	if a.From == AnySource {
		from = "any rank"
	}

	text := fmt.Sprintf("rank %d waits for %s in %s", a.Rank, from, a.Call)
	if a.Tag >= 0 {
		text += fmt.Sprintf(" with tag %d", a.Tag)
	}
	if a.Source != "" {
		text += " (" + a.Source + ")"
	}
	return text
}

// DeadlockError ends a run in which every unfinished rank is blocked and nothing is in flight.
type DeadlockError struct {
	Blocked []Awaited // in order of rank
}

// NewDeadlockError makes the error from what every rank awaits, leaving out those that finished.
func NewDeadlockError(all []Awaited) *DeadlockError {
	e := &DeadlockError{}
	for _, a := range all {
		if a.Call != finishing {
			e.Blocked = append(e.Blocked, a)
		}
	}
	return e
}

// Error says who waits for whom.
func (e *DeadlockError) Error() string {
	const mostNamed = 8

	var clauses []string
	for _, a := range e.Blocked[:min(len(e.Blocked), mostNamed)] {
		clauses = append(clauses, a.String())
	}
	if more := len(e.Blocked) - mostNamed; more > 0 {
		clauses = append(clauses, fmt.Sprintf("and %d more", more))
	}
	return "deadlock: " + strings.Join(clauses, "; ")
}
