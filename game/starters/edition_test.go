// The student's edition gives no answer away.

package starters

import (
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

// answerLines returns the statements of the four answers, but for those that
// are too short to tell anything, or that the course gives as well.
func answerLines(t *testing.T) []string {
	t.Helper()
	_, twin, _ := strings.Cut(read(t, "../compare/python/solution.py"), "\n\n\n") // less its imports
	given := read(t, "life.py") + read(t, "../starter.go") + read(t, "../lightsout/lab.go")
	notAStatement := regexp.MustCompile(`^(def |func |//|#|"""|package )`)

	var lines []string
	for _, answer := range []string{twin, read(t, "../solution.go"), read(t, "../lightsout/solution.go"), read(t, "../compare/python/lightsout.py")} {
		found := len(lines)
		for line := range strings.Lines(answer) {
			if line = strings.TrimSpace(line); len(line) >= 24 && !notAStatement.MatchString(line) && !strings.Contains(given, line) {
				lines = append(lines, line)
			}
		}
		if len(lines) < found+4 {
			t.Fatalf("too few lines were found in:\n%s", answer)
		}
	}
	return lines
}

func TestTheStudentsEditionHoldsNoAnswer(t *testing.T) {
	lab, _ := LightsOut()
	texts := map[string]string{
		"the student's program": read(t, turtletest.BuildWith(t, "turtlelife", "CGO_ENABLED=0", "GOFLAGS=-tags=student")),
		"the Python starter":    string(Python()),
		"the lab's starter":     string(lab),
	}
	for name, text := range Go() {
		texts["the Go starter's "+name] = string(text)
	}
	teachers := read(t, turtletest.Build(t, "turtlelife"))

	for _, line := range answerLines(t) {
		if !strings.Contains(teachers, line) {
			t.Errorf("the search cannot find %q even in the teacher's edition", line)
		}
		for name, text := range texts {
			if strings.Contains(text, line) || strings.Contains(text, withGlobals(line)) {
				t.Errorf("%s holds %q", name, line)
			}
		}
	}
}
