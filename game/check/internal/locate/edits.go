// The small edits that are tried: the slips that beginners make, undone.

package locate

import (
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/pysource"
)

// An edit is one change to try.
type edit struct {
	pysource.Edit
	statement int     // the one that it changes, or stands beside
	odds      float64 // against other edits; 1 is an everyday slip
	anywhere  bool    // it would do as well on other lines, so it shows only the function
}

// meant says what an operator may have been meant for: first the likely, and then the less so.
var meant = map[string][2]string{
	"+": {"-", "*"}, "-": {"+", "%"}, "*": {"", "+ / //"}, "/": {"//", "*"}, "//": {"% *", "/"}, "%": {"//", ""},
	"<": {"<=", "> >="}, "<=": {"< ==", ">="}, ">": {">=", "< <="}, ">=": {"> ==", "<="}, "==": {"!=", ""}, "!=": {"==", ""},
	"and": {"or", ""}, "or": {"and", ""}, "&": {"|", "and"}, "|": {"&", "or"}, "<<": {">>", ""}, ">>": {"<<", ""},
	"+=": {"-=", "="}, "-=": {"+=", "="}, "|=": {"^=", ""}, "is": {"", "=="},
	"break": {"continue", ""}, "continue": {"break", ""},
}

// A lister collects the edits of one statement.
type lister struct {
	*program
	pysource.Statement
	n     int
	edits []edit
}

func (l *lister) add(odds float64, e pysource.Edit) {
	if l.file.Text(e.Span) != e.Text {
		l.edits = append(l.edits, edit{Edit: e, statement: l.n, odds: odds})
	}
}

func (l *lister) replace(odds float64, t pysource.Token, texts ...string) {
	for _, text := range texts {
		l.add(odds, t.Replace(text))
	}
}

// changes returns the edits within statement n.
func (p *program) changes(n int) []edit {
	l := &lister{program: p, Statement: p.file.Statements[n], n: n}
	if l.Starts("import", "from", "class", "@") {
		return nil
	}
	for at, t := range l.Tokens {
		l.brackets(at)
		if l.Starts("def") {
			continue
		}
		switch t.Kind {
		case pysource.Name:
			l.name(at)
		case pysource.Number:
			l.number(at)
		case pysource.String:
			l.word(t)
		default:
			l.operator(at)
		}
		l.negate(at)
	}
	if l.doesNothing() {
		l.replace(50, l.Last(), l.Last().Text+"()")
	}
	return l.edits
}

// doesNothing reports whether the statement only names something, as wn.update does.
func (l *lister) doesNothing() bool {
	return l.Last().Kind == pysource.Name && !slices.ContainsFunc(l.Tokens, func(t pysource.Token) bool {
		return t.Depth == 0 && t.Kind != pysource.Name && !t.Is(".", "(", ")", "[", "]")
	})
}

func (l *lister) operator(at int) {
	t, next := l.Tokens[at], l.Token(at+1)
	switch {
	case t.Is("not"), t.Is("-") && !l.EndsValue(at-1):
		l.replace(0.3, t, "")
		if next.Is("1") {
			l.add(0.5, pysource.Edit{Span: l.Span(at, at+1), Text: "0"})
		}
	case t.Is("=") && t.Depth == 0 && next.Is("+", "-") && next.Start == t.End:
		l.add(50, pysource.Edit{Span: l.Span(at, at+1), Text: next.Text + "="})
	case t.Is("=") && at == 1 && l.isTally():
		l.replace(4, t, "+=")
	case t.Is("=") && t.Depth == 0:
		l.replace(0.15, t, "+=")
		l.replace(0.05, t, "-=", "^=")
	case t.Is("==") && t.Depth == 0 && l.Tokens[0].Kind == pysource.Name && l.assignsAt() < 0:
		l.replace(50, t, "=")
	case t.Is("True"):
		l.replace(3, t, "False")
	case t.Is("False"):
		l.replace(3, t, "True")
	default:
		l.replace(1, t, strings.Fields(meant[t.Text][0])...)
		l.replace(0.3, t, strings.Fields(meant[t.Text][1])...)
	}
}

