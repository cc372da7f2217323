// The six kinds of slip.

package accuracy

import (
	"regexp"
	"strconv"
	"strings"

	"turtlelife/game/internal/source/pysource"
)

var otherOperators = map[string][]string{
	"+": {"-", "*"}, "-": {"+"}, "*": {"+", "//"}, "/": {"*", "//"}, "//": {"/", "%"}, "%": {"//", "-"},
	"<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">=", "<"}, ">=": {">", "<="}, "==": {"!=", ">=", "<="}, "!=": {"=="},
	"and": {"or"}, "or": {"and"}, "&": {"|"}, "|": {"&"}, "<<": {">>"}, ">>": {"<<"},
	"+=": {"-=", "=", "=+"}, "-=": {"+=", "="}, "^=": {"|=", "="},
}

func replacements(t pysource.Token, texts ...string) (slips site) {
	for _, text := range texts {
		slips = append(slips, t.Replace(text))
	}
	return slips
}

func operators(file *pysource.File, n int) (sites []site) {
	s := file.Statements[n]
	for at, t := range s.Tokens {
		switch {
		case s.Starts("import", "from", "def"):
		case t.Is("not"), t.Is("-") && !s.EndsValue(at-1):
			sites = append(sites, site{{Span: pysource.Span{Start: t.Start, End: max(t.End, s.Token(at+1).Start)}}})
		case t.Is("break"):
			sites = append(sites, replacements(t, "continue"))
		case t.Is("continue"):
			sites = append(sites, replacements(t, "break"))
		case t.Is("=") && t.Depth == 0 && s.Function != "":
			sites = append(sites, replacements(t, "=="))
		case s.EndsValue(at - 1):
			sites = append(sites, replacements(t, otherOperators[t.Text]...))
		}
	}
	return sites
}

func constants(file *pysource.File, n int) (sites []site) {
	for _, t := range file.Statements[n].Tokens {
		switch {
		case t.Is("True"):
			sites = append(sites, replacements(t, "False"))
		case t.Is("False"):
			sites = append(sites, replacements(t, "True"))
		case t.Kind == pysource.Number:
			sites = append(sites, replacements(t, otherNumbers(t.Text)...))
		case t.Kind == pysource.String:
			sites = append(sites, replacements(t, otherStrings(t.Text)...))
		}
	}
	return sites
}

func otherNumbers(text string) []string {
	if n, err := strconv.Atoi(text); err == nil {
		others := []string{strconv.Itoa(n + 1), strconv.Itoa(n - 1)}
		if n >= 10 {
			others = append(others, text[:len(text)-1]) // a digit left out
		}
		return others
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil {
		return []string{"0", strconv.FormatFloat(x*10, 'g', 6, 64)}
	}
	return nil
}

// A word is a string that the program may act on. Sentences are only for people to read.
var word = regexp.MustCompile(`^["'][#\w]+["']$`)

func otherStrings(text string) []string {
	if !word.MatchString(text) {
		return nil
	}
	quote, inside := text[:1], text[1:len(text)-1]
	if n, err := strconv.Atoi(inside); err == nil {
		return []string{inside, quote + strconv.Itoa(n+1) + quote}
	}
	others := []string{quote + inside[:len(inside)-1] + quote}
	for _, first := range []string{strings.ToUpper(inside[:1]), strings.ToLower(inside[:1])} {
		if first != inside[:1] {
			others = append(others, quote+first+inside[1:]+quote)
		}
	}
	return others
}

// names puts another of the function's variables in a variable's place, or misspells a call.
func names(file *pysource.File, n int) (sites []site) {
	s := file.Statements[n]
	if s.Starts("import", "from", "def", "class", "@") {
		return nil
	}
	for at, t := range s.Tokens {
		switch called := s.Token(at + 1).Is("("); {
		case t.Kind == pysource.Name && called && len(t.Text) > 8:
			sites = append(sites, replacements(t, t.Text[:len(t.Text)-1]))
		case s.IsVariable(at) && !called:
			sites = append(sites, replacements(t, mostAlike(t.Text, variables(file, s.Function))...))
		}
	}
	return sites
}

// mostAlike prefers names of about the same length, since people write j for i more often than cells for i.
func mostAlike(name string, names []string) (alike []string) {
	for _, slack := range []int{1, 100} {
		for _, other := range names {
			if other != name && max(len(other)-len(name), len(name)-len(other)) <= slack {
				alike = append(alike, other)
			}
		}
		if alike != nil {
			break
		}
	}
	return alike
}

// arguments swaps two arguments or two indexes, leaves out the last argument, or leaves out a call's empty brackets.
func arguments(file *pysource.File, n int) (sites []site) {
	s := file.Statements[n]
	for at, t := range s.Tokens {
		closer := s.Closer(at)
		if closer < 0 || !s.EndsValue(at-1) || s.Starts("class") {
			continue
		}
		var slips site
		items := s.Items(at)
		for i := 1; i < len(items); i++ {
			slips = append(slips, swap(file, items[i-1], items[i]))
		}
		switch last := len(items) - 1; {
		case t.Is("[") && s.Token(closer+1).Is("[") && s.Closer(closer+1) > 0:
			slips = append(slips, swap(file, s.Span(at, closer), s.Span(closer+1, s.Closer(closer+1))))
		case t.Is("(") && last > 0:
			slips = append(slips, pysource.Edit{Span: pysource.Span{Start: items[last-1].End, End: items[last].End}})
		case t.Is("(") && last < 0 && !s.Starts("def"):
			slips = append(slips, pysource.Edit{Span: s.Span(at, closer)})
		}
		sites = append(sites, slips)
	}
	return sites
}

// dropped leaves blank lines in a statement's place, or pass if its block has nothing else.
func dropped(file *pysource.File, n int) []site {
	s := file.Statements[n]
	if s.OpensBlock() || s.Starts("pass") {
		return nil
	}
	text := strings.Repeat("\n", s.Last().Line-s.Line())
	if parent := file.Parent(n); parent >= 0 && file.BlockEnd(parent) == parent+2 {
		text = "pass" + text
	}
	return []site{{s.Replace(text)}}
}

// misindented moves a statement, with its block, into the block above it or out of its own.
func misindented(file *pysource.File, n int) (sites []site) {
	for _, indent := range otherIndents(file, n) {
		sites = append(sites, site{file.Reindent(n, file.BlockEnd(n), indent)})
	}
	return sites
}
