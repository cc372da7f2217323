// Telling a student what to change in a program that is written in Python 2.

package lab

import (
	"fmt"
	"strings"

	"turtlelife/game/check/internal/result"
)

// changes has the advice for each habit that standin/python2.py finds.
var changes = []struct{ habit, advice string }{
	{"print", "write print(...) with brackets"},
	{"division", "write // where a whole number is wanted from /"},
	{"raw_input", "write input for raw_input"},
	{"xrange", "write range for xrange"},
	{"tabs", "indent with spaces alone"},
	{"syntax", "mend syntax that has gone, such as <> and the comma in an except"},
}

func warnOfPython2(r *result.Result, t text) {
	var advice []string
	for _, c := range changes {
		if line, found := t.Python2[c.habit]; found {
			advice = append(advice, fmt.Sprintf("%s (first on line %d)", c.advice, line))
		}
	}
	if advice == nil {
		return
	}
	if t.HasWindow {
		advice = append(advice, "put int(...) round getX() and getY(), which give floats in today's graphics.py")
	}
	r.Warnings.Add("This is Python 2, as the handout is, and was judged as Python 2 means it. For Python 3: " + strings.Join(advice, "; ") + ".")
}
