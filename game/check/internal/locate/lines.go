// The edits that move, add or remove a whole line.

package locate

import (
	"slices"

	"turtlelife/game/check/internal/pysource"
)

// moves returns the edits that give statement n another indentation.
func (p *program) moves(n int) (edits []edit) {
	s := p.file.Statements[n]
	for _, indent := range p.file.Indents(n) {
		odds := 2.0
		if s.Line()-p.file.Statements[n-1].Last().Line > 2 { // after blank lines, people begin something new
			odds = 5
			if len(indent) > len(s.Indent) {
				odds = 0.01
			}
		}
		odds *= p.misplaced(n, indent)
		edits = append(edits, edit{Edit: p.file.Reindent(n, p.file.BlockEnd(n), indent), statement: n, odds: odds})
	}
	return edits
}

// misplaced is above 1 if statement n makes more sense at another indentation than at its own.
func (p *program) misplaced(n int, indent string) float64 {
	statements := p.file.Statements
	s, block := statements[n], statements[n:p.file.BlockEnd(n)]
	if above := statements[n-1]; above.Indent == s.Indent && above.Starts("return", "continue", "break") {
		return 100 // nothing comes to it
	}
	odds := 1.0
	for head := p.file.Parent(n - 1); head >= 0; head = p.file.Parent(head) {
		h := statements[head]
		within, would := len(h.Indent) < len(s.Indent), len(h.Indent) < len(indent)
		if within == would || !h.Starts("for", "while") {
			continue
		}
		var changing []string // the variables that the loop sets, and that the statement does not set for itself
		for _, above := range statements[head:n] {
			changing = append(changing, assigned(above)...)
		}
		for _, b := range block {
			changing = slices.DeleteFunc(changing, func(name string) bool { return b.Starts("for") && slices.Contains(assigned(b), name) })
		}
		uses := slices.ContainsFunc(block, func(b pysource.Statement) bool { return !b.Starts("return") && mentions(b, changing...) })
		switch {
		case within && s.Starts("return"):
			odds *= 20
		case would && p.neverEnds(head) != "" && mentions(s, p.neverEnds(head)):
			odds *= 50
		case h.Starts("for") && uses == would:
			odds *= 4
		}
	}
	return odds
}

// neverEnds returns i, if statement n is such as "while i < 35:" and its block never sets i.
func (p *program) neverEnds(n int) string {
	s := p.file.Statements[n]
	name := s.Token(1).Text
	sets := func(inside pysource.Statement) bool { return slices.Contains(assigned(inside), name) }
	if s.Starts("while") && s.IsVariable(1) && s.Token(2).Is("<", "<=", "!=") && !slices.ContainsFunc(p.file.Statements[n+1:p.file.BlockEnd(n)], sets) {
		return name
	}
	return ""
}

// additions returns the edits that remove statement n, or add one after it.
func (p *program) additions(n int) []edit {
	l := &lister{program: p, Statement: p.file.Statements[n], n: n}
	switch {
	case l.Starts("def") && l.OpensBlock():
		l.addGlobals()
	case l.neverEnds(n) != "":
		step := l.endBlockWith(l.neverEnds(n) + " += 1")
		l.edits = append(l.edits, edit{Edit: step, statement: l.file.BlockEnd(n) - 1, odds: 2})
	case l.Starts("global"):
		for _, name := range l.unset(n) {
			l.insert(30, name+" = True")
			l.insert(30, name+" = False")
		}
	case l.Starts("pass"):
		l.replace(3, l.Last(), "continue", "return", "break")
		l.addTwins()
	case !l.OpensBlock() && !l.Starts("import", "from", "@"):
		l.add(0.03, l.Replace("pass"))
		l.addTwins()
	}
	l.addCalls()
	return l.edits
}

// insert adds a statement below this one: inside its block, if it opens one.
func (l *lister) insert(odds float64, text string) {
	indent := l.Indent
	if l.OpensBlock() && l.n+1 < len(l.file.Statements) {
		indent = l.file.Statements[l.n+1].Indent
	}
	l.replace(odds, l.Last(), l.Last().Text+"\n"+indent+text)
}

// endBlockWith returns the edit that adds a last statement to this one's block.
func (l *lister) endBlockWith(text string) pysource.Edit {
	end := l.file.BlockEnd(l.n) - 1
	last := l.file.Statements[end].Last()
	return last.Replace(last.Text + "\n" + l.file.Statements[min(l.n+1, end)].Indent + text)
}

