// Working out what a program's names stand for, with no other package's source at hand.

package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"strings"
)

// findTypes fills in s.types. Whatever comes from another package, but for a
// Turtle and its State, has no type; and errors are left to the compiler.
func (s *source) findTypes() {
	s.types = types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}
	packages := map[string][]*ast.File{}
	for _, f := range s.files {
		packages[f.folder] = append(packages[f.folder], f.syntax)
	}
	for _, files := range packages {
		config := types.Config{Importer: outlines{}, Error: func(error) {}}
		_, _ = config.Check("main", s.positions, files, &s.types)
	}
}

type outlines struct{}

func (outlines) Import(imported string) (*types.Package, error) {
	outline := types.NewPackage(imported, path.Base(strings.TrimSuffix(imported, "/v2")))
	if imported == turtlePath {
		state := types.NewField(token.NoPos, outline, "State", types.Typ[types.Int], false)
		name := types.NewTypeName(token.NoPos, outline, "Turtle", nil)
		types.NewNamed(name, types.NewStruct([]*types.Var{state}, nil), nil)
		outline.Scope().Insert(name)
	}
	outline.MarkComplete()
	return outline, nil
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
