package main

import (
	"fmt"

	"ranklab/core/lab"
	"ranklab/core/trace"
)

// saveTrace writes the trace for Perfetto, if a path is given.
func saveTrace(path string, t *trace.Trace) error {
	if path == "" {
		return nil
	}
	if t.Dropped {
		return fmt.Errorf("%s was not written. %s", path, lab.SpellDropped(t))
	}
	return writeFile(path, t.WriteChrome)
}