// addGlobals declares what the function assigns to and others read.
func (l *lister) addGlobals() {
	var declared []string
	above := l // the statement that a new global goes below
	for n := l.n; n < l.file.BlockEnd(l.n); n++ {
		s := l.file.Statements[n]
		name := s.Tokens[0].Text
		if s.Starts("global") && s.Function == l.Function {
			above = &lister{program: l.program, Statement: s, n: n}
		}
		if s.Starts("global", "nonlocal", "def") {
			for _, t := range s.Tokens {
				declared = append(declared, t.Text)
			}
		} else if assignsAt(s) == 1 && !slices.Contains(declared, name) {
			odds := 0.3
			if !l.read[variable{l.Function, name}] {
				odds = 30
			}
			if l.Indent != "" {
				l.insert(odds, "nonlocal "+name)
			}
			if l.shared(name, l.Function) {
				above.insert(odds, "global "+name)
			}
		}
	}
	if above != l {
		l.edits = append(l.edits, above.edits...)
	}
}

// shared reports whether a variable's name is also used outside a function.
func (p *program) shared(name, function string) bool {
	for other, names := range p.variables {
		if other != function && slices.Contains(names, name) {
			return true
		}
	}
	return false
}

// addTwins looks at the other branches of an if, and adds what they do and this
// branch does not, with each value that the program gives it anywhere.
func (l *lister) addTwins() {
	parent := l.file.Parent(l.n)
	if parent < 0 || l.n != parent+1 || !l.file.Statements[parent].Starts("if", "elif", "else") {
		return
	}
	own := l.file.Statements[l.n:l.file.BlockEnd(parent)]
	for n, other := range l.file.Statements {
		head := l.file.Parent(n)
		if other.Function != l.Function || other.OpensBlock() || head < 0 || !l.file.Statements[head].Starts("if", "elif", "else") {
			continue
		}
		at := valueAt(other)
		if at < 0 {
			continue
		}
		start := l.file.Text(other.Span(0, at-1))
		if slices.ContainsFunc(own, func(s pysource.Statement) bool {
			return valueAt(s) > 0 && l.file.Text(s.Span(0, valueAt(s)-1)) == start
		}) {
			continue
		}
		whole := other.Span(0, len(other.Tokens)-1)
		for _, value := range l.valuesLike(other, at) {
			l.insert(1, l.file.Source[whole.Start:other.Tokens[at].Start]+value+l.file.Source[other.Tokens[at].End:whole.End])
		}
	}
}

// valueAt returns the index of the one word that a statement ends by giving,
// as in cell.state = 1 or cell.color("black"), or -1.
func valueAt(s pysource.Statement) int {
	at := len(s.Tokens) - 1
	if s.Last().Is(")") {
		at--
	}
	if at > 1 && s.EndsValue(at) && s.Token(at-1).Is("=", "(") {
		return at
	}
	return -1
}

// valuesLike returns the values that could stand as token at of a statement.
func (p *program) valuesLike(s pysource.Statement, at int) []string {
	switch value := s.Tokens[at]; {
	case value.Is("0", "1"):
		return []string{"0", "1"}
	case value.Is("True", "False"):
		return []string{"True", "False"}
	}
	var values []string
	for _, other := range p.file.Statements {
		if to := valueAt(other); to > 1 && other.Tokens[to-2].Text == s.Tokens[at-2].Text {
			values = append(values, other.Tokens[to].Text)
		}
	}
	if s.Tokens[at].Kind == pysource.String {
		values = append(values, slices.DeleteFunc(slices.Clone(p.clues.Usual), func(text string) bool { return unquoted(text) == text })...)
	}
	return values
}

// addCalls puts a call that is often forgotten at the end of a function or a while loop, or before a return.
func (l *lister) addCalls() {
	for _, call := range l.clues.Calls {
		var e pysource.Edit
		odds := 0.6
		// The main loop or timer comes ahead of the functions that it calls, where the call would do as well.
		if slices.ContainsFunc(l.file.Statements[l.n:l.file.BlockEnd(l.n)], l.paces) {
			odds = 30
		} else if l.Starts("while") {
			odds = 3
		}
		switch {
		case l.Starts("return") && len(l.Tokens) == 1:
			e = l.Replace(call + "; return")
		case l.Starts("def", "while") && l.file.BlockEnd(l.n) > l.n+1:
			e = l.endBlockWith(call)
		default:
			continue
		}
		l.edits = append(l.edits, edit{Edit: e, statement: l.n, odds: odds, anywhere: true})
	}
}

// paces reports whether s, in this statement's block, makes a loop of it: it sleeps in a while, or names its own def.
func (l *lister) paces(s pysource.Statement) bool {
	return l.Starts("while") && mentions(s, "sleep") || l.Starts("def") && !s.Starts("def") && mentions(s, l.Function)
}
