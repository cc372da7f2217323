// Finding a change that is made to a copy, and lost. Python's names share one
// list or object, where Go copies a whole array or struct.

package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
)

// lostChange returns the slip of the first such change, or "" if there is none.
func (s *source) lostChange() (id, hint string) {
	for _, f := range s.files {
		for function := range each[*ast.FuncDecl](f.syntax) {
			for _, c := range s.copiesIn(function) {
				change := s.lastChange(c.variable, function)
				if change == nil || s.isKept(c, change, function) {
					continue
				}
				where := fmt.Sprintf("line %d", s.line(change))
				if len(s.files) > 1 {
					where += " of " + f.name
				}
				return c.id, fmt.Sprintf("The change to %s on %s is lost. "+c.why, c.variable.Name(), where)
			}
		}
	}
	return "", ""
}

// A copied is a variable that starts as a copy of something else.
type copied struct {
	variable types.Object
	id, why  string
	isLocal  bool // it may well be meant as a copy, to work in
}

func (s *source) copiesIn(function *ast.FuncDecl) (copies []copied) {
	const instead = "In Python two names share one list or object, but Go copies a whole array or struct. "
	add := func(name ast.Expr, c copied) {
		if name, ok := name.(*ast.Ident); ok && s.types.Defs[name] != nil && name.Name != "_" {
			if c.variable = s.types.Defs[name]; c.id == rangeCopy || isCopiedWhole(c.variable.Type()) {
				copies = append(copies, c)
			}
		}
	}
	for node := range ast.Preorder(function) {
		switch n := node.(type) {
		case *ast.RangeStmt:
			add(n.Value, copied{id: rangeCopy, why: "It is a range variable, which in Go holds a copy of the item, " +
				"even of a whole array or struct. Change the item itself, by its index."})
		case *ast.Field:
			for _, name := range n.Names {
				if v, ok := s.types.Defs[name].(*types.Var); ok && (v.Kind() == types.ParamVar || v.Kind() == types.RecvVar) {
					add(name, copied{id: arrayCopy, why: instead + "This function has its own copy: return it, or take a pointer."})
				}
			}
		case *ast.AssignStmt:
			for i, value := range n.Rhs {
				switch ast.Unparen(value).(type) {
				case *ast.Ident, *ast.IndexExpr, *ast.SelectorExpr, *ast.StarExpr:
					add(n.Lhs[min(i, len(n.Lhs)-1)], copied{id: arrayCopy, isLocal: true, why: instead + "Store the copy back, or change the original."})
				}
			}
		}
	}
	return copies
}

func isCopiedWhole(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Array, *types.Struct:
		return true
	}
	return false
}

// isPartOf reports whether e is a variable, or lies within it with no pointer, slice or map on the way.
func (s *source) isPartOf(variable types.Object, e ast.Expr) bool {
	var whole ast.Expr
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return s.types.Uses[e] == variable
	case *ast.IndexExpr:
		whole = e.X
	case *ast.SelectorExpr:
		// A field may be that of an embedded pointer, as a cell's State is of its turtle.
		if t := s.types.TypeOf(e.X); t != nil {
			if field, _, indirect := types.LookupFieldOrMethod(t, true, variable.Pkg(), e.Sel.Name); field == nil || indirect {
				return false
			}
		}
		whole = e.X
	}
	return whole != nil && s.types.TypeOf(whole) != nil && isCopiedWhole(s.types.TypeOf(whole)) && s.isPartOf(variable, whole)
}

// lastChange returns the last place where a function stores into a variable, or nil.
func (s *source) lastChange(variable types.Object, function *ast.FuncDecl) (last ast.Node) {
	for node := range ast.Preorder(function) {
		var targets []ast.Expr
		switch n := node.(type) {
		case *ast.AssignStmt:
			targets = n.Lhs
		case *ast.IncDecStmt:
			targets = []ast.Expr{n.X}
		case *ast.CallExpr: // a method that takes a pointer gets the copy's
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && s.changesReceiver(method) {
				if t := s.types.TypeOf(method.X); t != nil && isCopiedWhole(t) {
					targets = []ast.Expr{method.X}
				}
			}
		}
		for _, target := range targets {
			if s.isPartOf(variable, target) {
				last = node
			}
		}
	}
	return last
}

func (s *source) changesReceiver(method *ast.SelectorExpr) bool {
	for _, f := range s.files {
		for function := range each[*ast.FuncDecl](f.syntax) {
			if function.Recv == nil || s.named(function.Name) != s.named(method) {
				continue
			}
			for assignment := range each[*ast.AssignStmt](function) {
				field, ok := assignment.Lhs[0].(*ast.SelectorExpr)
				if !ok {
					continue
				}
				if receiver, ok := s.named(field.X).(*types.Var); ok && receiver.Kind() == types.RecvVar {
					if pointer, ok := receiver.Type().(*types.Pointer); ok {
						found, _, indirect := types.LookupFieldOrMethod(pointer.Elem(), true, receiver.Pkg(), field.Sel.Name)
						return found != nil && !indirect
					}
				}
			}
		}
	}
	return false
}

// isKept reports whether a changed copy may be stored, returned or pointed to. A
// local one is also taken to be kept if it is so much as read after the change.
func (s *source) isKept(c copied, change ast.Node, function *ast.FuncDecl) bool {
	mentions := func(node ast.Node) bool {
		for name := range each[*ast.Ident](node) {
			if s.types.Uses[name] == c.variable {
				return true
			}
		}
		return false
	}
	for node := range ast.Preorder(function) {
		kept, after := false, node.Pos() >= change.End()
		switch n := node.(type) {
		case *ast.ReturnStmt, *ast.SendStmt:
			kept = mentions(n)
		case *ast.UnaryExpr:
			kept = n.Op == token.AND && mentions(n)
		case *ast.SliceExpr:
			kept = mentions(n.X)
		case *ast.AssignStmt:
			for _, value := range n.Rhs {
				kept = kept || after && n.Tok != token.DEFINE && mentions(value)
			}
		case *ast.Ident:
			kept = c.isLocal && after && mentions(n)
		}
		if kept {
			return true
		}
	}
	return false
}
