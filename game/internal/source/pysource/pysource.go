// Package pysource reads just enough of a Python program to list, compare and
// edit it: its statements, their tokens, and the function that each is in.
// It accepts any text, and leaves it to Python to say whether that is Python.
package pysource

import (
	"slices"
	"strings"
)

// A File is a program whose lines end in "\n".
type File struct {
	Source     string
	Statements []Statement
}

// A Statement is one line, or several if a bracket or a backslash joins them.
// The head of a block, such as "if n == 3:", is a statement by itself.
type Statement struct {
	Tokens   []Token // at least one
	Indent   string
	Function string // the innermost def that it is in or is, or "" for none
}

// Parse reads source.
func Parse(source string) *File {
	file := &File{Source: source}
	var around []Statement // the defs that are still open
	code := slices.DeleteFunc(Scan(source), func(t Token) bool { return t.Kind == Comment })
	for _, tokens := range splitStatements(code) {
		before := source[:tokens[0].Start]
		s := Statement{Tokens: tokens, Indent: before[strings.LastIndexByte(before, '\n')+1:]}
		for len(around) > 0 && len(around[len(around)-1].Indent) >= len(s.Indent) {
			around = around[:len(around)-1]
		}
		if s.Function = s.Defines(); s.Function != "" {
			around = append(around, s)
		} else if len(around) > 0 {
			s.Function = around[len(around)-1].Function
		}
		file.Statements = append(file.Statements, s)
	}
	return file
}

// Starts reports whether the statement's first token is one of words.
func (s Statement) Starts(words ...string) bool { return s.Tokens[0].Is(words...) }

// Defines returns the name of the function that the statement is the head of, or "".
func (s Statement) Defines() string {
	for n := range 2 { // async may come first
		if s.Token(n).Is("def") && s.Token(n+1).Kind != Operator {
			return s.Token(n + 1).Text
		}
	}
	return ""
}

// OpensBlock reports whether indented statements must follow.
func (s Statement) OpensBlock() bool { return s.Last().Is(":") }

// Last returns the last token.
func (s Statement) Last() Token { return s.Tokens[len(s.Tokens)-1] }

// Line returns the statement's first line.
func (s Statement) Line() int { return s.Tokens[0].Line }

// Token returns token n, or an operator with no text if there is none.
func (s Statement) Token(n int) Token {
	if n < 0 || n >= len(s.Tokens) {
		return Token{Kind: Operator}
	}
	return s.Tokens[n]
}

// EndsValue reports whether token n can be the end of a value. What follows
// it is then a subtraction and not a sign, or a call and not a tuple.
func (s Statement) EndsValue(n int) bool {
	t := s.Token(n)
	return t.Kind == Name || t.Kind == Number || t.Kind == String || t.Is(")", "]", "}", "True", "False", "None")
}

// IsVariable reports whether token n is a name, other than an attribute or a keyword argument.
func (s Statement) IsVariable(n int) bool {
	t := s.Token(n)
	return t.Kind == Name && !s.Token(n-1).Is(".") && (t.Depth == 0 || !s.Token(n+1).Is("="))
}

// Closer returns the index of the bracket that closes token n, or -1.
func (s Statement) Closer(n int) int {
	for m := n + 1; m < len(s.Tokens) && s.Tokens[n].Is("(", "[", "{"); m++ {
		if s.Tokens[m].Depth == s.Tokens[n].Depth && s.Tokens[m].Is(")", "]", "}") {
			return m
		}
	}
	return -1
}

// A Span is a stretch of the source, in bytes.
type Span struct{ Start, End int }

// Span returns the stretch from token first to token last, both included.
func (s Statement) Span(first, last int) Span { return Span{s.Tokens[first].Start, s.Tokens[last].End} }

// Items returns what stands between the commas in the bracket that token n opens.
func (s Statement) Items(n int) (items []Span) {
	first, closer := n+1, s.Closer(n)
	for m := first; m <= closer; m++ {
		if m == closer || s.Tokens[m].Is(",") && s.Tokens[m].Depth == s.Tokens[n].Depth+1 {
			if m > first {
				items = append(items, s.Span(first, m-1))
			}
			first = m + 1
		}
	}
	return items
}

// Text returns a stretch of the source.
func (f *File) Text(span Span) string { return f.Source[span.Start:span.End] }

// BlockEnd returns the index of the first statement after statement n and its block.
func (f *File) BlockEnd(n int) int {
	end := n + 1
	for end < len(f.Statements) && len(f.Statements[end].Indent) > len(f.Statements[n].Indent) {
		end++
	}
	return end
}

// Parent returns the index of the head of the block that statement n is in, or -1.
func (f *File) Parent(n int) int {
	parent := n - 1
	for parent >= 0 && len(f.Statements[parent].Indent) >= len(f.Statements[n].Indent) {
		parent--
	}
	return parent
}

// At returns the index of the statement that is on a line, or -1.
func (f *File) At(line int) int {
	return slices.IndexFunc(f.Statements, func(s Statement) bool { return s.Line() <= line && line <= s.Last().Line })
}
