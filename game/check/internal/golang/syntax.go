// Reading names out of Go source, and editing it in place.

package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// An edit puts text in the place of a stretch of source.
type edit struct {
	from, to token.Pos
	text     string
}

func replace(node ast.Node, text string) edit { return edit{node.Pos(), node.End(), text} }
func insert(at token.Pos, text string) edit   { return edit{at, at, text} }

// apply returns a copy of source with the edits made. They must not overlap.
func apply(positions *token.FileSet, source []byte, edits []edit) []byte {
	source = slices.Clone(source)
	slices.SortFunc(edits, func(a, b edit) int { return int(b.from - a.from + b.to - a.to) })
	for _, e := range edits {
		file := positions.File(e.from)
		source = slices.Replace(source, file.Offset(e.from), file.Offset(e.to), []byte(e.text)...)
	}
	return source
}

// declared lists the names that a file declares at its top level. A method is Type.name.
func declared(file *ast.File) (names []string) {
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			names = append(names, fullName(d))
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				switch s := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, s.Name.Name)
				case *ast.ValueSpec:
					for _, name := range s.Names {
						names = append(names, name.Name)
					}
				}
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" || name == "init" })
}

func fullName(f *ast.FuncDecl) string {
	if f.Recv != nil {
		for receiver := range each[*ast.Field](f.Recv) {
			for name := range each[*ast.Ident](receiver.Type) {
				return name.Name + "." + f.Name.Name
			}
		}
	}
	return f.Name.Name
}

// each yields the nodes of one type in a tree, root included, in the order of the source.
func each[Node ast.Node](root ast.Node) func(yield func(Node) bool) {
	return func(yield func(Node) bool) {
		for node := range ast.Preorder(root) {
			if wanted, ok := node.(Node); ok && !yield(wanted) {
				return
			}
		}
	}
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}
