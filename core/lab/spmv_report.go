package lab

import (
	"fmt"
	"math"
	"slices"

	"ranklab/core/input"
	"ranklab/core/matrix"
	"ranklab/core/spmv"
)

// spmvResult is the result in the lab's report. A nil is a figure that is undefined.
type spmvResult struct {
	Rows     int      `json:"rows"`
	Cols     int      `json:"cols"`
	Nonzeros int      `json:"nonzeros"`
	YSum     *float64 `json:"y_sum"`
	YNorm2   *float64 `json:"y_norm2"`
	MaxError float64  `json:"max_error"`

	SerialSeconds   float64     `json:"serial_seconds"`
	ParallelSeconds float64     `json:"parallel_seconds"`
	ExchangeSeconds float64     `json:"exchange_seconds"`
	Spread          spmvSpreads `json:"spread_seconds"`
	Speedup         *float64    `json:"speedup"`
	Efficiency      *float64    `json:"efficiency"`

	Imbalance  *float64       `json:"imbalance"`
	PeakMemory []int          `json:"peak_memory"`
	GPU        *spmvGPUResult `json:"gpu"`
}

type spmvSpreads struct {
	Serial   *float64 `json:"serial"`
	Parallel *float64 `json:"parallel"`
	Exchange *float64 `json:"exchange"`
}

type spmvGPUResult struct {
	Adapter       string  `json:"adapter"`
	UploadSeconds float64 `json:"upload_seconds"`
	RanksSeconds  float64 `json:"ranks_seconds"`
}

// report adds the lab's own findings to the outcome.
func (e *spmvExperiment) report(o *Outcome, found *spmvFindings) {
	y, summary := found.y(), &o.Summary
	resident, exchanged := found.ranks.Resident, found.ranks.Exchanged
	if found.gpu != nil {
		resident, exchanged = found.gpu.Resident, found.gpu.Transferred
	}

	result := &spmvResult{
		Rows: found.a.Rows, Cols: found.a.Cols, Nonzeros: found.a.Nonzeros(), MaxError: found.maxError,
		SerialSeconds: found.serial.Mean, ParallelSeconds: resident.Mean, ExchangeSeconds: exchanged.Mean,
		Spread: spmvSpreads{found.serial.Spread, resident.Spread, exchanged.Spread},
	}
	result.YSum, result.YNorm2 = spmvSumAndNorm(y)
	for _, log := range o.Trace.Ranks {
		result.PeakMemory = append(result.PeakMemory, log.PeakBytes)
	}
	loads := e.loads(found)
	if result.Nonzeros > 0 {
		result.Imbalance = new(float64(slices.Max(loads)*e.ranks) / float64(result.Nonzeros))
	}

	o.Report.Result = result
	o.Product = &Product{Matrix: matrix.Of(len(y), 1, y)}
	o.Own = map[string]any{"sparse": e.pictures(found, loads, result.PeakMemory)}
	e.addTheory(o, found, result, loads)

	summary.Checked, summary.Time = true, Duration(resident.Mean)+"/product"
	if found.gpu != nil {
		reportSpmvGPU(summary, result, found)
	} else {
		e.reportRanks(o, result, found)
	}

	summary.Answer = e.answer(result)
	if norm := result.YNorm2; norm != nil {
		summary.state("2-norm of y", "%s", spmvNumber(*norm, 7))
	}
	summary.state("Largest error", "%s, %s", spmvNumber(found.maxError, 2), spmvCheckWords(found.shape))
}

// answer says whether sharing the product paid.
func (e *spmvExperiment) answer(result *spmvResult) string {
	const hopeless = 0.1 // a speedup that reads better as its inverse

	moved := "exchange"
	if result.GPU != nil {
		moved = "transfer"
	}

	switch speedup := result.Speedup; {
	case speedup == nil || *speedup == 0 || result.ExchangeSeconds == 0 || e.ranks == 1 && result.GPU == nil:
		return "y = A·x, from " + Counted(result.Nonzeros, "non-zero")
	case *speedup < hopeless:
		return Figure(1 / *speedup) + "× slower than serial"
	default:
		return fmt.Sprintf("Speedup %s, or %s with the %s", Figure(*speedup), Figure(result.SerialSeconds/result.ExchangeSeconds), moved)
	}
}

