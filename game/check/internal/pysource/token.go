// Cutting Python text into tokens.

package pysource

import (
	"regexp"
	"slices"
	"strings"
)

// A Kind is a kind of token.
type Kind int

// The kinds of token. True, False and None are keywords, and brackets are operators.
const (
	Name Kind = iota
	Keyword
	Number
	String
	Operator
)

// A Token is one word or sign of a program.
type Token struct {
	Kind       Kind
	Text       string
	Start, End int // bytes into the source
	Line       int // from 1
	Depth      int // how many brackets are open around it
}

// Is reports whether the token is one of texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif
	else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

var (
	stringPattern = regexp.MustCompile(`(?s)^[rRbBfFuU]{0,2}(?:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''` +
		`|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')`)
	numberPattern   = regexp.MustCompile(`^(?:0[xXoObB][0-9a-fA-F_]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?j?)`)
	namePattern     = regexp.MustCompile(`^[\pL_][\pL\pN\pM_]*`)
	operatorPattern = regexp.MustCompile(`(?s)^(?:->|(?:\*\*|//|<<|>>|[-+*/%&|^<>=!:@])=?|.)`)
)

// firstToken reads the token that text starts with.
func firstToken(text string) (Kind, string) {
	if strings.IndexByte("()[],", text[0]) >= 0 { // half of all tokens, so worth sparing the patterns
		return Operator, text[:1]
	}
	if word := stringPattern.FindString(text); word != "" {
		return String, word
	}
	if word := numberPattern.FindString(text); word != "" {
		return Number, word
	}
	if word := namePattern.FindString(text); slices.Contains(keywords, word) {
		return Keyword, word
	} else if word != "" {
		return Name, word
	}
	return Operator, operatorPattern.FindString(text)
}

// tokenise returns the tokens of each statement, without comments.
func tokenise(source string) (statements [][]Token) {
	var tokens []Token
	line, depth := 1, 0
	for at := 0; at < len(source); {
		switch rest := source[at:]; {
		case rest[0] == '#':
			comment, _, _ := strings.Cut(rest, "\n")
			at += len(comment)
		case strings.HasPrefix(rest, "\\\n"):
			at, line = at+2, line+1
		case rest[0] == '\n':
			if depth == 0 && tokens != nil {
				statements, tokens = append(statements, tokens), nil
			}
			at, line = at+1, line+1
		case strings.IndexByte(" \t\r\f", rest[0]) >= 0:
			at++
		default:
			kind, text := firstToken(rest)
			token := Token{Kind: kind, Text: text, Start: at, End: at + len(text), Line: line, Depth: depth}
			if token.Is("(", "[", "{") {
				depth++
			} else if token.Is(")", "]", "}") && depth > 0 {
				depth--
				token.Depth = depth
			}
			tokens = append(tokens, token)
			at, line = token.End, line+strings.Count(text, "\n")
		}
	}
	if tokens != nil {
		statements = append(statements, tokens)
	}
	return statements
}
