package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"ranklab/core/lab"
	"ranklab/core/sweep"
)

// throughAShell runs a command where mpirun only writes down its arguments, and returns those.
func throughAShell(t *testing.T, shell string, command *sweep.Command) []string {
	t.Helper()
	tools := t.TempDir()
	if err := os.WriteFile(filepath.Join(tools, "mpirun"), []byte("#!/bin/sh\nprintf '%s\\0' \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}

	run := exec.Command(shell, "-c", command.Line)
	run.Env = []string{"PATH=" + tools, "HOME=/home/somebody"}
	if said, err := run.CombinedOutput(); err != nil || len(said) > 0 {
		t.Fatalf("%s: %v: %s", command.Line, err, said)
	}
	written, err := os.ReadFile(command.Report)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(written), "\x00"), "\x00")
}

// inJob reads mpirun's arguments as ranklab-mpi would.
func inJob(t *testing.T, args []string, processes int) command {
	t.Helper()
	cmd, err := parseCommand(args[3:], io.Discard, lab.Host{Cores: 1, Cluster: &lab.Cluster{Processes: processes, Cores: 1}})
	if err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return cmd
}

func TestTheClusterCommandSurvivesHostileFileNames(t *testing.T) {
	a, b := []byte("1 2\n3 4\n"), []byte("5 6\n7 8\n")

	for _, shell := range []string{"sh", "bash"} {
		if _, err := exec.LookPath(shell); err != nil {
			t.Skip(err)
		}
		for _, name := range []string{
			"my matrix.csv", "it's", `"quoted"`, `back\slash\`, "$(echo >made)", "`echo >made`", "a;echo >made", "'; echo >made; '",
			"a|b&c", "*", "{a,b}", "~", "$HOME", "!!", "#", "-rf", "--mca", ":", "=a", "größe 行列.csv",
			"line\necho >made", "\x15\x03echo >made\r", "\u202etxt", "../outside", "/etc/passwd", "..", "power-report.json",
		} {
			inFolderWith(t, nil)
			command, err := sweep.ClusterCommand(lab.Request{Lab: "power", Files: lab.Files{"file": lab.NewFile(name, a), "b": lab.NewFile(name, b)}})
			if err != nil {
				t.Fatal(err)
			}
			for _, file := range command.Files {
				if !filepath.IsLocal(file.Name) {
					t.Fatalf("%q would be read from %q", name, file.Name)
				}
				if err := os.WriteFile(file.Name, map[string][]byte{"file": a, "b": b}[file.Param], 0o600); err != nil {
					t.Fatal(err)
				}
			}

			args := throughAShell(t, shell, command)
			files := inJob(t, args, 4).request.Files
			left, _ := os.ReadDir(".")
			if string(files["file"].Data) != string(a) || string(files["b"].Data) != string(b) || len(left) != 3 {
				t.Errorf("%s made %q of %s, and left %v", shell, args, command.Line, left)
			}
			if words := " " + strings.Join(args, " ") + " "; strings.ContainsAny(words, "\n\r\x03\x15\u202e") || strings.Contains(words, " : ") || strings.Contains(words, " --mca ") {
				t.Errorf("a terminal or mpirun would act on %q", command.Line)
			}
		}
	}
}

func TestTheClusterCommandAsksForTheFormsRun(t *testing.T) {
	for link, want := range map[string]string{
		"power?n=2048&p=9":                              "-n 9 bin/ranklab-mpi power --n 2048 --engine mpi --json --with-trace",
		"power?algo=dns&workers=2":                      "-n 8 bin/ranklab-mpi power --algo dns --engine mpi --json --with-trace",
		"power?engine=sim&compute=off&net=wifi&n=8192":  "-n 4 bin/ranklab-mpi power --n 8192 --engine mpi --json --with-trace",
		"power?engine=real,sim&p=1,4,9,10&rounds=5":     "-n 9 bin/ranklab-mpi power --engine mpi --p 1,4,9,10 --rounds 5 --json",
		"power?local=blocked,strassen&cutoff=64&p=1024": "-n 1024 bin/ranklab-mpi power --local blocked,strassen --cutoff 64 --engine mpi --json",
		"perceptron?w0=-1,2,3":                          "-n 4 bin/ranklab-mpi perceptron --w0=-1,2,3 --engine mpi --json --with-trace",
		"loggp?sizes=4..1KiB&net=1gbe":                  "-n 2 bin/ranklab-mpi loggp --sizes 4..1KiB --engine mpi --net 1gbe --json --with-trace",
		"spmv?file=big.mtx&file.sha256=00":              "-n 2 bin/ranklab-mpi spmv --file big.mtx --engine mpi --json --with-trace",
		"commstats?pattern=ring":                        "-n 1 bin/ranklab-mpi commstats --pattern ring --json --with-trace",
	} {
		inFolderWith(t, nil)
		parsed, _ := lab.ParseLink("#/" + link)
		command, err := sweep.ClusterCommand(parsed.Request)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		if got := throughAShell(t, "sh", command); !reflect.DeepEqual(got, strings.Fields(want)) {
			t.Errorf("%s: got %q", link, got)
		}
	}

	for link, want := range map[string]string{
		"power?scaling=iso&p=4,9":              "needs no cluster",
		"power?engine=sim&compute=off&n=65536": "to 32768",
		"loggp?net=browser":                    "has not been measured",
	} {
		parsed, _ := lab.ParseLink("#/" + link)
		command, err := sweep.ClusterCommand(parsed.Request)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v and %v", link, command, err)
		}
	}
}

func TestAJobGivesEachProcessARank(t *testing.T) {
	for line, want := range map[string]string{"power": "mpi 9", "power --p 4": "mpi 4", "power --engine sim": "sim "} {
		values := inJob(t, strings.Fields("-n 9 ranklab-mpi "+line), 9).request.Values
		if got := values["engine"] + " " + values["p"]; got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