// isTally reports whether the statement's first word is a variable that is set to 0 above it, outside its block.
func (l *lister) isTally() bool {
	return slices.ContainsFunc(l.file.Statements[:l.n], func(s pysource.Statement) bool {
		return s.Function == l.Function && len(s.Indent) < len(l.Indent) && len(s.Tokens) == 3 && s.Starts(l.Tokens[0].Text) && s.Last().Is("0")
	})
}

// assignsAt returns the index of the statement's = or +=, or -1.
func (l *lister) assignsAt() int { return assignsAt(l.Statement) }

func assignsAt(s pysource.Statement) int {
	return slices.IndexFunc(s.Tokens, func(t pysource.Token) bool {
		return t.Depth == 0 && strings.HasSuffix(t.Text, "=") && !t.Is("==", "!=", "<=", ">=")
	})
}

// negate puts a not or a minus before a value.
func (l *lister) negate(at int) {
	t, before := l.Tokens[at], l.Token(at-1)
	switch {
	case t.Is("in") && !before.Is("not") && !inForTarget(l.Statement, at):
		l.replace(1, t, "not in")
	case t.Kind == pysource.Number && t.Text != "0" && !l.EndsValue(at-1) && !before.Is("-", "+", "*", "/", "//", "%"):
		l.replace(0.3, t, "-"+t.Text)
	case t.Kind != pysource.Name && !t.Is("("):
	case before.Is("if", "elif", "while", "and", "or") && (t.Is("(") || l.Token(at+1).Is(":", "and", "or")):
		l.replace(1, t, "not "+t.Text)
	case before.Is("if", "elif", "while", "and", "or"):
		l.replace(0.2, t, "not "+t.Text)
	case before.Is("=") && l.givesItself(at): // x = x is no use, but x = not x is
		l.replace(3, t, "not "+t.Text, "1 - "+t.Text)
	case before.Is("=", "return", ",") && t.Kind == pysource.Name:
		l.replace(0.02, t, "not "+t.Text, "-"+t.Text)
	}
}

// givesItself reports whether the statement's two sides are the same, with the second starting at token at.
func (l *lister) givesItself(at int) bool {
	return at > 1 && l.file.Text(l.Span(0, at-2)) == l.file.Text(l.Span(at, len(l.Tokens)-1))
}

func (l *lister) number(at int) {
	t := l.Tokens[at]
	if n, err := strconv.Atoi(t.Text); err == nil {
		l.replace(1, t, strconv.Itoa(n+1))
		if n > 0 {
			l.replace(1, t, strconv.Itoa(n-1))
		} else {
			l.replace(0.1, t, "-1")
		}
		if l.Token(at-1).Is("==", "!=") || l.Token(at-2).Kind == pysource.String || l.Token(at+2).Kind == pysource.String {
			l.replace(0.3, t, `"`+t.Text+`"`)
		}
	}
	if at == 2 && len(l.Tokens) == 3 && slices.ContainsFunc(l.file.Statements[l.n:], func(s pysource.Statement) bool {
		return s.Function == l.Function && s.Starts(l.Tokens[0].Text) && s.Token(1).Is("+=")
	}) {
		l.replace(5, t, "0") // where a tally starts
	}
	for _, other := range l.clues.Usual {
		if len(other) == 1 && len(t.Text) == 1 && !slices.Contains(l.clues.Usual, t.Text) {
			l.replace(0.2, t, other)
		}
	}
	for _, other := range l.literals {
		if other[0] >= '0' && other[0] <= '9' && t.Text != "0" && len(other) == len(t.Text)+1 && strings.HasPrefix(other, t.Text) {
			l.replace(0.5, t, other)
		} else if strings.HasPrefix(other, "0.") && (t.Text == "0" || t.Text == other[2:] || strings.Contains(t.Text, ".")) {
			l.replace(0.05, t, other)
		}
	}
}

func (l *lister) word(t pysource.Token) {
	inside := unquoted(t.Text)
	if n, err := strconv.Atoi(inside); err == nil {
		l.replace(1, t, inside, strconv.Quote(strconv.Itoa(n-1)), strconv.Quote(strconv.Itoa(n+1)))
	}
	if isSentence(t) {
		return
	}
	for _, other := range l.literals {
		if word := unquoted(other); word != other && word != inside && !strings.Contains(word, " ") {
			odds := 0.05
			if alike(word, inside) {
				odds = 2
			}
			l.replace(odds, t, t.Text[:1]+word+t.Text[:1])
		}
	}
	if len(inside) > 0 {
		l.replace(0.1, t, strings.ToLower(t.Text))
	}
}

