package trace

// Efficiency is the share of the ranks' time that went on computing, split into two factors as
// the POP Centre of Excellence does: Parallel = LoadBalance × Communication.
type Efficiency struct {
	Parallel      float64 // the mean rank's computing over the run's time
	LoadBalance   float64 // the mean rank's computing over the busiest's
	Communication float64 // the busiest rank's computing over the run's time
}

// Efficiency needs only totals, so it holds when events are dropped.
// It is nil if nothing was computed or no time passed.
func (t *Trace) Efficiency() *Efficiency {
	sum, busiest := 0.0, 0.0
	for _, log := range t.Ranks {
		computed := log.seconds(Compute)
		sum += computed
		busiest = max(busiest, computed)
	}
	if busiest == 0 || t.Seconds == 0 {
		return nil
	}

	mean := sum / float64(len(t.Ranks))
	return &Efficiency{Parallel: mean / t.Seconds, LoadBalance: mean / busiest, Communication: busiest / t.Seconds}
}
