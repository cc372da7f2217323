// Reading Go's report of a panic, and the stacks of a program that had to be stopped.

package golang

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/internal/text/spell"
)

var (
	traceStart = regexp.MustCompile(`(?m)^(panic: |fatal error: |runtime: |goroutine \d+ \[)`)
	heading    = regexp.MustCompile(`(?m)^(panic|fatal error): (.*?)( \[recovered.*\])?$`)
	call       = regexp.MustCompile(`(?m)^\S+\(([^()\n]*)\)\n\t(.+\.go):(\d+)`)
	braces     = regexp.MustCompile(`\{[^{}]*\}|^[^{}]*\}`)
	turtleSaid = regexp.MustCompile(`^\S+\.go:\d+: `)
	wrongName  = regexp.MustCompile(`"(.*)"\n\tknown: (.*)`) // from the hooks' refuseName
)

// splitTrace parts what the program wrote to stderr from what Go added.
func splitTrace(stderr string) (own, trace string) {
	if at := traceStart.FindStringIndex(stderr); at != nil {
		return stderr[:at[0]], stderr[at[0]:]
	}
	return stderr, ""
}

// crashIn reads a trace. It has no Type if the program was only asked where it was.
func (s *source) crashIn(trace string) (crash player.Crash) {
	kind, message := "", ""
	if found := heading.FindStringSubmatch(trace); found != nil {
		kind, message = found[1], strings.TrimPrefix(found[2], "runtime error: ")
		if turtleSaid.MatchString(message) {
			kind, message = "turtle error", turtleSaid.ReplaceAllString(message, "")
		}
		if found := wrongName.FindStringSubmatch(trace); found != nil {
			nearest, _ := spell.Nearest(found[1], strings.Split(found[2], ","))
			message += fmt.Sprintf("; did you mean %q?", nearest)
		}
	}
	for _, found := range call.FindAllStringSubmatch(trace, -1) {
		if f := s.fileAt(found[2]); f != nil {
			line, _ := strconv.Atoi(found[3])
			crash = s.place(f, line)
			if crash.Cause = s.causeOf(message, f); kind != "" && message != "stack overflow" {
				crash.Values = s.arguments(f, line, found[1])
			}
			break
		}
	}
	crash.Type, crash.Message = kind, strings.ToValidUTF8(message[:min(len(message), 300)], "")
	return crash
}

// place returns a crash that says only where it is.
func (s *source) place(f *file, line int) player.Crash {
	crash := player.Crash{Function: s.functionName(f, line)}
	if len(s.files) > 1 {
		crash.File = f.name
	}
	if lines := strings.Split(f.text, "\n"); 1 <= line && line <= len(lines) {
		crash.Line, crash.Code = line, strings.TrimSpace(lines[line-1])
	}
	return crash
}

// arguments names the values of a function's int parameters, from the
// words in its stack frame.
func (s *source) arguments(f *file, line int, words string) (values []string) {
	function := s.functionAt(f, line)
	if function == nil || function.Type.TypeParams != nil || strconv.IntSize != 64 {
		return nil
	}
	for inner := range each[*ast.FuncLit](function) {
		if s.spans(inner, line) {
			return nil
		}
	}
	declaration, ok := s.types.Defs[function.Name].(*types.Func)
	if !ok {
		return nil
	}
	// A slice or a struct is written in braces, and counts as one.
	for strings.Contains(words, "}") {
		words = braces.ReplaceAllString(words, "_")
	}
	given := strings.Split(words, ", ")
	if function.Recv != nil {
		given = given[1:]
	}
	for n := range min(len(given), declaration.Signature().Params().Len()) {
		parameter := declaration.Signature().Params().At(n)
		// A word that Go is unsure of ends in a question mark, so it is no number.
		if value, err := strconv.ParseUint(given[n], 0, 64); err == nil && parameter.Type() == types.Typ[types.Int] {
			values = append(values, fmt.Sprintf("%s = %d", parameter.Name(), int64(value)))
		}
	}
	return values
}
