// The edits that may make a program run: of its syntax, and of its spelling.
// They go by tokens, since such a file may not parse.

package search

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/source/pysource"
)

const (
	mostRepairs = 12 // copies of a program that does not run; each gets the whole check
	mostRunning = 2  // those of them that run, and fail in another way
)

// repair offers the edits that may make a program run, if Python refuses it or one of its names.
// It reports whether there is no more to try.
func (s Search) repair(r *result.Result, source string) bool {
	crash, file := r.First(), pysource.Parse(source)
	isSyntax := slices.Contains([]string{"SyntaxError", "IndentationError", "TabError"}, crash.Error)
	var edits []pysource.Edit
	if crash.Line = cmp.Or(crash.CrashLine, crash.Line); crash.Line > 0 && isSyntax {
		edits = syntaxRepairs(file, crash.Line)
	} else if slices.Contains([]string{"NameError", "UnboundLocalError", "AttributeError"}, crash.Error) {
		edits = respellings(file, s.Given, crash.Line)
	}
	running := 0
	for _, e := range edits[:min(len(edits), mostRepairs)] {
		mended := s.offer(r, source, file.Apply(e), file.LineOf(e))
		if mended.First().Error != "" {
			continue
		}
		if running++; mended.Status == result.Pass || running == mostRunning {
			break
		}
	}
	return isSyntax || r.Slip != nil
}

// inPython has Python's way to write two tokens that other languages have.
var inPython = map[string]string{"=<": "<=", "=>": ">=", "=!": "!=", "&&": " and ", "||": " or ", "++": " += 1", "else if": "elif"}

// syntaxRepairs returns edits for the statement that Python complains of, and for the one above, since it may notice a slip late.
func syntaxRepairs(file *pysource.File, line int) (edits []pysource.Edit) {
	n := file.At(line)
	if n < 0 {
		n = len(file.Statements) - 1
	}
	for _, s := range slices.Backward(file.Statements[max(n-1, 0) : n+1]) {
		edits = slices.Concat(edits, punctuation(file, s), brackets(s))
	}
	return slices.Concat(edits, indentations(file, n), indentations(file, n-1), respellings(file, "", line))
}

func punctuation(file *pysource.File, s pysource.Statement) (edits []pysource.Edit) {
	last, isHead := s.Last(), s.Starts("if", "elif", "else", "for", "while", "def", "class", "try", "except", "with")
	switch {
	case isHead && last.Is(";"):
		edits = append(edits, last.Replace(":"))
	case isHead && !slices.ContainsFunc(s.Tokens, func(t pysource.Token) bool { return t.Is(":") }) || isHead && s.EndsValue(len(s.Tokens)-1):
		edits = append(edits, last.Replace(last.Text+":"))
	}
	var equals []pysource.Edit
	for at, t := range s.Tokens {
		pair := s.Span(at, min(at+1, len(s.Tokens)-1))
		switch {
		case inPython[file.Text(pair)] != "":
			edits = append(edits, pysource.Edit{Span: pair, Text: inPython[file.Text(pair)]})
		case t.Is("=") && s.Starts("if", "elif", "while", "return"):
			equals = append(equals, t.Replace("=="))
		case t.Kind == pysource.String && strings.Count(t.Text, t.Text[:1]) == 1: // nothing closes it
			inside := strings.TrimRight(t.Text, " ):")
			edits = append(edits, t.Replace(inside+t.Text[:1]+t.Text[len(inside):]))
		case t.Depth > 0 && t.Kind != pysource.Operator && s.EndsValue(at-1) && s.EndsValue(at):
			edits = append(edits, t.Replace(", "+t.Text))
		}
	}
	if equals != nil {
		edits = append(edits, together(file, equals))
	}
	return edits
}

