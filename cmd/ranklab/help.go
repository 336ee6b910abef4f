package main

import (
	"fmt"
	"strings"

	"ranklab/core/lab"
	"ranklab/core/param"
)

func overview() string {
	lines := []string{
		"Usage:",
		"  ranklab LAB [FILE] [flags]        run a lab; LAB --help lists its flags",
		"  ranklab run LINK [FILE] [flags]   run a link from the page",
		"  ranklab grade WORKSHEET FILE...   mark a class's hand-ins",
		"",
		"Labs:",
	}
	for _, l := range lab.All() {
		lines = append(lines, fmt.Sprintf("  %-10s %s", l.Name, l.Question))
	}
	return strings.Join(lines, "\n")
}

// flagHelp describes a parameter for pflag, which takes the word in backquotes as its placeholder.
func flagHelp(field param.Field) string {
	values := "A `number`"
	switch field.Type {
	case param.File:
		return field.Help + " Give a `file`."
	case param.Text:
		values = "Some `text`"
	case param.List:
		values = "A `list`"
	case param.Choice:
		if values = "A `word`: " + wordsOf(field); field.OrFile != "" {
			values += "; or a file"
		}
	}
	if field.Default == "" {
		return fmt.Sprintf("%s %s.", field.Help, values)
	}
	return fmt.Sprintf("%s %s (default %s).", field.Help, values, field.Default)
}

// wordsOf lists the values of a choice.
func wordsOf(field param.Field) string {
	words := make([]string, len(field.Offers))
	for i, option := range field.Offers {
		words[i] = option.Value
	}
	return strings.Join(words, ", ")
}
