package interp

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"ranklab/core/script"
)

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// needless matches the imports of what is there already, so that a program for mpi4py can be pasted.
var needless = regexp.MustCompile(`(?m)^(from +mpi4py +import +MPI|import +math) *(#.*)?$`)

// compile checks a program, in which the given names need no definition.
func compile(source string, given starlark.StringDict) (*starlark.Program, error) {
	file, err := dialect.Parse(script.FileName, needless.ReplaceAllString(source, ""), 0)
	if err == nil {
		var program *starlark.Program
		syntax.Walk(file, guardRepetition)
		if program, err = starlark.FileProgram(file, given.Has); err == nil {
			return program, nil
		}
	}

	fault, _ := errors.AsType[syntax.Error](err)
	if list, is := errors.AsType[resolve.ErrorList](err); is {
		fault = syntax.Error(list[0])
	}
	lines := strings.Split(source, "\n")
	line := max(1, min(int(fault.Pos.Line), len(lines)))

	// The end of a line is only noticed at the start of the next.
	if strings.HasPrefix(fault.Msg, "got newline") && fault.Pos.Col == 1 && line > 1 {
		line--
	}
	return nil, &script.Mistake{Rank: script.Nobody, Line: line, Cause: fault.Msg, Advice: syntaxAdvice(fault.Msg, lines[line-1])}
}

// repeatGuard names the builtin that checks a count of copies. No program can spell the name.
const repeatGuard = "<repeat>"

// guardRepetition rewrites [x] * count, the usual way to ask for too much memory at one stroke,
// so that the count is checked first.
func guardRepetition(node syntax.Node) bool {
	product, is := node.(*syntax.BinaryExpr)
	if !is || product.Op != syntax.STAR {
		return true
	}

	guarded := func(count syntax.Expr) syntax.Expr {
		at := product.OpPos
		return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: repeatGuard}, Lparen: at, Args: []syntax.Expr{count}, Rparen: at}
	}
	if _, is := product.X.(*syntax.ListExpr); is {
		product.Y = guarded(product.Y)
	} else if _, is := product.Y.(*syntax.ListExpr); is {
		product.X = guarded(product.X)
	}
	return true
}
