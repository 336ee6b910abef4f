package lab

import (
	"math"
	"strconv"
	"strings"

	"ranklab/core/input"
)

// Figure spells a number to three significant digits, with no exponent.
func Figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 2, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Duration spells a time, as in "0.21 s" or "340 µs".
func Duration(seconds float64) string {
	switch {
	case seconds == 0 || seconds >= 0.09995:
		return Figure(seconds) + " s"
	case seconds >= 0.9995e-3:
		return Figure(seconds*1e3) + " ms"
	case seconds >= 0.09995e-6:
		return Figure(seconds*1e6) + " µs"
	}
	return Figure(seconds*1e9) + " ns"
}

// size spells a number of bytes, as in "1.5 MiB".
func size(bytes float64) string {
	units := []string{"B", "KiB", "MiB", "GiB", "TiB", "PiB"}
	for bytes >= 1024 && len(units) > 1 {
		bytes, units = bytes/1024, units[1:]
	}
	if bytes >= 100 {
		return strconv.Itoa(int(math.Round(bytes))) + " " + units[0]
	}
	return Figure(bytes) + " " + units[0]
}

// exactSize spells a number of bytes without rounding, as in "64 KiB" or "1,000 B".
func exactSize(bytes int) string {
	units := []string{"B", "KiB", "MiB", "GiB"}
	for bytes > 0 && bytes%1024 == 0 && len(units) > 1 {
		bytes, units = bytes/1024, units[1:]
	}
	return input.Count(bytes) + " " + units[0]
}

// rate spells bytes a second, in the decimal units by which networks are sold.
func rate(bytes float64) string {
	units := []string{"B/s", "kB/s", "MB/s", "GB/s", "TB/s"}
	for bytes >= 999.5 && len(units) > 1 {
		bytes, units = bytes/1000, units[1:]
	}
	return Figure(bytes) + " " + units[0]
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// Counted spells "1 rank" or "4,096 ranks".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return input.Count(n) + " " + noun + "s"
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻")

func superscript(n int) string { return superscripts.Replace(strconv.Itoa(n)) }

// scientific spells sign·10^log10 to so many digits, as in "−3.17 × 10¹⁸²⁴" or "42".
func scientific(sign int, log10 float64, digits int) string {
	if sign == 0 {
		return "0"
	}
	minus := ""
	if sign < 0 {
		minus = "−"
	}

	exponent := math.Floor(log10)
	if -3 <= exponent && exponent < float64(digits) {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Pow(10, log10), 'e', digits-1, 64), 64)
		return minus + strconv.FormatFloat(rounded, 'f', -1, 64)
	}

	// Rounding may carry the mantissa to 10.
	mantissa, carry, _ := strings.Cut(strconv.FormatFloat(math.Pow(10, log10-exponent), 'e', digits-1, 64), "e")
	carried, _ := strconv.Atoi(carry)
	return minus + mantissa + " × 10" + superscript(int(exponent)+carried)
}
