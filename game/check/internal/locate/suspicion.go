// How much each statement is suspected.

package locate

import (
	"math"
	"slices"
	"strings"

	"turtlelife/game/check/internal/pysource"
)

// suspicion returns 0 for a statement that never ran when the program went wrong, or that does not exist.
func (p *program) suspicion(n int) float64 {
	if n < 0 || n >= len(p.suspected) {
		return 0
	}
	return p.suspected[n]
}

// suspect fills in p.suspected, from the lines that ran and from the clues' words.
func (p *program) suspect() {
	statements := p.file.Statements
	ran, words := make([]float64, len(statements)), make([]float64, len(statements))
	for n, s := range statements {
		ran[n] = p.ranWhenWrong(n)
		for _, t := range s.Tokens {
			words[n] = max(words[n], p.clues.Words[t.Text])
		}
	}
	for n := range statements {
		if head := p.keptOutBy(n, ran); head >= 0 {
			words[head] = max(words[head], 4)
		}
	}

	// A statement that only gives a variable its value is as suspect as those that use it.
	p.suspected = make([]float64, len(statements))
	for n := len(statements) - 1; n >= 0; n-- {
		weight, lent := 0.0, 0.0
		for _, m := range p.readers(n) {
			if ran[m] > 0 {
				weight, lent = max(weight, orOne(words[m])), max(lent, ran[m]/2)
			}
		}
		if words[n] == 0 {
			words[n] = min(weight, math.Sqrt(weight)*1.5)
		}
		if statements[n].Function != "" || ran[n] == 0 {
			lent = 0
		}
		p.suspected[n] = max(ran[n], lent) * orOne(words[n])
	}
}

func orOne(weight float64) float64 {
	if weight == 0 {
		return 1
	}
	return weight
}

// ranWhenWrong is 1 for a statement that ran whenever the program went wrong and
// never when it went right, and 0 for one that never ran when it went wrong.
func (p *program) ranWhenWrong(n int) float64 {
	failing := p.runs(n, p.clues.Failing)
	if failing == 0 && len(p.clues.Failing) > 0 {
		return 0
	}
	return math.Pow(0.1, float64(len(p.clues.Failing))-failing) / (1 + 3*p.runs(n, p.clues.Passing))
}

// runs counts the runs that statement n was part of.
func (p *program) runs(n int, all [][]int) (count float64) {
	s := p.file.Statements[n]
	first, last := s.Line(), s.Last().Line
	if s.Starts("def", "else") { // Python runs these lines only as part of their blocks
		last = p.file.Statements[p.file.BlockEnd(n)-1].Last().Line
		first = min(s.Last().Line+1, last)
	}
	for _, lines := range all {
		if slices.ContainsFunc(lines, func(line int) bool { return first <= line && line <= last }) {
			count++
		}
	}
	return count
}

// keptOutBy returns the test that kept statement n from ever running, or -1.
func (p *program) keptOutBy(n int, ran []float64) int {
	s := p.file.Statements[n]
	if n == 0 || ran[n] > 0 || p.runs(n, p.clues.Passing) > 0 || s.Starts("def", "return", "break", "except", "global") {
		return -1
	}
	if slices.ContainsFunc(s.Tokens, isSentence) {
		return -1 // a complaint, as about a wrong answer
	}
	head := n - 1
	if !p.file.Statements[head].OpensBlock() {
		if !s.Starts("else", "elif") && !p.file.Statements[head].Starts("return", "continue", "break") {
			return -1
		}
		for head >= 0 && len(p.file.Statements[head].Indent) > len(s.Indent) {
			head--
		}
	}
	if head < 0 || ran[head] == 0 || !p.file.Statements[head].Starts("if", "elif", "while", "for") {
		return -1
	}
	return head
}

// isSentence reports whether a token is a string for people to read.
func isSentence(t pysource.Token) bool {
	return t.Kind == pysource.String && strings.Contains(t.Text, " ")
}

// readers returns the other statements that use a variable which statement n assigns to.
func (p *program) readers(n int) (found []int) {
	s := p.file.Statements[n]
	for _, name := range assigned(s) {
		for _, m := range p.readBy[name] {
			if other := p.file.Statements[m].Function; m != n && (other == s.Function || s.Function == "" && s.Indent == "") {
				found = append(found, m)
			}
		}
	}
	return found
}
