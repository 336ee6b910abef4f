package small

// Mean is gonum's stat.Mean, whose package brings all of gonum's matrices with it.
func Mean(xs []float64) (mean float64) {
	for _, x := range xs {
		mean += x
	}
	return mean / float64(len(xs))
}

// FitLine returns the least-squares line through the points, as stat.LinearRegression does.
func FitLine(xs, ys []float64) (intercept, slope float64) {
	meanX, meanY := Mean(xs), Mean(ys)

	var sxx, sxy float64
	for i, x := range xs {
		sxx += float64((x - meanX) * (x - meanX))
		sxy += float64((x - meanX) * (ys[i] - meanY))
	}
	slope = sxy / sxx
	return meanY - float64(slope*meanX), slope
}
