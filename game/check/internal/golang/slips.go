// The slips that come from Python's habits. Each is named only if both the
// program's behaviour and its source point to it.

package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"turtlelife/game"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/internal/grid"
	"turtlelife/turtle/spell"
)

// The ids of Go's own slips. negative-index is Python's too, where it is no crash.
const (
	negativeIndex     = "negative-index"
	negativeRemainder = "negative-remainder"
	rangeCopy         = "range-copy"
	arrayCopy         = "array-copy"
)

const remainderHint = "In Python -1 % 35 is 34, but in Go it is -1: a remainder has the sign of the number on its left. " +
	"Make sure that the number is not negative before you take its remainder."

// belowZero matches any negative index: in a flat grid, row -1 is an index such as -36.
var belowZero = regexp.MustCompile(`^index out of range \[-\d+\]`)

// explainPanic adds a hint to the panics that beginners meet.
func (s *source) explainPanic(crash *runner.Crash, f *file, line, boundary int) {
	negative := belowZero.MatchString(crash.Message)
	id, lost := s.lostChange()
	neverFilled := strings.Contains(crash.Message, "is nil") || strings.Contains(crash.Message, "nil pointer") ||
		strings.HasSuffix(crash.Message, "with length 0")
	switch {
	case neverFilled && id != "":
		crash.Mistake, crash.Hint = id, lost
	case negative && boundary == game.Periodic && s.indexesByRemainder(f, line):
		crash.Mistake, crash.Hint = negativeRemainder, remainderHint
	case negative:
		crash.Mistake, crash.Hint = negativeIndex, "In Python an index of -1 means the last item, but in Go it is a panic. "+
			"Look at what happens in row 0 and column 0, where a neighbour lies outside the grid."
	case strings.HasSuffix(crash.Message, "with length 0"):
		crash.Hint = "The slice is empty. Give it a length with make, or add to it with append; each row of a grid needs its own."
	case strings.HasSuffix(crash.Message, "[35] with length 35"):
		crash.Hint = "There are 35 rows and columns, so the last index is 34. Look at what happens in row 34 and column 34."
	case strings.Contains(crash.Message, "nil pointer"):
		crash.Hint = "Something on this line is nil, as a turtle is until it gets a value from wn.NewTurtle(). " +
			"Look for := where you meant =, which makes a new variable and leaves the old one empty."
	case strings.Contains(crash.Message, "nil map"):
		crash.Hint = "A map must come from make before anything is stored in it."
	}
}

// explainCompileError adds a hint where the compiler's words assume that the reader knows Go.
func (s *source) explainCompileError(crash *runner.Crash, f *file) {
	unknown, isUnknown := strings.CutPrefix(crash.Message, "undefined: ")
	unused, isUnused := strings.CutPrefix(crash.Message, "declared and not used: ")
	switch {
	case strings.Contains(crash.Message, "index -1") && strings.Contains(crash.Message, "must not be negative"):
		crash.Mistake, crash.Hint = negativeIndex, "In Python an index of -1 means the last item, but Go has no negative indexes."
	case isUnused:
		if id, hint := s.lostChange(); id == rangeCopy && strings.HasPrefix(hint, "The change to "+unused+" ") {
			crash.Mistake, crash.Hint = id, hint
		} else {
			crash.Hint = "Go refuses a variable that is never read. Use it or delete it, and look for := where you meant =."
		}
	case isUnknown && !strings.Contains(unknown, "."):
		var names []string
		for name := range each[*ast.Ident](f.syntax) {
			if s.types.ObjectOf(name) != nil && name.Name != unknown {
				names = append(names, name.Name)
			}
		}
		if nearest, isClose := spell.Nearest(unknown, append(names, "true", "false", "nil")); isClose && len(unknown) > 3 {
			crash.Hint = "Did you mean " + nearest + "?"
		} else {
			crash.Hint = "A new variable needs :=, and is known only until the } that closes its block."
		}
	}
}

// indexesByRemainder reports whether an index on a line comes from a % whose left side may be negative.
func (s *source) indexesByRemainder(f *file, line int) bool {
	for indexing := range each[*ast.IndexExpr](f.syntax) {
		if s.spans(indexing.Index, line) && s.fromRemainder(indexing.Index, map[types.Object]bool{}) {
			return true
		}
	}
	return false
}

// fromRemainder follows a value back through the variables, parameters and functions that it comes from.
func (s *source) fromRemainder(value ast.Node, seen map[types.Object]bool) bool {
	for node := range ast.Preorder(value) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			if n.Op == token.REM {
				return s.mayBeNegative(n.X, n.Y)
			}
		case *ast.AssignStmt:
			if n.Tok == token.REM_ASSIGN {
				return true
			}
		case *ast.Ident:
			if object := s.types.Uses[n]; object != nil && !seen[object] {
				seen[object] = true
				for _, origin := range s.origins(object) {
					if s.fromRemainder(origin, seen) {
						return true
					}
				}
			}
		}
	}
	return false
}

// mayBeNegative reports whether the left side of a remainder lacks the usual cure, of adding the right side.
func (s *source) mayBeNegative(left, right ast.Expr) bool {
	for sum := range each[*ast.BinaryExpr](left) {
		for _, term := range []ast.Expr{sum.X, sum.Y} {
			if sum.Op == token.ADD && types.ExprString(term) == types.ExprString(right) {
				return false
			}
		}
	}
	return true
}

// origins returns what is assigned to a variable, passed for a parameter, or returned by a function.
func (s *source) origins(object types.Object) (found []ast.Node) {
	for _, f := range s.files {
		for node := range ast.Preorder(f.syntax) {
			switch n := node.(type) {
			case *ast.AssignStmt:
				for i, target := range n.Lhs {
					if s.named(target) == object && n.Tok == token.REM_ASSIGN {
						found = append(found, n)
					} else if s.named(target) == object {
						found = append(found, n.Rhs[min(i, len(n.Rhs)-1)])
					}
				}
			case *ast.ValueSpec:
				for i, name := range n.Names {
					if s.named(name) == object && len(n.Values) > 0 {
						found = append(found, n.Values[min(i, len(n.Values)-1)])
					}
				}
			case *ast.RangeStmt:
				if s.named(n.Value) == object {
					found = append(found, n.X)
				}
			case *ast.CallExpr:
				if called, ok := s.named(n.Fun).(*types.Func); ok {
					for i := range min(len(n.Args), called.Signature().Params().Len()) {
						if called.Signature().Params().At(i) == object {
							found = append(found, n.Args[i])
						}
					}
				}
			case *ast.FuncDecl:
				if s.named(n.Name) == object {
					for returned := range each[*ast.ReturnStmt](n) {
						found = append(found, returned)
					}
				}
			}
		}
	}
	return found
}

// named returns what a name, or the name after a dot, stands for; or nil.
func (s *source) named(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return s.types.ObjectOf(e)
	case *ast.SelectorExpr:
		return s.types.ObjectOf(e.Sel)
	}
	return nil
}

// hasSignedRemainder reports whether the program takes a remainder of a sum or difference, with no cure.
func (s *source) hasSignedRemainder() bool {
	for _, f := range s.files {
		for e := range each[*ast.BinaryExpr](f.syntax) {
			divisor := s.types.Types[e.Y].Value
			if e.Op == token.REM && (divisor == nil || divisor.String() == fmt.Sprint(grid.Size)) && s.mayBeNegative(e.X, e.Y) {
				return true
			}
		}
	}
	return false
}