// brackets adds or removes one, wherever that would make the line's pairs match.
func brackets(s pysource.Statement) (edits []pysource.Edit) {
	count := map[string]int{}
	for _, t := range s.Tokens {
		count[t.Text]++
	}
	for _, pair := range [][2]string{{"(", ")"}, {"[", "]"}} {
		open := count[pair[0]] - count[pair[1]]
		for at, t := range slices.Backward(s.Tokens) {
			switch {
			case open == 1 && (s.EndsValue(at) || t.Is("(") && at+1 == len(s.Tokens)) && !s.Token(at+1).Is(pair[1], "("):
				edits = append(edits, t.Replace(t.Text+pair[1]))
			case open == -1 && t.Is(pair[1]):
				edits = append(edits, t.Replace(""))
			case open == -1 && t.Kind != pysource.Operator && s.EndsValue(at) && !s.Token(at-1).Is("."):
				edits = append(edits, t.Replace(pair[0]+t.Text))
			}
		}
	}
	return edits
}

// indentations lines statement n up with the one below it, or with those above, the nearest first.
func indentations(file *pysource.File, n int) (edits []pysource.Edit) {
	if n < 1 {
		return nil
	}
	all := file.Statements
	indents := []string{all[min(n+1, len(all)-1)].Indent, all[n-1].Indent + "    "}
	if !all[n-1].OpensBlock() {
		indents = nil
		for above := n - 1; above >= 0; above = file.Parent(above) {
			indents = append(indents, all[above].Indent)
		}
	}
	distance := func(indent string) int { return max(len(indent)-len(all[n].Indent), len(all[n].Indent)-len(indent)) }
	slices.SortStableFunc(indents, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	for _, indent := range slices.Compact(indents) {
		if indent != all[n].Indent {
			edits = append(edits, file.Reindent(n, n+1, indent), file.Reindent(n, file.BlockEnd(n), indent))
		}
	}
	return slices.Compact(edits)
}

// pythonWords are those of Python's own that a program may have nowhere but in the misspelling.
const pythonWords = "True False None and append break continue def elif else for global if import in input int len " +
	"not or pass print range return sum while"

// respellings returns the edits that give a name, wherever it stands, a spelling that is near
// its own. One of the two is on the line, and the name that the file has least often is tried first.
func respellings(file *pysource.File, given string, line int) (edits []pysource.Edit) {
	places, onLine := map[string][]pysource.Token{}, map[string]bool{}
	for _, t := range pysource.Scan(file.Source) {
		if t.Kind == pysource.Name {
			places[t.Text] = append(places[t.Text], t)
			onLine[t.Text] = onLine[t.Text] || t.Line == line
		}
	}
	names, known := slices.Sorted(maps.Keys(places)), namesIn(given+"\n"+pythonWords)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(places[a]), len(places[b])) })
	spellings := slices.Compact(slices.Sorted(slices.Values(append(known, names...))))
	for _, wrong := range names {
		for _, right := range spellings {
			if (onLine[wrong] || onLine[right]) && !slices.Contains(known, wrong) && misspells(wrong, right) {
				var each []pysource.Edit
				for _, t := range places[wrong] {
					each = append(each, t.Replace(right))
				}
				edits = append(edits, together(file, each))
			}
		}
	}
	return edits
}

func namesIn(source string) (names []string) {
	for _, t := range pysource.Scan(source) {
		if t.Kind == pysource.Name || t.Kind == pysource.Keyword {
			names = append(names, t.Text)
		}
	}
	return names
}

// misspells reports whether two words differ only in capitals and underscores, and in one letter or the order of two.
func misspells(wrong, right string) bool {
	plain := func(word string) string { return strings.ToLower(strings.ReplaceAll(word, "_", "")) }
	a, b := plain(wrong), plain(right)
	if a == b || min(len(a), len(b)) < 3 {
		return a == b && wrong != right
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}

// together makes one edit of several, which are in order and do not overlap.
func together(file *pysource.File, edits []pysource.Edit) pysource.Edit {
	all := edits[0]
	for _, e := range edits[1:] {
		all.Text += file.Source[all.End:e.Start] + e.Text
		all.End = e.End
	}
	return all
}
