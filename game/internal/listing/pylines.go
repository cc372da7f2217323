// Working out which lines of a Python file start a statement.

package listing

import (
	"strings"
	"unicode"
)

type lineKind int

const (
	blankLine     lineKind = iota
	commentLine            // nothing but a comment
	statementLine          // the first line of a statement
	joinedLine             // a later one: in brackets, in a string or after a backslash
)

type pythonLine struct {
	text   string
	kind   lineKind
	indent int
}

// pythonLines splits source into lines, and gives each its kind.
func pythonLines(source string) []pythonLine {
	texts := splitLines(source)
	reach := statementReach(texts)
	lines := make([]pythonLine, len(texts))
	joinedUntil := -1
	for n, text := range texts {
		lines[n] = pythonLine{text: text, kind: statementLine, indent: indentOf(text)}
		switch code := strings.TrimSpace(text); {
		case n <= joinedUntil:
			lines[n].kind = joinedLine
		case code == "":
			lines[n].kind = blankLine
		case code[0] == '#':
			lines[n].kind = commentLine
		}
		joinedUntil = max(joinedUntil, reach[n])
	}
	return lines
}

// statementReach returns, for each line, the last line that something on it
// runs on to. A bracket that is never closed runs on to nothing, so that the
// slip spoils only its own line.
func statementReach(lines []string) []int {
	styles := ScanPython(strings.Join(lines, "\n") + "\n")
	reach := make([]int, len(lines))
	var open []int // the line of each bracket that is still open
	for n, line := range lines {
		if defLine.MatchString(line) && styles[0] != Quoted {
			open = nil
		}
		for at := range len(line) {
			switch {
			case styles[at] != Plain:
			case strings.IndexByte("([{", line[at]) >= 0:
				open = append(open, n)
			case strings.IndexByte(")]}", line[at]) >= 0 && len(open) > 0:
				reach[open[len(open)-1]] = n
				open = open[:len(open)-1]
			}
		}
		inString := styles[len(line)] == Quoted
		if inString || strings.HasSuffix(line, `\`) && styles[len(line)-1] == Plain {
			reach[n] = n + 1
		}
		styles = styles[len(line)+1:]
	}
	return reach
}

// indentOf measures a line's indentation. As in Python, a tab goes on to a
// multiple of 8. The odd spaces of code pasted from a web page count too.
func indentOf(line string) int {
	indent := 0
	for _, r := range line {
		switch {
		case r == '\t':
			indent += 8 - indent%8
		case r == '\f':
			indent = 0
		case unicode.IsSpace(r):
			indent++
		default:
			return indent
		}
	}
	return indent
}
