// What a program's own text says about it.

package locate

import (
	"fmt"
	"slices"
	"strings"

	"turtlelife/game/check/internal/pysource"
)

// A program is the student's file, and what its text and its runs say about it.
type program struct {
	file      *pysource.File
	clues     Clues
	literals  []string            // its numbers and strings, and the usual ones
	variables map[string][]string // by function
	read      map[variable]bool
	readBy    map[string][]int // the statements that read a variable of each name
	suspected []float64        // by statement
	called    map[string]bool
	uses      map[string]use
	phrases   map[string]int // how often each run of a few tokens occurs
}

type variable struct{ function, name string }

func newProgram(file *pysource.File, clues Clues) *program {
	p := &program{
		file: file, clues: clues, literals: slices.Clone(clues.Usual),
		variables: map[string][]string{}, read: map[variable]bool{}, called: map[string]bool{},
		uses: map[string]use{}, phrases: map[string]int{}, readBy: map[string][]int{},
	}
	for n, s := range file.Statements {
		if _, known := p.variables[s.Function]; !known {
			p.variables[s.Function] = file.Variables(s.Function)
		}
		for at, t := range s.Tokens {
			if t.Kind == pysource.Number || t.Kind == pysource.String {
				p.literals = append(p.literals, t.Text)
			}
			p.called[t.Text] = p.called[t.Text] || s.Token(at+1).Is("(")
			if reads(s, at) {
				p.uses[t.Text] |= useOf(s, at)
				p.read[variable{s.Function, t.Text}] = true
				p.readBy[t.Text] = append(p.readBy[t.Text], n)
			}
		}
		for _, phrase := range phrases(s) {
			p.phrases[phrase]++
		}
	}
	for _, s := range pysource.Parse(clues.Given).Statements {
		for _, phrase := range phrases(s) {
			p.phrases[phrase]++
		}
	}
	p.suspect()
	slices.Sort(p.literals)
	p.literals = slices.Compact(p.literals)
	return p
}

// A use is a set of things that are done with a variable, which hints at its type.
type use int

const (
	dotted use = 1 << iota
	indexed
	reckoned
)

func useOf(s pysource.Statement, at int) use {
	signs := strings.Fields("+ - * / // % < <= > >= == !=")
	switch before, after := s.Token(at-1), s.Token(at+1); {
	case after.Is("."):
		return dotted
	case after.Is("["):
		return indexed
	case before.Is(signs...), after.Is(signs...), before.Is("["):
		return reckoned
	}
	return 0
}

// reads reports whether token at uses a variable's value, and does not only give it one.
func reads(s pysource.Statement, at int) bool {
	if !s.IsVariable(at) || s.Starts("def", "global", "nonlocal") || inForTarget(s, at) {
		return false
	}
	return at >= assignsAt(s) || s.Tokens[at].Depth > 0 || s.Token(at+1).Is(".", "[")
}

// assigned returns the variables that a statement gives a value to. A def gives one to its parameters.
func assigned(s pysource.Statement) (names []string) {
	for at, t := range s.Tokens {
		if s.IsVariable(at) && !reads(s, at) && !s.Token(at+1).Is("(") && !s.Starts("global", "nonlocal") {
			names = append(names, t.Text)
		}
	}
	return names
}

// isUnused reports whether a function has a variable that nothing reads.
func (p *program) isUnused(function, name string) bool {
	isGlobal := function == "" || slices.Contains(p.variables[""], name)
	return name != "_" && name != "self" && !p.read[variable{function, name}] && (!isGlobal || len(p.readBy[name]) == 0)
}

// inForTarget reports whether token at comes after a for, and no later than its in.
func inForTarget(s pysource.Statement, at int) bool {
	for before := at - 1; before >= 0 && !s.Tokens[before].Is("in"); before-- {
		if s.Tokens[before].Is("for") {
			return true
		}
	}
	return false
}

func mentions(s pysource.Statement, words ...string) bool {
	return slices.ContainsFunc(s.Tokens, func(t pysource.Token) bool { return t.Is(words...) })
}

// shape is the same for two statements that differ only in what their variables are called.
func shape(s pysource.Statement) string {
	text, names := "", []string{}
	for at, t := range s.Tokens {
		if !s.IsVariable(at) || s.Token(at+1).Is("(") {
			text += t.Text
			continue
		}
		if !slices.Contains(names, t.Text) {
			names = append(names, t.Text)
		}
		text += fmt.Sprintf("$%d", slices.Index(names, t.Text))
	}
	return text
}

// phrases returns the statement's shape, and each run of one to four tokens.
func phrases(s pysource.Statement) []string {
	all := []string{shape(s)}
	for first := range s.Tokens {
		phrase := ""
		for _, t := range s.Tokens[first:min(first+4, len(s.Tokens))] {
			phrase += " " + t.Text
			all = append(all, phrase)
		}
	}
	return all
}
