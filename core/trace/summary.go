package trace

// Usage is how one rank spent the run, in seconds. Wait includes the time after it had finished.
type Usage struct {
	Compute float64 `json:"compute"`
	Send    float64 `json:"send"`
	Wait    float64 `json:"wait"`
}

// Usage returns how each rank spent the run.
func (t *Trace) Usage() []Usage {
	usage := make([]Usage, len(t.Ranks))
	for rank, log := range t.Ranks {
		usage[rank] = Usage{log.seconds(Compute), log.seconds(Send), log.seconds(Wait) + t.idleAtEnd(log)}
	}
	return usage
}

func (t *Trace) idleAtEnd(log *Log) float64 {
	if len(log.Departures) == 0 {
		return 0
	}
	return t.Seconds - log.Departures[len(log.Departures)-1].Time
}

// Totals returns the ranks' totals, added up, in order of first appearance.
func (t *Trace) Totals() []Total {
	var sum Log
	for _, log := range t.Ranks {
		for _, total := range log.Totals {
			sum.total(&Event{Kind: total.Kind, Phase: total.Phase, Name: total.Name}).Seconds += total.Seconds
		}
		if idle := t.idleAtEnd(log); idle > 0 {
			sum.total(&Event{Kind: Wait, Phase: t.Phases[len(t.Phases)-1].Name, Name: Idle}).Seconds += idle
		}
	}
	return sum.Totals
}
