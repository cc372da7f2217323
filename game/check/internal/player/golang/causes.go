// The causes behind the panics and compile errors that beginners meet.

package golang

import (
	"go/ast"
	"regexp"
	"slices"
	"strconv"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/internal/text/spell"
)

// causes are matched, in order, against Go's message. A group is the cause's name.
var causes = []struct{ id, pattern string }{
	{"negative-index", `^index out of range \[-|index -\d+ .*must not be negative`},
	{"empty-slice", `with length 0$`},
	{"past-the-end", `^index out of range .* with length (\d+)$`},
	{"nil-map", `nil map`},
	{"nil", `nil pointer|turtle is nil`},
	{"recursion", `^stack overflow`},
	{"unused", `^declared and not used: (\w+)`},
	{"undeclared", `^undefined: (\w+)$`},
	{"number-as-test", `^invalid operation: .* (\|\||&&) .*mismatched types .*\bbool\b`},
	{"turtle-as-number", `\*turtle\.Turtle and (?:untyped )?int|int and \*turtle\.Turtle|int constant\) as \*turtle\.Turtle`},
	{"color-assigned", `^cannot assign to .*\.(\w*Color) `},
}

// causeOf reads the message of a crash in one of the student's files.
func (s *source) causeOf(message string, f *file) (c player.Cause) {
	for _, known := range causes {
		if found := regexp.MustCompile(known.pattern).FindStringSubmatch(message); found != nil {
			c = player.Cause{ID: known.id, Name: found[len(found)-1]}
			break
		}
	}
	switch c.ID {
	case "past-the-end":
		length, _ := strconv.Atoi(c.Name)
		c.Near = strconv.Itoa(length - 1)
	case "unused":
		if slices.ContainsFunc(s.suspects(), func(s player.Suspect) bool { return s.Slip == player.RangeCopy && s.Values[0] == c.Name }) {
			c.ID = "unused-copy"
		}
	case "undeclared":
		names := []string{"true", "false", "nil"}
		for name := range each[*ast.Ident](f.syntax) {
			if s.types.ObjectOf(name) != nil && name.Name != c.Name {
				names = append(names, name.Name)
			}
		}
		if nearest, isClose := spell.Nearest(c.Name, names); isClose && len(c.Name) > 3 {
			c.ID, c.Near = "misspelt", nearest
		}
	}
	return c
}
