package loggp

import "math"

// Sample is a row of a Netgauge table: what was measured at one size, and the figures found from it.
// A figure that could not be found is NaN.
type Sample struct {
	Row

	// The round trips: of one message; of Burst messages with one reply; and of the same with a
	// pause after each message. Netgauge calls them PRTT(1,0,s), PRTT(n,0,s) and PRTT(n,d,s).
	Burst                  int
	Single, Packed, Spaced float64

	Residual float64 // of the line that gave g and G
}

// Measurement is what Netgauge's method found.
type Measurement struct {
	Samples []Sample
	GFlops  float64 // the speed of a rank on the same machine; 0 if unknown
}

// Table returns the measurement as a model, leaving out the rows whose L, g or G is NaN.
// At least one row must be [Row.Usable]. A time that cannot be negative is raised to 0.
func (m Measurement) Table() Table {
	var rows []Row
	for _, sample := range m.Samples {
		if row := sample.Row; row.Usable() {
			row.L, row.PerByte = atLeastZero(row.L), atLeastZero(row.PerByte)
			row.Send, row.Receive = atLeastZero(row.Send), atLeastZero(row.Receive)
			rows = append(rows, row)
		}
	}
	return NewTable(rows...)
}

// Usable reports whether the row has the figures that the model cannot do without.
func (r Row) Usable() bool { return !math.IsNaN(r.L + r.Gap + r.PerByte) }

func atLeastZero(x float64) float64 {
	if x > 0 {
		return x
	}
	return 0
}
