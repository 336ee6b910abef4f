package script

import "embed"

// Links name these, so a released one must keep its results.
//
//go:embed starters/*.py
var starters embed.FS

// Starter returns the source of a built-in program; "" if there is none of that name.
func Starter(name string) string {
	source, _ := starters.ReadFile("starters/" + name + ".py")
	return string(source)
}
