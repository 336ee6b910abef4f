package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ranklab/core/lab"
	"ranklab/core/param"
)

// fitTo gives the request the defaults of an MPI job, if there is one: engine=mpi, and a rank for each process.
func (cmd *command) fitTo(cluster *lab.Cluster, chosen lab.Lab) error {
	values := cmd.request.Values
	if _, given := values["engine"]; !given && cluster != nil && chosen.HasRanks() {
		values["engine"] = "mpi"
	}

	engines := strings.FieldsFunc(strings.ToLower(values["engine"]), func(r rune) bool { return !unicode.IsLetter(r) })
	switch cmd.onCluster = chosen.HasRanks() && slices.Contains(engines, "mpi"); {
	case !cmd.onCluster:
		return nil
	case cluster == nil:
		return lab.ErrNoCluster
	}

	cmd.cores = cluster.Cores
	if _, given := values["p"]; !given {
		fields := chosen.Fields()
		fewest := fields[slices.IndexFunc(fields, func(f param.Field) bool { return f.Name == "p" })].Min
		values["p"] = strconv.Itoa(max(cluster.Processes, int(fewest)))
	}
	return nil
}

// warnOfIdleProcesses speaks up if a job's other processes will have nothing to do.
func warnOfIdleProcesses(cmd command, cluster *lab.Cluster, stderr io.Writer) {
	if cluster != nil && cluster.Processes > 1 && !cmd.onCluster {
		_, _ = fmt.Fprintf(stderr, "ranklab: this run has no ranks under MPI, so it uses only the first of the %d processes\n", cluster.Processes)
	}
}