func unquoted(text string) string { return strings.Trim(text, `"'`) }

// alike reports whether two words differ only in their capitals, or by a letter at the end.
func alike(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	return len(a)-len(b) <= 1 && strings.EqualFold(a[:len(b)], b)
}

func (l *lister) name(at int) {
	t := l.Tokens[at]
	if l.Token(at + 1).Is("(") {
		if closer := l.Closer(at + 1); t.Is("input") && closer > 0 && !l.Token(at-1).Is("(") {
			span := l.Span(at, closer)
			l.add(3, pysource.Edit{Span: span, Text: "int(" + l.file.Text(span) + ")"})
		}
		return
	}
	if !l.IsVariable(at) {
		if l.Token(at-1).Is(".") && l.called[t.Text] {
			l.replace(5, t, t.Text+"()")
		}
		return
	}
	others := l.variables[l.Function]
	for _, other := range others {
		odds := 3 / float64(len(others))
		if max(len(other)-len(t.Text), len(t.Text)-len(other)) > 1 { // people write j for i, and seldom cells for i
			odds /= 6
		}
		if here, there := useOf(l.Statement, at)|l.uses[t.Text], l.uses[other]; here != 0 && there != 0 && here&there == 0 {
			odds /= 10
		}
		if !reads(l.Statement, at) || !l.hasValue(other) {
			odds /= 5
		}
		l.replace(odds, t, other)
	}
	for _, other := range l.variables[""] {
		if !slices.Contains(others, other) && l.uses[other]&reckoned != 0 || l.isUnused("", other) {
			l.replace(0.1, t, other)
		}
	}
}

// hasValue reports whether a variable has been mentioned by the end of this statement, here or at the top level.
func (l *lister) hasValue(name string) bool {
	return slices.ContainsFunc(l.file.Statements[:l.n+1], func(s pysource.Statement) bool {
		return (s.Function == l.Function || s.Function == "") && mentions(s, name)
	})
}

// brackets swaps two arguments or two indexes, or adds an argument.
func (l *lister) brackets(at int) {
	closer := l.Closer(at)
	if closer < 0 {
		return
	}
	items := l.Items(at)
	for n := 1; n < len(items) && l.EndsValue(at-1); n++ {
		if !strings.Contains(l.file.Text(items[n]), "=") { // the order of keyword arguments is of no account
			l.add(1, l.file.Swap(items[n-1], items[n]))
		}
	}
	if l.Tokens[at].Is("[") && l.Token(closer+1).Is("[") && l.Closer(closer+1) > 0 {
		l.add(1, l.file.Swap(l.Span(at, closer), l.Span(closer+1, l.Closer(closer+1))))
	}
	if l.Tokens[at].Is("(") && l.Token(at-1).Kind == pysource.Name && len(items) > 0 && !l.Starts("def") {
		for _, last := range l.lastArguments(l.Tokens[at-1].Text, items) {
			l.replace(0.4, l.Tokens[closer], ", "+last+")")
		}
	}
}

// lastArguments returns what the program's other calls of a function end with, if they have one more argument
// than given. Where their first has another name, as in range(r - 1, r + 2) against range(c - 1), so has the last.
func (p *program) lastArguments(function string, given []pysource.Span) (texts []string) {
	for _, s := range p.file.Statements {
		for at, t := range s.Tokens {
			if items := s.Items(at + 1); t.Text == function && s.Token(at+1).Is("(") && len(items) == len(given)+1 {
				last := p.file.Text(items[len(given)])
				theirs, ours := firstWord(p.file.Text(items[0])), firstWord(p.file.Text(given[0]))
				if rest, same := strings.CutPrefix(last, theirs); same {
					last = ours + rest
				}
				texts = append(texts, last)
			}
		}
	}
	return texts
}

func firstWord(text string) string { return text[:strings.IndexAny(text+" ", " +-")] }
