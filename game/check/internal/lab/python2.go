// Programs in Python 2: rewriting the syntax that Python 3 cannot parse, and telling
// the student what to change. python/ongraphics/python2.py gives the result its old meaning.

package lab

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/source/pysource"
)

// A rewriting is a program in Python 3's syntax, with every statement on its old line.
type rewriting struct {
	Text   string
	Habits map[string]int // each habit of Python 2 that was found, with its first line

	printIsFunction bool
}

func rewritePython2(source string) *rewriting {
	r := &rewriting{Habits: map[string]int{}}
	var text strings.Builder
	done, firstTab, hasSpaces := 0, 0, false
	for _, s := range pysource.Parse(source).Statements {
		r.respell(s)
		first := 0
		for n := range len(s.Tokens) + 1 {
			if n == len(s.Tokens) || s.Tokens[n].Is(";") {
				r.rewriteStatement(s.Tokens[first:n])
				first = n + 1
			}
		}

		if strings.Contains(s.Indent, "\t") { // Python 2 lets tabs and spaces mix
			start := s.Tokens[0].Start
			text.WriteString(source[done:start-len(s.Indent)] + strings.Repeat(" ", pysource.IndentWidth(s.Indent)))
			done, firstTab = start, cmp.Or(firstTab, s.Line())
		} else if s.Indent != "" {
			hasSpaces = true
		}
		for _, t := range s.Tokens {
			text.WriteString(source[done:t.Start] + t.Text)
			done = t.End
		}
	}
	if firstTab > 0 && hasSpaces {
		r.note("tabs", firstTab)
	}
	r.Text = text.String() + source[done:]
	return r
}

func (r *rewriting) note(habit string, line int) { r.Habits[habit] = cmp.Or(r.Habits[habit], line) }

var oldOctal = regexp.MustCompile(`^0[0-7]*[1-7][0-7]*$`)

// respell changes the text of single tokens: <>, backquotes, 010 and 10L.
func (r *rewriting) respell(s pysource.Statement) {
	backquotes := 0
	for n, t := range s.Tokens {
		switch before := s.Token(n - 1); {
		case t.Is("<>"):
			s.Tokens[n].Text = "!="
		case t.Is("`"):
			s.Tokens[n].Text = []string{" repr(", ")"}[backquotes%2]
			backquotes++
		case oldOctal.MatchString(t.Text):
			s.Tokens[n].Text = "0o" + t.Text
		case t.Is("l", "L") && before.Kind == pysource.Number && before.End == t.Start:
			s.Tokens[n].Text = ""
		default:
			continue
		}
		r.note("syntax", t.Line)
	}
}

// rewriteStatement changes print, and the commas of except and raise.
func (r *rewriting) rewriteStatement(tokens []pysource.Token) {
	for n, t := range tokens {
		r.printIsFunction = r.printIsFunction || t.Is("print_function") && tokens[0].Is("from")
		if t.Depth > 0 || n > 0 && !tokens[n-1].Is(":") {
			continue
		}
		rest := tokens[n:]
		comma := slices.IndexFunc(rest, func(t pysource.Token) bool { return t.Depth == 0 && t.Is(",", ":") })
		switch {
		case t.Is("print") && !r.printIsFunction:
			r.rewritePrint(rest)
		case comma < 0 || rest[comma].Is(":"):
		case t.Is("except"):
			rest[comma].Text = " as "
			r.note("syntax", t.Line)
		case t.Is("raise"):
			rest[comma].Text = "("
			rest[len(rest)-1].Text += ")"
			r.note("syntax", t.Line)
		}
	}
}

// rewritePrint makes a call of a function in python/ongraphics/old_builtins.py, whose first value is the file.
func (r *rewriting) rewritePrint(tokens []pysource.Token) {
	s, last := pysource.Statement{Tokens: tokens}, len(tokens)-1
	if isCall := s.Token(1).Is("(") && s.Closer(1) == last; last > 0 && !isCall {
		r.note("print", s.Line())
	}
	tokens[0].Text = "__print_line__("
	if s.Last().Is(",") {
		tokens[0].Text = "__print_open__("
	}
	if s.Token(1).Is(">>") {
		tokens[1].Text = ""
	} else {
		tokens[0].Text += "None,"
	}
	tokens[last].Text += ")"
}

// changes has the advice for each habit of Python 2.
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
	r.Warnings = append(r.Warnings, "This is Python 2, as the handout is, and was judged as Python 2 means it. For Python 3: "+strings.Join(advice, "; ")+".")
}
