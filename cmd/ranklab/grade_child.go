package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"

	"ranklab/core/classroom"
	"ranklab/core/script"
)

// tryCommand is the command line of a child of `ranklab grade`. It is not for users.
const tryCommand = "try-attempt"

// tryInChild runs a student's program in a process of its own, whose end stops nothing else.
func tryInChild(attempt classroom.Attempt) (tried classroom.Tried, err error) {
	self, err := os.Executable()
	if err != nil {
		return tried, err
	}
	order, _ := json.Marshal(attempt) // only strings

	child := exec.Command(self, tryCommand)
	child.Stdin = bytes.NewReader(order)
	reply, err := child.Output()
	if ending, ended := errors.AsType[*exec.ExitError](err); ended {
		return classroom.Tried{Fault: lastWords(ending)}, nil
	}
	if err != nil {
		return tried, err
	}
	err = json.Unmarshal(reply, &tried)
	return tried, err
}

// lastWords says why a child ended. If the sandbox did not stop it, Go's runtime or the system did,
// for want of memory or stack.
func lastWords(ending *exec.ExitError) string {
	if reason, said := strings.CutPrefix(string(ending.Stderr), "ranklab: "); said {
		return strings.TrimSpace(reason)
	}
	return script.ErrOverMemory.Error()
}

// tryAttempt is the child's side.
func tryAttempt(stdin io.Reader, stdout, stderr io.Writer) error {
	var attempt classroom.Attempt
	if err := json.NewDecoder(stdin).Decode(&attempt); err != nil {
		return err
	}

	box := newSandbox(stderr)
	defer func() { box.release() }()
	return json.NewEncoder(stdout).Encode(attempt.Try(&box.Sandbox))
}
