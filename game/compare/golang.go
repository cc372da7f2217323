// Finding the functions in our own Go source, and the parts of it to colour.

package compare

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
	"sync"

	"turtlelife/game"
	"turtlelife/game/lightsout"
)

// goSnippets returns every function and type of the embedded Go.
// The compiler has read the same files, so they cannot fail to parse.
var goSnippets = sync.OnceValue(func() []snippet {
	var all []snippet
	for _, name := range []string{"starter.go", "solution.go", "prompt.go"} {
		source, err := game.Source.ReadFile(name)
		if err != nil {
			panic(err)
		}
		all = append(all, parseGo("game/"+name, string(source))...)
	}
	return append(all, parseGo("game/lightsout/lab.go", lightsout.Source)...)
})

// parseGo returns the functions and types in source, each with its comment.
func parseGo(name, source string) []snippet {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments)
	if err != nil {
		panic(err)
	}

	lines := splitLines(source)
	var found []snippet
	add := func(declared *ast.Ident, comment *ast.CommentGroup, whole ast.Node) {
		first, last := files.Position(whole.Pos()).Line, files.Position(whole.End()).Line
		if comment != nil {
			first = files.Position(comment.Pos()).Line
		}
		found = append(found, snippet{declared.Name, name, first, strings.Join(lines[first-1:last], "\n")})
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			add(d.Name, d.Doc, d)
		case *ast.GenDecl:
			if spec, isType := d.Specs[0].(*ast.TypeSpec); isType {
				add(spec.Name, d.Doc, d)
			}
		}
	}
	return found
}

// scanGo returns the style of each byte of code.
func scanGo(code string) []style {
	styles := make([]style, len(code))
	file := token.NewFileSet().AddFile("", -1, len(code))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(code), nil, scanner.ScanComments)
	for {
		position, kind, word := tokens.Scan()
		at := file.Offset(position)
		switch {
		case kind == token.EOF:
			return styles
		case kind == token.COMMENT:
			fill(styles[at:at+len(word)], comment)
		case kind == token.STRING || kind == token.CHAR:
			fill(styles[at:at+len(word)], quoted)
		case kind.IsKeyword() || word == "true" || word == "false" || word == "nil":
			fill(styles[at:at+len(word)], keyword)
		}
	}
}

// splitLines also takes the line ends that Git may give to our files on Windows.
func splitLines(source string) []string {
	return strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
}
