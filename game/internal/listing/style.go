// The kinds of text that get a colour of their own.

package listing

// A Style says what a byte of code is part of.
type Style byte

// The styles.
const (
	Plain Style = iota
	Keyword
	Quoted
	Comment
)

func fill(styles []Style, s Style) {
	for i := range styles {
		styles[i] = s
	}
}
