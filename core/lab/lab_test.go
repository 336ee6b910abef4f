package lab

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"ranklab/core/engine/local"
	"ranklab/core/format"
	"ranklab/core/script"
	"ranklab/core/script/interp"
)

var testHost = Host{Engine: local.Engine{}, Cores: 4, Sandbox: &script.Sandbox{Interpret: interp.Interpret, Memory: 4 * script.Memory}}

// request makes a request from a link's fragment, and from pairs of a parameter and its file's text.
func request(t testing.TB, fragment string, files ...string) Request {
	t.Helper()
	link, err := ParseLink("#/" + fragment)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(files); i += 2 {
		link.Files[files[i]] = NewFile(files[i]+".txt", []byte(files[i+1]))
	}
	return link.Request
}

func mustRun(t *testing.T, r Request) *Outcome {
	t.Helper()
	outcome, err := Run(r, testHost)
	if err == nil {
		err = outcome.Trace.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// expectRefusal checks that the form and the run refuse alike.
func expectRefusal(t *testing.T, r Request, param, want string) {
	t.Helper()
	_, err := Run(r, testHost)
	for _, fault := range []*Fault{Describe(r, 4).Fault, FaultOf(err)} {
		if fault == nil || fault.Param != param || !strings.Contains(fault.Message, want) {
			t.Errorf("%v: got %+v, want %s blamed with %q", r.Values, fault, param, want)
		}
	}
}

func TestRefusedParameters(t *testing.T) {
	for _, c := range [][3]string{
		{"p=8", "p", "Cannon needs a square number of ranks, and p is 8. The nearest that fit are 4 and 9."},
		{"p=9&algo=dns", "p", "8 and 27"},
		{"p=250&algo=dns", "p", "The nearest that fits is 216"},
		{"p=0", "p", "The nearest value is 1"},
		{"p=289", "p", "The nearest value is 256"},
		{"n=4097", "n", "from 1 to 4096"},
		{"n=1e999", "n", "The nearest value is 4096"},
		{"n=2.5", "n", `whole number, not "2.5"`},
		{"n=0x10", "n", "whole number"},
		{"n=", "n", "whole number"},
		{"k=0", "k", "The nearest value is 1"},
		{"pminus=NaN", "pminus", "must be a number"},
		{"pminus=0.8", "pplus", "pplus can be at most 0.2"},
		{"algo=canon", "algo", "The nearest value is cannon"},
		{"alg=dns&p=8", "alg", "The nearest name is algo"},
		{"cutoff=0", "cutoff", "from 1 to"},
	} {
		expectRefusal(t, request(t, "power?"+c[0]), c[1], c[2])
	}
}

func TestRefusedFiles(t *testing.T) {
	expectRefusal(t, request(t, "power", "file", "1,2,3\n4,5,6"), "file", "2 × 3, and only a square one")
	expectRefusal(t, request(t, "power", "file", "1,2\n3,4", "b", "1\n2\n3"), "b", "A is 2 × 2 and B is 3 × 1")
	expectRefusal(t, request(t, "power", "file", "1,2\n3,4", "b", "1,2\n3,x"), "b", "b.txt, line 2, column 2")
	expectRefusal(t, request(t, "power", "file", ""), "file", "file.txt")
	expectRefusal(t, request(t, "power?file=big.mtx&file.sha256=00"), "file", `needs the file "big.mtx"`)
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"n=+64+&k=02&algo=DNS": "#/power?n=64&algo=dns",
		"n=1e3&pminus=0,25":    "#/power?n=1000&pminus=0.25",
		"pplus=.30&p=4.0&v=1":  "#/power",
		"pminus=-0":            "#/power?pminus=0",
		"algo=dns&p=8":         "#/power?algo=dns",
	} {
		if form := Describe(request(t, "power?"+typed), 4); form.Fault != nil || form.Address != want {
			t.Errorf("%s: got %s with %+v, want %s", typed, form.Address, form.Fault, want)
		}
	}
}

func TestAnswersInWords(t *testing.T) {
	for _, c := range [][4]string{
		{"k=3", "0 2\n3 0", "det(A³) = −216", ""},
		{"k=1", "0.5 0\n0 0.25", "det(A) = 0.125", ""},
		{"k=2", "0 1e200\n1e200 0", "det(A²) = 1.00 × 10⁸⁰⁰", ""},
		{"k=1", "9.9999e20", "det(A) = 1.00 × 10²¹", ""},
		{"lu=none", "1 2\n3 4", "A², 2 × 2", ""},
		{"k=2", "1 2\n2 4", "det(A²) = 0", "A is singular, so"},
		{"k=1", "0.1 0.2 0.3\n0.4 0.5 0.6\n0.7 0.8 0.9", "det(A) = 0", "as far as 64-bit floats can tell"},
		{"k=90", "1 1\n1 0", "det(A⁹⁰) = 1", "but det(A)⁹⁰ is 1,"},
		{"k=1", "1 1\n1 1.000000000001", "det(A) = 1.00 × 10⁻¹²", "only the first 3 digits"},
	} {
		outcome := mustRun(t, request(t, "power?"+c[0], "file", c[1]))
		warnings := strings.Join(outcome.Report.Warnings, " ")
		if outcome.Summary.Answer != c[2] || !strings.Contains(warnings, c[3]) || c[3] == "" && warnings != "" {
			t.Errorf("%q: got %q with %q", c, outcome.Summary.Answer, warnings)
		}
	}
}

func TestSavingUndoesTheScaling(t *testing.T) {
	var saved bytes.Buffer
	if err := mustRun(t, request(t, "power?k=3", "file", "1e100 0\n0 2e90")).Product.Save(&saved, "c.csv"); err != nil {
		t.Fatal(err)
	}
	m, err := format.ReadMatrix("c.csv", saved.Bytes(), 2)
	if x := 2e90; err != nil || m.Dense().At(1, 1) != x*x*x {
		t.Errorf("saved %q: %v", saved.String(), err)
	}

	err = mustRun(t, request(t, "power?k=4", "file", "1e100")).Product.Save(&saved, "c.csv")
	if err == nil || !strings.Contains(err.Error(), "1e+400") {
		t.Errorf("past the range of floats: got %v", err)
	}
}

func TestExamplesAreValidAndShort(t *testing.T) {
	for _, lab := range All() {
		for _, example := range lab.Examples {
			if form := Describe(request(t, lab.Name+"?"+example.Query), 2); form.Fault != nil || form.Long != "" {
				t.Errorf("%s: %+v %s", example.Title, form.Fault, form.Long)
			}
		}
	}
	if form := Describe(request(t, "power?n=4096&local=naive"), 4); form.Long == "" {
		t.Error("a run of minutes should be called long")
	}
}

func TestDemoIsCannon(t *testing.T) {
	rounds, err := Demo(testHost)
	if err != nil || len(rounds) != 3 {
		t.Fatal(rounds, err)
	}
	if got, want := rounds[1][5], (Holding{"A(1,1)", "B(1,2)", "C(1,2)"}); got != want {
		t.Errorf("rank 5 in the second round holds %v, want %v", got, want)
	}
}

func TestWarmUpRunsOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 7, 16} {
		for _, host := range []Host{testHost, {Engine: testHost.Engine}} {
			if err := WarmUp(host, ranks); err != nil {
				t.Error(err)
			}
		}
	}
}

// Whatever a released report has, later ones have too, with the same type.
func TestReportsKeepTheirKeys(t *testing.T) {
	for sample, fragment := range map[string]string{
		"power-report-v1.json": "power?n=8&k=3",
		"loggp-report-v1.json": "loggp?pattern=bcast&p=4&sizes=8",
	} {
		released, err := os.ReadFile("testdata/" + sample)
		if err != nil {
			t.Fatal(err)
		}
		current, err := mustRun(t, request(t, fragment)).Report.JSON()
		if err != nil {
			t.Fatal(err)
		}
		compareKeys(t, sample, released, current)
	}
}

func compareKeys(t *testing.T, path string, released, current json.RawMessage) {
	var was, is map[string]json.RawMessage
	if json.Unmarshal(released, &was) == nil && json.Unmarshal(current, &is) == nil {
		for key, value := range was {
			compareKeys(t, path+"."+key, value, is[key])
		}
		return
	}

	kind := func(value json.RawMessage) int { return strings.IndexByte(`{["n`, append(value, ' ')[0]) }
	if current == nil || kind(released) != kind(current) {
		t.Errorf("%s was %s, and is %s", path, released, current)
	}
}
