package perceptron

// deal runs the static schedule: rank r of p has trials r, r+p, r+2p, … No rank hears of another's
// success until all have finished. The root returns the lowest success, if any.
func (l *learner) deal() Attempt {
	mine := l.firstSuccess(l.world.Rank(), l.world.Size())
	return unpackAttempt(l.world.Reduce(root, mine.pack(), lowerSuccess))
}

// firstSuccess tries every stride-th trial from the given one, until one succeeds.
func (l *learner) firstSuccess(number, stride int) Attempt {
	for ; number < int(l.Trials()); number += stride {
		t := l.start(number)
		for done := false; !done; {
			done = l.advance(t)
		}

		l.world.Advance(float64(stride))
		if attempt := l.end(t); attempt.Verdict == Succeeded {
			return attempt
		}
	}
	return Attempt{}
}

func lowerSuccess(x, y []float64) []float64 {
	a, b := unpackAttempt(x), unpackAttempt(y)
	if b.Verdict == Succeeded && (a.Verdict != Succeeded || b.Trial < a.Trial) {
		return y
	}
	return x
}
