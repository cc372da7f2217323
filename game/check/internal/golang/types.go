// Working out what a program's names stand for, with no other package's source at hand.

package golang

import (
	"go/ast"
	"go/types"
	"path"
	"strings"
)

// turtleOutline is as much of package turtle as it takes to know the starter's cells.
const turtleOutline = `package turtle; type Turtle struct{ State int }; type Screen struct{}; func (*Screen) NewTurtle() *Turtle`

// findTypes fills in s.types. Whatever comes from another package, but for
// turtle's outline, has no type; and errors are left to the compiler.
func (s *source) findTypes() {
	s.types = types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	packages := map[string][]*ast.File{}
	for _, f := range s.files {
		packages[f.folder] = append(packages[f.folder], f.syntax)
	}
	for _, files := range packages {
		config := types.Config{Importer: s, Error: func(error) {}}
		_, _ = config.Check("main", s.positions, files, &s.types)
	}
}

// Import makes a source a [types.Importer].
func (s *source) Import(imported string) (*types.Package, error) {
	if imported == turtlePath {
		return new(types.Config).Check(imported, s.positions, []*ast.File{s.parse("", "", turtleOutline).syntax}, nil)
	}
	empty := types.NewPackage(imported, path.Base(strings.TrimSuffix(imported, "/v2")))
	empty.MarkComplete()
	return empty, nil
}

// imported returns what an expression such as time.Sleep means, whatever the
// file calls that package; or "" if it is no name from a package.
func (s *source) imported(selector *ast.SelectorExpr) string {
	if name, ok := selector.X.(*ast.Ident); ok {
		if from, ok := s.types.Uses[name].(*types.PkgName); ok {
			return from.Imported().Path() + "." + selector.Sel.Name
		}
	}
	return ""
}

// constant returns an expression's value, or "" if it is no constant.
func (s *source) constant(e ast.Expr) string {
	if value := s.types.Types[e].Value; value != nil {
		return value.String()
	}
	return ""
}
