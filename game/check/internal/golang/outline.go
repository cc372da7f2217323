// What a program's source shows: its functions, and the slips that come from Python's habits.

package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"turtlelife/game/check/internal/script"
)

func (s *source) outline() (o script.Outline) {
	for _, f := range s.files {
		add := func(id string, node ast.Node, name string) {
			line := s.line(node.Pos())
			o.Slips = append(o.Slips, script.Slip{ID: id, File: s.nameOf(f), Line: line, Values: []string{name, strconv.Itoa(line)}})
		}
		for function := range each[*ast.FuncDecl](f.syntax) {
			o.Functions = append(o.Functions, script.Function{
				Name: function.Name.Name, File: s.nameOf(f), First: s.line(function.Pos()), Last: s.line(function.End()),
				Blank: function.Body != nil && !slices.ContainsFunc(function.Body.List, s.doesSomething),
			})
			for _, c := range s.copiesIn(function) {
				if change := s.lastChange(c.variable, function); change != nil && !s.isKept(c, change, function) {
					add(c.id, change, c.variable.Name())
				}
			}
		}
		ast.Inspect(f.syntax, func(node ast.Node) bool {
			if n, ok := node.(*ast.AssignStmt); ok && n.Tok == token.REM_ASSIGN && s.mayBeTheSize(n.Rhs[0]) {
				add("negative-remainder", n, "")
			}
			n, isSum := node.(*ast.BinaryExpr)
			if isSum && n.Op == token.REM && s.mayBeTheSize(n.Y) && !s.isMadePositive(n) {
				add("negative-remainder", n, "")
			}
			return !isSum || n.Op != token.REM // in (a%n + n) % n, the inner one is harmless
		})
	}
	return o
}

func (s *source) doesSomething(statement ast.Stmt) bool {
	returned, ok := statement.(*ast.ReturnStmt)
	return !ok || slices.ContainsFunc(returned.Results, func(e ast.Expr) bool { return s.constant(e) == "" })
}

func (s *source) mayBeTheSize(e ast.Expr) bool { return s.constant(e) == "" || s.constant(e) == "35" }

// isMadePositive reports whether the left side of a remainder has the right side, or a number, added to it.
func (s *source) isMadePositive(remainder *ast.BinaryExpr) bool {
	for sum := range each[*ast.BinaryExpr](remainder.X) {
		for _, term := range []ast.Expr{sum.X, sum.Y} {
			if sum.Op == token.ADD && (s.constant(term) != "" || types.ExprString(term) == types.ExprString(remainder.Y)) {
				return true
			}
		}
	}
	return false
}

// A copied is a variable that starts as a copy of something else. Python's names share one list or object.
type copied struct {
	variable types.Object
	id       string
	isLocal  bool // it may well be meant as a copy, to work in
}

func (s *source) copiesIn(function *ast.FuncDecl) (copies []copied) {
	for node := range ast.Preorder(function) {
		name, ok := node.(*ast.Ident)
		if v, defines := s.types.Defs[name].(*types.Var); ok && defines && isCopiedWhole(v.Type()) && (v.Kind() == types.ParamVar || v.Kind() == types.RecvVar) {
			copies = append(copies, copied{variable: v, id: "array-copy"})
		}
		if loop, ok := node.(*ast.RangeStmt); ok && s.defined(loop.Value) != nil {
			copies = append(copies, copied{variable: s.defined(loop.Value), id: "range-copy"})
		}
		if n, ok := node.(*ast.AssignStmt); ok && s.defined(n.Lhs[0]) != nil && isCopiedWhole(s.defined(n.Lhs[0]).Type()) {
			switch n.Rhs[0].(type) {
			case *ast.Ident, *ast.IndexExpr, *ast.SelectorExpr, *ast.StarExpr:
				copies = append(copies, copied{s.defined(n.Lhs[0]), "array-copy", true})
			}
		}
	}
	return copies
}

func (s *source) defined(e ast.Expr) types.Object {
	name, _ := e.(*ast.Ident)
	return s.types.Defs[name]
}

func isCopiedWhole(t types.Type) bool {
	if t == nil {
		return false
	}
	_, isArray := t.Underlying().(*types.Array)
	_, isStruct := t.Underlying().(*types.Struct)
	return isArray || isStruct
}

// isPartOf reports whether e is a variable, or lies within it with no pointer, slice or map on the way.
func (s *source) isPartOf(variable types.Object, e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return s.types.Uses[e] == variable
	case *ast.IndexExpr:
		return isCopiedWhole(s.types.TypeOf(e.X)) && s.isPartOf(variable, e.X)
	case *ast.SelectorExpr: // the field of an embedded pointer is not, as a cell's State may be of its turtle
		chosen := s.types.Selections[e]
		return chosen != nil && !chosen.Indirect() && s.isPartOf(variable, e.X)
	}
	return false
}

// lastChange returns the last place where a function stores into a variable, or calls a method that takes its address; or nil.
func (s *source) lastChange(variable types.Object, function *ast.FuncDecl) (last ast.Node) {
	for node := range ast.Preorder(function) {
		var targets []ast.Expr
		switch n := node.(type) {
		case *ast.AssignStmt:
			targets = n.Lhs
		case *ast.IncDecStmt:
			targets = []ast.Expr{n.X}
		case *ast.ExprStmt:
			for method := range each[*ast.SelectorExpr](n) {
				if f, ok := s.types.Uses[method.Sel].(*types.Func); ok && f.Signature().Recv() != nil && !isCopiedWhole(f.Signature().Recv().Type()) {
					targets = append(targets, method)
				}
			}
		}
		if slices.ContainsFunc(targets, func(target ast.Expr) bool { return s.isPartOf(variable, target) }) {
			last = node
		}
	}
	return last
}

// isKept reports whether a changed copy may be stored, returned or pointed to. A
// local one is also taken to be kept if it is so much as read after the change.
func (s *source) isKept(c copied, change ast.Node, function *ast.FuncDecl) (kept bool) {
	ast.PreorderStack(function, nil, func(node ast.Node, above []ast.Node) bool {
		name, ok := node.(*ast.Ident)
		after := node.Pos() >= change.End()
		kept = kept || ok && s.types.Uses[name] == c.variable && (after && c.isLocal || slices.ContainsFunc(above, func(outer ast.Node) bool {
			switch n := outer.(type) {
			case *ast.ReturnStmt, *ast.SendStmt, *ast.SliceExpr:
				return true
			case *ast.UnaryExpr:
				return n.Op == token.AND
			case *ast.AssignStmt:
				return after && n.Tok != token.DEFINE && node.Pos() > n.TokPos
			}
			return false
		}))
		return true
	})
	return kept
}
