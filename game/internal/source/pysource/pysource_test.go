package pysource

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const sample = `# a comment with a ' in it
def outer(a,
          b=1.5e3):
    """A docstring
    with # and "quotes"."""
    def inner():
        return f'{a}\'' \
            + "é"
    if a <= b: a //= 2
    for x in b:
        if x:
            b[a][x] = 0
        a += x
    return a
print "Python 2"`

func TestParse(t *testing.T) {
	var got []string
	for _, s := range Parse(sample).Statements {
		got = append(got, fmt.Sprintf("%d-%d %s %d", s.Line(), s.Last().Line, s.Function, len(s.Tokens)))
	}
	want := []string{
		"2-3 outer 10", "4-4 outer 1", "6-6 inner 5", "7-8 inner 4", "9-9 outer 8", "10-10 outer 5",
		"11-11 outer 3", "12-12 outer 9", "13-13 outer 3", "14-14 outer 2", "15-15  2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestADefWithNoNameDefinesNothing(t *testing.T) {
	for source, want := range map[string]string{"def (i, j):": "", "def:": "", "def": "", "async def f():": "f"} {
		if got := Parse(source).Statements[0].Defines(); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestReindentMovesTheBlock(t *testing.T) {
	file := Parse("if a:\n\tb\nif c:\n\td  # why\n\n\te\nf\n")
	got := file.Apply(file.Reindent(2, file.BlockEnd(2), "\t"))
	if want := "if a:\n\tb\n\tif c:\n\t\td  # why\n\n\t\te\nf\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryByteIsInOneTokenAtMost(t *testing.T) {
	for end := range len(sample) { // so that strings, brackets and characters are cut short
		source, at := sample[:end], 0
		for _, s := range Parse(source).Statements {
			for _, token := range s.Tokens {
				if token.Start < at || source[token.Start:token.End] != token.Text || token.Line != 1+strings.Count(source[:token.Start], "\n") {
					t.Fatalf("in %q: got %+v after byte %d", source, token, at)
				}
				at = token.End
			}
		}
	}
}
