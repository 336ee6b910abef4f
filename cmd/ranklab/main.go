// Ranklab runs the labs without a browser, with goroutines for ranks.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/pflag"

	"ranklab/core/engine/local"
	"ranklab/core/lab"
)

const (
	exitRefused = 1
	exitUsage   = 2
)

// usageError is a command line that makes no sense, as opposed to input that a lab refuses.
type usageError struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

// execute runs a command line, and returns its exit status.
func execute(args []string, stdout, stderr io.Writer) int {
	err := run(args, stdout, stderr)
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return 0
	}

	_, _ = fmt.Fprintln(stderr, "ranklab:", err)
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		return exitUsage
	}
	return exitRefused
}

func run(args []string, stdout, stderr io.Writer) error {
	if len(args) > 0 && args[0] == "grade" {
		return grade(args[1:], stdout, stderr)
	}

	if len(args) == 1 && args[0] == tryCommand {
		return tryAttempt(os.Stdin, stdout, stderr)
	}

	cmd, err := parseCommand(args, stdout)
	if err != nil {
		return err
	}

	box := newSandbox(stderr)
	defer func() { box.release() }()

	bar := newProgressBar(stderr)
	host := lab.Host{Engine: local.Engine{}, Cores: runtime.GOMAXPROCS(0), Sandbox: &box.Sandbox}
	if cmd.plan != nil {
		return runSweep(cmd, host, bar, stdout)
	}

	if host.Progress = bar.show; !cmd.json {
		box.echo(stdout)
	}
	outcome, err := lab.Run(cmd.request, host)
	bar.clear()
	if err != nil {
		return err
	}

	// The answer comes first, so that a file that cannot be written does not lose it.
	text := []byte(summarise(outcome, box.echoed))
	if cmd.json {
		if text, err = outcome.Report.JSON(); err != nil {
			return err
		}
	}
	if _, err := stdout.Write(text); err != nil {
		return err
	}
	return errors.Join(saveOutputs(cmd, outcome), saveTrace(cmd.trace, outcome.Trace))
}
