// Finding the functions in our own Go source.

package listing

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
)

// ParseGo returns the declarations in source, each with its comment. A group goes by its first name.
// It is for our own Go, which the compiler has read, and panics at a syntax error.
func ParseGo(name, source string) []Snippet {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments)
	if err != nil {
		panic(err)
	}

	lines := splitLines(source)
	var found []Snippet
	add := func(declared *ast.Ident, comment *ast.CommentGroup, whole ast.Node) {
		first, last := files.Position(whole.Pos()).Line, files.Position(whole.End()).Line
		if comment != nil {
			first = files.Position(comment.Pos()).Line
		}
		found = append(found, Snippet{declared.Name, name, numbersFrom(first, last), strings.Join(lines[first-1:last], "\n")})
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			add(d.Name, d.Doc, d)
		case *ast.GenDecl:
			switch spec := d.Specs[0].(type) {
			case *ast.TypeSpec:
				add(spec.Name, d.Doc, d)
			case *ast.ValueSpec:
				add(spec.Names[0], d.Doc, d)
			}
		}
	}
	return found
}

// splitLines also takes the line ends that Git may give to our files on Windows.
func splitLines(source string) []string {
	return strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
}
