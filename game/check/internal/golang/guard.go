// The guard. Go has no hook on what a running program does, so this reads the source.

package golang

import (
	"go/ast"
	"slices"
	"strings"

	"turtlelife/game/check/internal/runner"
)

// guardedPackages can start programs, use the network, or get round this guard. So can those under them.
var guardedPackages = strings.Fields(`os/exec net syscall unsafe plugin C log/syslog crypto/tls go/build go/importer testing turtlelife/probe`)

var guardedNames = strings.Fields(`os.Create os.OpenFile os.WriteFile os.OpenRoot os.CopyFS os.Mkdir os.MkdirAll os.MkdirTemp os.CreateTemp
	os.Remove os.RemoveAll os.Rename os.Truncate os.Link os.Symlink os.Chmod os.Chown os.Lchown os.Chtimes
	os.StartProcess os.FindProcess os.Process io/ioutil.WriteFile io/ioutil.TempFile io/ioutil.TempDir turtlelife/turtle/safefile.Write`)

// guarded returns the first place where the program could reach outside its folder, and whether there is one.
func (s *source) guarded() (crash runner.Crash, found bool) {
	for _, f := range s.files {
		for node := range ast.Preorder(f.syntax) {
			switch n := node.(type) {
			case *ast.ImportSpec:
				imported := importPath(n)
				if slices.ContainsFunc(guardedPackages, func(p string) bool { return strings.HasPrefix(imported+"/", p+"/") }) {
					crash.Message = "it imports " + imported
				} else if n.Name != nil && n.Name.Name == "." && slices.ContainsFunc(guardedNames, func(name string) bool {
					return strings.HasPrefix(name, imported+".")
				}) {
					crash.Message = "it imports " + imported + " with a dot, which hides what it uses"
				}
			case *ast.SelectorExpr:
				if slices.Contains(guardedNames, s.imported(n)) {
					crash.Message = "it uses " + s.imported(n)
				}
			}
			if crash.Message != "" {
				s.place(&crash, f, s.line(node))
				return crash, true
			}
		}
	}
	return crash, false
}
