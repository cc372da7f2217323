//go:build full

package golang_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A slip is one small edit of a program's source.
type slip struct {
	from, to int
	now      string
}

var otherOperators = map[token.Token][]string{
	token.LSS: {"<=", ">"}, token.LEQ: {"<"}, token.GTR: {">=", "<"}, token.GEQ: {">"}, token.EQL: {"!=", ">="}, token.NEQ: {"=="},
	token.ADD: {"-"}, token.SUB: {"+"}, token.REM: {"/"}, token.LAND: {"||"}, token.LOR: {"&&"},
	token.ASSIGN: {":="}, token.ADD_ASSIGN: {"=", "-="},
}

var otherWords = map[string]string{
	"i": "j", "j": "i", "di": "dj", "dj": "di", "r": "c", "c": "r", "row": "column", "column": "row", "col": "row", "x": "y", "y": "x",
	"true": "false", "false": "true", "continue": "break", `"gray0"`: `"gray90"`, `"gray90"`: `"gray0"`, `"Return"`: `"Enter"`,
}

// The real window is read at the handout's places, and no program is judged on its words.
var leftAlone = regexp.MustCompile(`Setup|Title|Goto|Teleport|ShapeSize|Shape\(|PenUp|Tracer|340|pen\.|Banner|Print|Sleep|Tick\(|Exit`)

// slipsOf lists every slip that can be made in a file.
func slipsOf(t *testing.T, source string) (slips []slip) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(source, "\n")
	add := func(from, to token.Pos, others ...string) {
		for _, now := range others {
			if at := positions.Position(from); !leftAlone.MatchString(lines[at.Line-1]) {
				slips = append(slips, slip{at.Offset, positions.Position(to).Offset, now})
			}
		}
	}
	operator := func(at token.Pos, op token.Token) { add(at, at+token.Pos(len(op.String())), otherOperators[op]...) }
	for node := range ast.Preorder(file) {
		word := source[positions.Position(node.Pos()).Offset:positions.Position(node.End()).Offset]
		if other, ok := otherWords[word]; ok {
			add(node.Pos(), node.End(), other)
		}
		switch n := node.(type) {
		case *ast.BasicLit:
			if number, err := strconv.Atoi(n.Value); err == nil {
				add(n.Pos(), n.End(), fmt.Sprint(number+1), fmt.Sprintf("(%d)", number-1))
			}
		case *ast.BinaryExpr:
			operator(n.OpPos, n.Op)
			add(n.X.End(), n.End(), "") // its right side forgotten
		case *ast.UnaryExpr:
			add(n.Pos(), n.X.Pos(), "") // no !, - or &
		case *ast.AssignStmt:
			operator(n.TokPos, n.Tok)
		case *ast.BlockStmt:
			for _, statement := range n.List {
				if _, calls := statement.(*ast.ExprStmt); calls {
					add(statement.Pos(), statement.End(), "")
				} else if assignment, ok := statement.(*ast.AssignStmt); ok && assignment.Tok != token.DEFINE {
					add(statement.Pos(), statement.End(), "")
				}
			}
		}
	}
	return slips
}

func (s slip) apply(source string) string { return source[:s.from] + s.now + source[s.to:] }

func (s slip) describe(source string) string {
	line := strings.Count(source[:s.from], "\n")
	return fmt.Sprintf("line %d, %q for %q: %s", line+1, s.now, source[s.from:s.to], strings.TrimSpace(strings.Split(source, "\n")[line]))
}
