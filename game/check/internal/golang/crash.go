// Reading Go's report of a panic, and the stacks of a program that had to be stopped.

package golang

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/runner"
)

var (
	traceStart = regexp.MustCompile(`(?m)^(panic: |fatal error: |runtime: |goroutine \d+ \[)`)
	cause      = regexp.MustCompile(`(?m)^(panic|fatal error): (.*?)( \[recovered.*\])?$`)
	call       = regexp.MustCompile(`(?m)^\S+\(([^()\n]*)\)\n\t(.+\.go):(\d+)`)
	turtleSaid = regexp.MustCompile(`^\S+\.go:\d+: `)
)

// splitTrace parts what the program wrote to stderr from what Go added.
func splitTrace(stderr string) (own, trace string) {
	if at := traceStart.FindStringIndex(stderr); at != nil {
		return stderr[:at[0]], stderr[at[0]:]
	}
	return stderr, ""
}

// crashIn reads a trace. It has no Type if the program was only asked where it was.
func (s *source) crashIn(trace string, boundary int) runner.Crash {
	var crash runner.Crash
	if found := cause.FindStringSubmatch(trace); found != nil {
		crash.Type, crash.Message = found[1], strings.TrimPrefix(found[2], "runtime error: ")
		if message := turtleSaid.ReplaceAllString(crash.Message, ""); message != crash.Message {
			crash.Type, crash.Message = "turtle error", message
		}
		crash.Message = strings.ToValidUTF8(crash.Message[:min(len(crash.Message), 300)], "")
	}
	for _, found := range call.FindAllStringSubmatch(trace, -1) {
		if f := s.fileAt(found[2]); f != nil {
			line, _ := strconv.Atoi(found[3])
			s.place(&crash, f, line)
			if crash.Type != "" && crash.Message != "stack overflow" {
				crash.Values = s.arguments(f, line, found[1])
			}
			s.explainPanic(&crash, f, line, boundary)
			break
		}
	}
	return crash
}

// place fills in where a crash is.
func (s *source) place(crash *runner.Crash, f *file, line int) {
	if len(s.files) > 1 {
		crash.File = f.name
	}
	if lines := strings.Split(f.text, "\n"); 1 <= line && line <= len(lines) {
		crash.Line, crash.Code = line, strings.TrimSpace(lines[line-1])
	}
	if function := s.functionAt(f, line); function != nil {
		crash.Function = function.Name.Name
	}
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

var braces = regexp.MustCompile(`\{[^{}]*\}|^[^{}]*\}`)
