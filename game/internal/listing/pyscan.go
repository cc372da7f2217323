// Telling Python's strings, comments and keywords from the rest of its text.

package listing

import (
	"regexp"
	"slices"
	"strings"
)

var pythonKeywords = strings.Fields(`False None True and as assert async await break class
	continue def del elif else except finally for from global if import in is lambda
	nonlocal not or pass raise return try while with yield`)

// defLine matches the start of a function, and captures its name.
var defLine = regexp.MustCompile(`^[\t\f\pZ]*(?:async[\t\pZ]+)?def[\t\pZ]+([\pL\pM\pN_]+)`)

// ScanPython returns the style of each byte of code, which may have syntax errors.
func ScanPython(code string) []Style {
	styles, allClosed := scanPythonOnce(code, false)
	if !allClosed {
		// One forgotten """ turns the rest of the file inside out.
		styles, _ = scanPythonOnce(code, true)
	}
	return styles
}

// scanPythonOnce also reports whether the last triple-quoted string was closed.
// With stopAtDef, no string runs on into a line that starts a function.
func scanPythonOnce(code string, stopAtDef bool) (styles []Style, allClosed bool) {
	styles, allClosed = make([]Style, len(code)), true
	for at := 0; at < len(code); {
		rest, length := code[at:], 1
		switch {
		case rest[0] == '#':
			line, _, _ := strings.Cut(rest, "\n")
			length = len(line)
			fill(styles[at:at+length], Comment)
		case rest[0] == '"' || rest[0] == '\'':
			length, allClosed = stringLength(rest, stopAtDef)
			fill(styles[at:at+length], Quoted)
		case isWordByte(rest[0]):
			for length < len(rest) && isWordByte(rest[length]) {
				length++
			}
			if slices.Contains(pythonKeywords, rest[:length]) {
				fill(styles[at:at+length], Keyword)
			}
		}
		at += length
	}
	return styles, allClosed
}

// stringLength measures the string that code starts with. An ordinary string
// ends with its line at the latest, so only a triple-quoted one can be left open.
func stringLength(code string, stopAtDef bool) (length int, closed bool) {
	quote := code[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(code, triple) {
		quote = triple
	}
	for at := len(quote); at < len(code); at++ {
		switch {
		case code[at] == '\\':
			at++ // even in a raw string, the next character cannot end it
		case strings.HasPrefix(code[at:], quote):
			return at + len(quote), true
		case code[at] == '\n' && (len(quote) == 1 || stopAtDef && defLine.MatchString(code[at+1:])):
			return at, true
		}
	}
	return len(code), len(quote) == 1
}

func isWordByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}
