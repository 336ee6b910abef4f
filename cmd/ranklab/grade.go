package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"ranklab/core/classroom"
	"ranklab/core/input"
)

const gradeUsage = "ranklab grade WORKSHEET HAND-IN... [--out FILE]"

// grade marks a class's hand-ins, and prints or saves the gradebook.
func grade(args []string, stdout, stderr io.Writer) error {
	flags := pflag.NewFlagSet("grade", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	out := flags.String("out", "", "Save the gradebook in this `file`.")

	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		_, _ = fmt.Fprintf(stdout, "Usage: %s\n\nWORKSHEET is its file or its link. A HAND-IN may be a folder of them.\n\n%s", gradeUsage, flags.FlagUsages())
		return err
	case err != nil:
		return usageError{withNearestFlag(err, flags)}
	case flags.NArg() < 2:
		return usageError{errors.New("give a worksheet and its hand-ins: " + gradeUsage)}
	}

	worksheet, err := openWorksheet(flags.Arg(0))
	if err != nil {
		return err
	}

	marker := classroom.Marker{Isolate: tryInChild}
	var rows []classroom.Row
	bar := newProgressBar(stderr)
	paths := filesUnder(flags.Args()[1:])
	for i, path := range paths {
		bar.show("marking", float64(i)/float64(len(paths)))
		data, err := readStart(path)
		row := marker.Grade(worksheet, path, data)
		if err != nil {
			row.Notes = []string{"not marked: " + err.Error()}
		}
		rows = append(rows, row)
	}
	bar.clear()

	_, csv := worksheet.Gradebook(rows)
	if *out != "" {
		return os.WriteFile(*out, []byte(csv), 0o666)
	}
	_, err = io.WriteString(stdout, csv)
	return err
}

func openWorksheet(fileOrLink string) (*classroom.Worksheet, error) {
	if strings.Contains(fileOrLink, "#/exercises") {
		return classroom.OpenWorksheet(fileOrLink)
	}
	data, err := readStart(fileOrLink)
	if err != nil {
		return nil, err
	}
	return classroom.ReadWorksheet(fileOrLink, data)
}

// readStart reads enough of a file for the classroom to accept it, or to refuse it as too large.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, input.MaxLinkBytes+1))
}

// filesUnder lists the files at or below some paths, as a course site's download has them, leaving
// out hidden ones. A path that cannot be read is listed too, so that it gets its row.
func filesUnder(roots []string) (paths []string) {
	for _, root := range roots {
		_ = filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
			hidden := err == nil && path != root && strings.HasPrefix(entry.Name(), ".")
			switch {
			case hidden && entry.IsDir():
				return filepath.SkipDir
			case err != nil || !hidden && !entry.IsDir():
				paths = append(paths, path)
			}
			return nil
		})
	}
	return paths
}