func (e *spmvExperiment) reportRanks(o *Outcome, result *spmvResult, found *spmvFindings) {
	summary := &o.Summary
	summary.Lesson = lesson(o.Trace, e.topic)

	result.Speedup, result.Efficiency = e.stateSpeedup(summary, result.SerialSeconds, result.ParallelSeconds)
	summary.state("Data resident", "%s", spmvTimeWords(found.ranks.Resident))
	if with := result.ExchangeSeconds; e.ranks > 1 && with > 0 {
		speedup := result.SerialSeconds / with
		summary.state("With the exchange", "%s: speedup %s, %s of p",
			spmvTimeWords(found.ranks.Exchanged), Figure(speedup), percent(speedup/float64(e.ranks)))
	}
	if result.Imbalance != nil {
		summary.state("Imbalance", "%.2f", *result.Imbalance)
	}
	if result.ParallelSeconds > 0 {
		summary.state("Speed", "%s GFLOP/s", Figure(2*float64(result.Nonzeros)/result.ParallelSeconds/1e9))
	}
	stateTraffic(o)
	summary.state("Most on one rank", "%s", size(float64(slices.Max(result.PeakMemory))))
}

func reportSpmvGPU(summary *Summary, result *spmvResult, found *spmvFindings) {
	g := found.gpu
	result.GPU = &spmvGPUResult{found.adapter, g.Upload, found.ranks.Resident.Mean}
	if g.Resident.Mean > 0 {
		result.Speedup = new(found.serial.Mean / g.Resident.Mean)
	}

	summary.Caveats = append(summary.Caveats, "The timeline and the traffic are those of the CPU's "+summary.Machine+", which ran first.")
	summary.Machine = "WebGPU on " + found.adapter + ", after " + summary.Machine
	summary.Lesson = fmt.Sprintf("A product took %s with x and y on the device, and %s when x was sent and y fetched; sending A took %s, once.",
		Duration(g.Resident.Mean), Duration(g.Transferred.Mean), Duration(g.Upload))

	summary.state("Data resident", "%s", spmvTimeWords(g.Resident))
	summary.state("With the transfer", "%s", spmvTimeWords(g.Transferred))
	if greatest := matrix.Of(1, len(found.ranks.Y), found.ranks.Y).MaxAbs(); greatest > 0 {
		summary.state("32-bit rounding", "%s of y's largest entry", spmvNumber(found.maxError/greatest, 2))
	}
}

// loads counts the non-zeros that each rank multiplied in the last product.
func (e *spmvExperiment) loads(found *spmvFindings) []int {
	loads := make([]int, e.ranks)
	for _, span := range found.ranks.Spans {
		loads[span.Rank] += int(found.a.Starts[span.End] - found.a.Starts[span.First])
	}
	return loads
}

// spmvSumAndNorm scales by a power of two, so that only a result out of range is lost.
func spmvSumAndNorm(y []float64) (sum, norm *float64) {
	_, exponent := math.Frexp(matrix.Of(1, len(y), y).MaxAbs())

	total, squares := 0.0, 0.0
	for _, entry := range y {
		scaled := math.Ldexp(entry, -exponent)
		total, squares = total+scaled, squares+float64(scaled*scaled)
	}

	restore := func(scaled float64) *float64 {
		if x := math.Ldexp(scaled, exponent); !math.IsInf(x, 0) {
			return &x
		}
		return nil
	}
	return restore(total), restore(math.Sqrt(squares))
}

// spmvNumber spells a number that is not negative.
func spmvNumber(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	return scientific(1, math.Log10(x), digits)
}

// spmvSpread returns a timing's spread, or 0 if it is only the rounding of a simulated clock.
func spmvSpread(t spmv.Timing) float64 {
	const rounding = 1e-9

	if t.Spread == nil || *t.Spread <= rounding*t.Mean {
		return 0
	}
	return *t.Spread
}

func spmvTimeWords(t spmv.Timing) string {
	words := Duration(t.Mean)
	if spread := spmvSpread(t); spread > 0 {
		words += " ± " + Duration(spread)
	}
	if t.Batch > 1 {
		words += " in batches of " + input.Count(t.Batch)
	}
	return words
}

func spmvCheckWords(s spmv.Shape) string {
	if dense := spmv.DenseRows(s.Rows, s.Cols); dense < s.Rows {
		return fmt.Sprintf("against the dense loop on %s and serial CSR on the rest", Counted(dense, "row"))
	}
	return "against the dense loop"
}

func (e *spmvExperiment) topic(_, call string) string {
	switch {
	case call == "broadcast":
		return "the broadcast of x"
	case call != "send" && call != "recv":
		return "the barrier that ends each product"
	case e.job.Halo:
		return "the halos of x"
	}
	return "the claims for chunks"
}
