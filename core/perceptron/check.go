package perceptron

import (
	"fmt"
	"slices"
)

func failedCheck(format string, args ...any) error {
	return fmt.Errorf("the search failed its check, which is a fault in ranklab: "+format, args...)
}

// audit checks that no lower trial could be the answer: each was tried once, to its end, and failed.
func audit(answer Attempt, attempts []Attempt, trials int) error {
	if answer.Verdict == Succeeded {
		trials = answer.Trial
	}
	for i := range trials {
		if i >= len(attempts) || attempts[i].Trial != i || attempts[i].Verdict != Failed {
			return failedCheck("trial %d is not known to have failed", i)
		}
	}
	return nil
}

// compare checks that the ranks' trials ended as those of a serial search do, bit for bit.
func compare(parallel, serial []Attempt) error {
	for i, want := range serial {
		if i >= len(parallel) || parallel[i].Misses != want.Misses || !slices.Equal(parallel[i].W, want.W) {
			return failedCheck("trial %d ends differently on one rank", i)
		}
	}
	return nil
}

// Frame is W after so many updates.
type Frame struct {
	Updates int       `json:"updates"`
	Point   int       `json:"point"` // whose miss caused the latest, from 0; −1 at the start
	W       []float64 `json:"w"`
}

// retrace repeats a trial with plain loops that share no code with the search, and checks its W and
// its misses. It returns frames at even steps, from the start to the last update.
func retrace(job Job, p Points, claimed Attempt) ([]Frame, error) {
	const mostFrames, mostWeights = 500, 100_000

	alpha, t := job.Candidate(claimed.Trial)
	n, k, labels, moving := p.N(), p.K, p.Labels(), p.Moving()
	w := slices.Clone(job.W0)

	x := func(i, j int) float64 {
		if moving {
			return p.Data[j*n+i] + float64(t*p.Data[(k+j)*n+i])
		}
		return p.Data[j*n+i]
	}
	nextMiss := func(i int) int {
		for ; i < n; i++ {
			f := 0.0
			for j := range k {
				f += float64(w[j] * x(i, j))
			}
			if (f+w[k] >= 0) != (labels[i] > 0) {
				break
			}
		}
		return i
	}

	frames := []Frame{{0, -1, job.W0}}
	stride := 1 + claimed.Updates/min(mostFrames, 1+mostWeights/len(w))
	for updates := 1; updates <= job.Limit; updates++ {
		i := nextMiss(0)
		if i == n {
			break
		}
		for j := range k {
			w[j] += float64(x(i, j) * (alpha * labels[i]))
		}
		w[k] += float64(alpha * labels[i])

		if updates%stride == 0 || updates == claimed.Updates {
			frames = append(frames, Frame{updates, i, slices.Clone(w)})
		}
	}

	misses := 0
	for i := nextMiss(0); i < n; i = nextMiss(i + 1) {
		misses++
	}
	succeeds := float64(misses)/float64(n) <= job.QC
	if !slices.Equal(w, claimed.W) || misses != claimed.Misses || succeeds != (claimed.Verdict == Succeeded) {
		return nil, failedCheck("at %s it gave W = %v with %d misses, and a plain loop gives %v with %d",
			job.Name(claimed.Trial), claimed.W, claimed.Misses, w, misses)
	}
	return frames, nil
}
