// Finding the functions in a Python file. This needs no Python, and goes by
// indentation alone, so it works on a draft that Python would refuse.

package compare

import (
	"regexp"
	"strings"
	"unicode"
)

type pythonFile struct {
	name          string
	lines         []pythonLine
	functions     []function // in the order of the file, nested ones and methods included
	importsTurtle bool
}

// A function is lines[first:end] of its file, and has its def on lines[def].
type function struct {
	name            string
	first, def, end int
}

var turtleImport = regexp.MustCompile(`^\s*(?:from\s+turtle\b|import\s[^#"]*\bturtle\b)`)

func parsePython(name, source string) pythonFile {
	file := pythonFile{name: name, lines: pythonLines(source)}
	for n, line := range file.lines {
		if line.kind != statementLine {
			continue
		}
		if match := defLine.FindStringSubmatch(line.text); match != nil {
			file.functions = append(file.functions, function{match[1], file.firstOf(n), n, file.endOf(n)})
		}
		file.importsTurtle = file.importsTurtle || turtleImport.MatchString(line.text)
	}
	return file
}

// firstOf returns where a function starts, with the decorators and comments right above its def.
func (f pythonFile) firstOf(def int) int {
	first := def
	for n := def - 1; n >= 0; n-- {
		line := f.lines[n]
		if line.kind == joinedLine {
			continue // it may be the rest of a decorator
		}
		isDecorator := line.kind == statementLine && strings.HasPrefix(strings.TrimSpace(line.text), "@")
		if line.indent != f.lines[def].indent || !isDecorator && line.kind != commentLine {
			break
		}
		first = n
	}
	return first
}

// endOf returns the line after a function's last. A comment in the margin does
// not end the function, and an indented one at the end, such as "your code
// here", belongs to it.
func (f pythonFile) endOf(def int) int {
	end := def + 1
	for n := end; n < len(f.lines); n++ {
		line := f.lines[n]
		switch {
		case line.kind == joinedLine || line.kind != blankLine && line.indent > f.lines[def].indent:
			end = n + 1
		case line.kind == statementLine:
			return end
		}
	}
	return end
}

// find returns every function that has one of these names. A draft may define one twice.
func (f pythonFile) find(names ...string) []snippet {
	var found []snippet
	for _, name := range names {
		if name == topLevel {
			found = append(found, f.topLevel()...)
			continue
		}
		matches := sameNameAs(name)
		found = append(found, f.outermost(func(fn function) bool { return matches(fn.name) })...)
	}
	return found
}

// outermost returns the wanted functions, leaving out any that lies inside another of them.
func (f pythonFile) outermost(wanted func(function) bool) []snippet {
	var found []snippet
	end := 0
	for _, fn := range f.functions {
		if fn.def >= end && wanted(fn) {
			found = append(found, f.cut(fn))
			end = fn.end
		}
	}
	return found
}

// cut returns a function's text, moved left until its def is at the margin.
func (f pythonFile) cut(fn function) snippet {
	def := f.lines[fn.def].text
	margin := strings.TrimSuffix(def, strings.TrimLeftFunc(def, unicode.IsSpace))
	var lines []string
	for _, line := range f.lines[fn.first:fn.end] {
		lines = append(lines, strings.TrimPrefix(line.text, margin))
	}
	return snippet{fn.name, f.name, fn.first + 1, strings.TrimRight(strings.Join(lines, "\n"), "\n")}
}

// topLevel returns all that is outside the functions as one snippet, or none
// if there is nothing. One empty line stands wherever something is left out.
func (f pythonFile) topLevel() []snippet {
	var lines []string
	first, gap, functions := 0, false, f.functions
	for n, line := range f.lines {
		for len(functions) > 0 && functions[0].end <= n {
			functions = functions[1:]
		}
		if line.kind == blankLine || len(functions) > 0 && functions[0].first <= n {
			gap = true
			continue
		}
		if lines == nil {
			first = n
		} else if gap {
			lines = append(lines, "")
		}
		lines, gap = append(lines, line.text), false
	}
	if lines == nil {
		return nil
	}
	return []snippet{{topLevel, f.name, first + 1, strings.Join(lines, "\n")}}
}
