// The guard. Go has no hook on what a running program does, so this reads the source.

package golang

import (
	"go/ast"
	"slices"
	"strings"

	"turtlelife/game/check/internal/player"
)

// guardedPackages can start programs, use the network, or get round this guard. So can those under them.
var guardedPackages = strings.Fields(`os/exec net syscall unsafe plugin C log/syslog crypto/tls go/build go/importer testing turtlelife/probe`)

var guardedNames = strings.Fields(`os.Create os.OpenFile os.WriteFile os.OpenRoot os.CopyFS os.Mkdir os.MkdirAll os.MkdirTemp os.CreateTemp
	os.Remove os.RemoveAll os.Rename os.Truncate os.Link os.Symlink os.Chmod os.Chown os.Lchown os.Chtimes
	os.StartProcess os.FindProcess os.Process io/ioutil.WriteFile io/ioutil.TempFile io/ioutil.TempDir`)

// guarded returns the first place where the program could reach outside its folder, and whether there is one.
func (s *source) guarded() (crash player.Crash, found bool) {
	for _, f := range s.files {
		for node := range ast.Preorder(f.syntax) {
			if cause := s.forbidden(node); cause.ID != "" {
				crash = s.place(f, s.line(node))
				crash.Cause = cause
				return crash, true
			}
		}
	}
	return crash, false
}

func (s *source) forbidden(node ast.Node) player.Cause {
	switch n := node.(type) {
	case *ast.ImportSpec:
		path := importPath(n)
		if slices.ContainsFunc(guardedPackages, func(p string) bool { return strings.HasPrefix(path+"/", p+"/") }) {
			return player.Cause{ID: "imports", Name: path}
		}
		if n.Name.String() == "." && slices.ContainsFunc(guardedNames, func(name string) bool { return strings.HasPrefix(name, path+".") }) {
			return player.Cause{ID: "imports-with-dot", Name: path}
		}
	case *ast.SelectorExpr:
		if slices.Contains(guardedNames, s.imported(n)) {
			return player.Cause{ID: "uses", Name: s.imported(n)}
		}
	}
	return player.Cause{}
}
