// What making a slip needs to know about a program.

package accuracy

import (
	"slices"
	"turtlelife/game/internal/source/pysource"
)

// swap is the edit that exchanges a with b, which comes after it.
func swap(f *pysource.File, a, b pysource.Span) pysource.Edit {
	return pysource.Edit{Span: pysource.Span{Start: a.Start, End: b.End}, Text: f.Text(b) + f.Source[a.End:b.Start] + f.Text(a)}
}

// otherIndents returns the other indentations that statement n could have, with its
// block, and still be Python: inside a block that ends just above it, or
// outside one that it ends.
func otherIndents(f *pysource.File, n int) (indents []string) {
	s := f.Statements[n]
	if n == 0 || f.Statements[n-1].OpensBlock() || s.Starts("def", "class", "@", "elif", "except", "finally") {
		return nil
	}
	next := ""
	if end := f.BlockEnd(n); end < len(f.Statements) {
		next = f.Statements[end].Indent
		if f.Statements[end].Starts("else", "elif", "except", "finally") {
			next += " " // it must stay inside the block that this continues
		}
	}
	for above := n - 1; above >= 0; above = f.Parent(above) {
		a := f.Statements[above]
		fits := !s.Starts("else") || a.Starts("if", "elif", "for", "while")
		if fits && a.Indent != s.Indent && len(a.Indent) >= len(next) {
			indents = append(indents, a.Indent)
		}
	}
	return indents
}

// variables returns the variables that a function mentions and does not call, in order, once each.
func variables(f *pysource.File, function string) (names []string) {
	for _, s := range f.Statements {
		if s.Function != function || s.Starts("import", "from", "class", "@") {
			continue
		}
		for n, t := range s.Tokens {
			if s.IsVariable(n) && !s.Token(n+1).Is("(") && !slices.Contains(names, t.Text) {
				names = append(names, t.Text)
			}
		}
	}
	return names
}
