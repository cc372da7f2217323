// Go's part of the guard. Go has no hook on what a running program does, so this reads the source.

package golang

import (
	"go/ast"
	"slices"
	"strings"

	"turtlelife/game/check/internal/script"
)

// harmless are the packages of Go's that cannot reach outside a program, and those under them.
var harmless = strings.Fields(`bufio bytes cmp compress container context crypto/rand embed encoding errors flag fmt hash image io/fs iter
	maps math os/signal reflect regexp slices sort strconv strings sync text/tabwriter time unicode turtlelife/turtle`)

// mixed has the other packages that a program may import, with the beginnings of their harmless names.
var mixed = map[string]string{
	"io": "", "log": "", "path": "", "runtime": "", "syscall": "SIG Signal",
	"os":            "Args Std Exit Getenv LookupEnv Getwd Getpid TempDir User Is Err O_ Mode File DirEntry Path Interrupt Kill Signal DevNull Executable",
	"io/ioutil":     "ReadAll Discard NopCloser",
	"path/filepath": "Abs Base Clean Dir Ext Join Rel Split Is From To Separator Skip",
}

// takePaths has the functions whose first so many arguments are paths, which the driver looks at as the program runs.
var takePaths = map[string]int{
	"os.Open": 1, "os.OpenFile": 1, "os.Create": 1, "os.ReadFile": 1, "os.WriteFile": 1, "os.ReadDir": 1, "os.Stat": 1,
	"os.Mkdir": 1, "os.MkdirAll": 1, "os.MkdirTemp": 1, "os.CreateTemp": 1, "os.Remove": 1, "os.RemoveAll": 1, "os.Rename": 2,
	"io/ioutil.ReadFile": 1, "io/ioutil.WriteFile": 1,
}

// pathsIn returns the arguments of a call that are paths.
func (s *source) pathsIn(node ast.Node) []ast.Expr {
	if call, ok := node.(*ast.CallExpr); ok {
		if name, ok := call.Fun.(*ast.SelectorExpr); ok && len(call.Args) >= takePaths[s.imported(name)] {
			return call.Args[:takePaths[s.imported(name)]]
		}
	}
	return nil
}

// guard returns a Refusal for the first place where the program could reach outside its folder unseen.
func (s *source) guard() (refusal error) {
	for _, f := range s.files {
		ast.PreorderStack(f.syntax, nil, func(node ast.Node, above []ast.Node) bool {
			if name := s.forbidden(node, above); name != "" && refusal == nil {
				crash := s.place(f, s.line(node.Pos()))
				crash.Cause = script.Slip{ID: "uses", Values: []string{name}}
				refusal = &Refusal{script.Ending{End: script.Guarded, Crash: crash}}
			}
			return true
		})
	}
	return refusal
}

func (s *source) forbidden(node ast.Node, above []ast.Node) string {
	switch n := node.(type) {
	case *ast.ImportSpec:
		path := importPath(n)
		names, isMixed := mixed[path]
		isHarmless := slices.ContainsFunc(harmless, func(p string) bool { return strings.HasPrefix(path+"/", p+"/") })
		if !isHarmless && (!isMixed || names != "" && n.Name.String() == ".") && s.isGos(path) {
			return path
		}
	case *ast.SelectorExpr:
		path, name, _ := strings.Cut(s.imported(n), ".")
		call, _ := above[len(above)-1].(*ast.CallExpr)
		isWatched := call != nil && call.Fun == node && len(s.pathsIn(call)) > 0
		if names := strings.Fields(mixed[path]); len(names) > 0 && !isWatched &&
			!slices.ContainsFunc(names, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return s.imported(n)
		}
	}
	return ""
}

// isGos reports whether an import may be of a package that the build has, and that is not the program's own.
// Any other is left for the compiler to complain of.
func (s *source) isGos(path string) bool {
	_, own := s.ownPackage(path)
	first, _, _ := strings.Cut(path, "/")
	return !own && (strings.HasPrefix(path, driverPath) || slices.Contains(strings.Fields(`C archive cmd crypto database debug expvar go html
		index internal io log mime net os path plugin runtime structs syscall testing text unique unsafe vendor weak`), first))
}
