package interp

import "regexp"

// habit is something that Python allows and this language does not, with what to write instead.
type habit struct{ sign, advice string }

// These show in the line at fault.
var inSource = []habit{
	{`^\s*(import|from|load)\b`, "Nothing can be imported: comm, MPI and math are there already"},
	{`^\s*class\b`, "There are no classes: use functions and dicts"},
	{`^\s*(try|except|finally|raise|assert)\b`, `There are no exceptions: test with if, and stop with fail("why")`},
	{`^\s*(global|nonlocal)\b`, "A function cannot assign to an outer name: return the value, or keep it in a list or dict"},
	{`^\s*del\b`, "There is no del: use pop"},
	{`\bf["']`, `There are no f-strings: write "rank %d" % r, or "rank {}".format(r)`},
	{`[\w)\]]\s*\*\*`, "There is no **: write pow(x, y)"},
	{`[\w)\]]\s*@`, "There is no @: write A.dot(B)"},
	{`\bis (not )?(None|True|False)\b`, "There is no is: write == or !="},
	{`\([^\[]*\bfor\b`, "There are no generators: put the for in square brackets"},
}

// These show in the interpreter's message.
var inMessage = []habit{
	{`does not associate`, "Comparisons do not chain: write a < b and b < c"},
	{`^undefined: (np|numpy)\b`, "There is no NumPy: use lists, or blocks from zeros and random_block"},
	{`^undefined: (rank|size)\b`, "Write comm.rank and comm.size"},
	{`unknown conversion %[.\d]|format spec`, "Formats take no width or precision: use round(x, 2)"},
	{`string value is not iterable`, "Loop over text.elems()"},
	{`^Comm has no \.[A-Z]`, "Only mpi4py's lower-case calls are here, which send whole values"},
	{`block \* block`, "Write A.dot(B)"},
}

func adviceFor(text string, habits []habit) string {
	for _, h := range habits {
		if regexp.MustCompile(h.sign).MatchString(text) {
			return h.advice
		}
	}
	return ""
}

func syntaxAdvice(message, line string) string {
	if advice := adviceFor(message, inMessage); advice != "" {
		return advice
	}
	return adviceFor(line, inSource)
}
