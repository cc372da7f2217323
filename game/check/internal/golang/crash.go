// Reading Go's report of a panic, the stacks of a program that was stopped, and the causes that beginners meet.

package golang

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/text/spell"
)

var (
	heading    = regexp.MustCompile(`(?m)^(panic|fatal error): (.*?)( \[recovered.*\])?\n(?:.*\n){0,8}?goroutine \d`)
	call       = regexp.MustCompile(`(?m)^\S+\(([^()\n]*)\)\n\t(.+\.go):(\d+)`)
	braces     = regexp.MustCompile(`\{[^{}]*\}|^[^{}]*\}`)
	turtleSaid = regexp.MustCompile(`^\S+\.go:\d+: `)
	wrongName  = regexp.MustCompile(`"(.*)"\n\t?known: (.*)`) // from the hooks' refuseName
	fatal      = regexp.MustCompile(`(?m)^(fatal error): (.*)()`)
)

// readStack returns a crash with no Type if the program was only asked where it was.
func (s *source) readStack(stack string) (crash script.Crash) {
	kind, message := "", ""
	found := fatal.FindStringSubmatch(stack)
	if all := heading.FindAllStringSubmatch(stack, -1); found == nil && all != nil {
		found = all[len(all)-1]
	}
	if found != nil {
		kind, message = found[1], strings.TrimPrefix(found[2], "runtime error: ")
		if turtleSaid.MatchString(message) {
			kind, message = "turtle error", turtleSaid.ReplaceAllString(message, "")
		}
		if found := wrongName.FindStringSubmatch(stack); found != nil {
			nearest, _ := spell.Nearest(found[1], strings.Split(found[2], ","))
			message += fmt.Sprintf("; did you mean %q?", nearest)
		}
	}
	for _, found := range call.FindAllStringSubmatch(stack, -1) {
		if f := s.fileAt(found[2]); f != nil {
			line, _ := strconv.Atoi(found[3])
			crash = s.place(f, line)
			if crash.Cause = s.causeOf(message, f); kind != "" && message != "stack overflow" {
				crash.Values = s.arguments(f, line, found[1])
			}
			break
		}
	}
	crash.Ran = true
	crash.Type, crash.Message = kind, strings.ToValidUTF8(message[:min(len(message), 300)], "")
	return crash
}

// place returns a crash that says only where it is.
func (s *source) place(f *file, line int) script.Crash {
	crash := script.Crash{File: s.nameOf(f)}
	if function := s.functionAt(f, line); function != nil {
		crash.Function = function.Name.Name
	}
	if lines := strings.Split(f.text, "\n"); 1 <= line && line <= len(lines) {
		crash.Line, crash.Code = line, strings.TrimSpace(lines[line-1])
	}
	return crash
}

// arguments names the values of a function's int parameters, from the words in its stack frame.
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
	for strings.Contains(words, "}") { // a slice or a struct is written in braces, and counts as one
		words = braces.ReplaceAllString(words, "_")
	}
	given := strings.Split(words, ", ")[function.Recv.NumFields():]
	declaration, ok := s.types.Defs[function.Name].(*types.Func)
	for n := 0; ok && n < min(len(given), declaration.Signature().Params().Len()); n++ {
		parameter := declaration.Signature().Params().At(n)
		// A word that Go is unsure of ends in a question mark, so it is no number.
		if value, err := strconv.ParseUint(given[n], 0, 64); err == nil && parameter.Type() == types.Typ[types.Int] {
			values = append(values, fmt.Sprintf("%s = %d", parameter.Name(), int64(value)))
		}
	}
	return values
}

// causes are matched, in order, against Go's message. A group is the cause's value.
var causes = []struct{ id, pattern string }{
	{"negative-index", `^index out of range \[-|index -\d+ .*must not be negative`},
	{"empty-slice", `with length 0$`},
	{"past-the-end", `^index out of range .* with length (\d+)$`},
	{"nil-map", `nil map`},
	{"nil", `nil pointer|turtle is nil`},
	{"recursion", `^stack overflow`},
	{"goroutines", `concurrent map`},
	{"missing-file", `open .*: (no such file or directory|The system cannot find the)`},
	{"unused", `^declared and not used: (\w+)`},
	{"undeclared", `^undefined: (\w+)$`},
	{"number-as-test", `^invalid operation: .* (\|\||&&) .*mismatched types .*\bbool\b`},
	{"turtle-as-number", `\*turtle\.Turtle and (?:untyped )?int|int and \*turtle\.Turtle|int constant\) as \*turtle\.Turtle`},
	{"method-assigned", `^cannot assign to .*\.(\w*Color) `},
}

// causeOf reads the message of a crash in one of the student's files.
func (s *source) causeOf(message string, f *file) script.Slip {
	for _, known := range causes {
		found := regexp.MustCompile(known.pattern).FindStringSubmatch(message)
		if found == nil {
			continue
		}
		value := found[len(found)-1]
		length, _ := strconv.Atoi(value)
		names := []string{"true", "false", "nil"}
		for name := range each[*ast.Ident](f.syntax) {
			if s.types.ObjectOf(name) != nil && name.Name != value {
				names = append(names, name.Name)
			}
		}
		if nearest, isClose := spell.Nearest(value, names); known.id == "undeclared" && isClose && len(value) > 3 {
			return script.Slip{ID: "misspelt", Values: []string{nearest}}
		}
		for _, slip := range s.outline().Slips {
			if known.id == "unused" && slip.ID == "range-copy" && slip.Values[0] == value {
				return slip
			}
		}
		return script.Slip{ID: known.id, Values: []string{value, strconv.Itoa(length - 1)}}
	}
	return script.Slip{}
}
