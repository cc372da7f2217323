// Small edits to a program.

package pysource

import "strings"

// An Edit puts Text in the place of a stretch of the source.
type Edit struct {
	Span
	Text string
}

// Apply returns the source with the edit made.
func (f *File) Apply(e Edit) string { return f.Source[:e.Start] + e.Text + f.Source[e.End:] }

// LineOf returns the line on which an edit starts.
func (f *File) LineOf(e Edit) int { return 1 + strings.Count(f.Source[:e.Start], "\n") }

// Replace is the edit that puts text in the token's place.
func (t Token) Replace(text string) Edit { return Edit{Span{t.Start, t.End}, text} }

// Replace is the edit that puts text in the statement's place, at the same indentation.
func (s Statement) Replace(text string) Edit { return Edit{s.Span(0, len(s.Tokens)-1), text} }

// Reindent is the edit that gives statements first to end-1 a new indentation
// in the place of the first one's, so that a block keeps its shape.
func (f *File) Reindent(first, end int, indent string) Edit {
	old := f.Statements[first].Indent
	start := f.Statements[first].Tokens[0].Start - len(old)
	text, at := "", start
	for _, s := range f.Statements[first:end] {
		text += f.Source[at:s.Tokens[0].Start-len(s.Indent)] + indent + strings.TrimPrefix(s.Indent, old)
		at = s.Tokens[0].Start
	}
	return Edit{Span{start, at}, text}
}
