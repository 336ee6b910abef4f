package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ranklab/core/input"
	"ranklab/core/mpi"
)

// Wait is a blocked rank.
type Wait struct {
	Rank int    `json:"rank"`
	From int    `json:"from"` // −1 for any rank
	Call string `json:"call"`
	Tag  int    `json:"tag"` // −1 for none
	Line int    `json:"line"`
}

func (w Wait) String() string {
	from, tag := fmt.Sprintf("rank %d", w.From), ""
	if w.From == mpi.AnySource {
		from = "any rank"
	}
	if w.Tag > 0 {
		tag = fmt.Sprintf(" with tag %d", w.Tag)
	}
	return fmt.Sprintf("rank %d waits for %s in %s%s on line %d", w.Rank, from, w.Call, tag, w.Line)
}

// SameCollectives is the rule that a program with mismatched collectives has broken.
const SameCollectives = "Every rank of a communicator must make the same collective calls, in the same order and with the same root"

func (w Wait) isCollective() bool {
	return slices.Contains([]string{"bcast", "scatter", "gather", "allgather", "reduce", "allreduce", "barrier", "Split"}, w.Call)
}

// Explain turns the deadlock of a job on so many ranks into a mistake, with its likely reason.
func (job Job) Explain(deadlock *mpi.DeadlockError, ranks int) *Mistake {
	const mostNamed = 4

	m := &Mistake{Rank: Nobody, Ranks: ranks}
	var clauses []string
	for i, a := range deadlock.Blocked {
		line, _ := strconv.Atoi(strings.TrimPrefix(a.Source, FileName+":"))
		m.Waits = append(m.Waits, Wait{a.Rank, a.From, a.Call, max(a.Tag, -1), line})
		if i < mostNamed {
			clauses = append(clauses, m.Waits[i].String())
		}
	}
	if more := len(m.Waits) - mostNamed; more > 0 {
		clauses = append(clauses, input.Count(more)+" more wait too")
	}

	m.Cause, m.Advice = "deadlock: "+strings.Join(clauses, "; "), job.diagnose(m.Waits)
	return m
}

func (job Job) diagnose(waits []Wait) string {
	blocked := map[int]bool{mpi.AnySource: len(waits) > 1}
	for _, w := range waits {
		blocked[w.Rank] = true
	}
	some := func(is func(Wait) bool) bool { return slices.ContainsFunc(waits, is) }

	switch {
	case some(func(w Wait) bool { return w.Call == "send" || w.Call == "isend's wait" }):
		return fmt.Sprintf("A message over the eager limit of %s bytes waits for its receive. "+
			"Use sendrecv or isend, or have some ranks receive first", input.Count(job.Eager))
	case some(func(w Wait) bool { return w.Call == "ssend" }):
		return "An ssend waits for its receive, so some rank must receive first"
	case some(func(w Wait) bool { return !w.isCollective() && !blocked[w.From] }):
		return "A message is awaited from a rank that has finished. Check that it was sent, to that rank and with that tag"
	case some(Wait.isCollective):
		return SameCollectives
	}
	return "Every one of them is receiving. Check that some rank sends first, and that sources and tags match"
}
