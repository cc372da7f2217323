// The module that programs are built in: our own turtle, with hooks and without a window.

package golang

import (
	"bytes"
	"embed"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/internal/source/gomodule"
)

//go:embed probe/*.go hooks
var additions embed.FS

const (
	turtlePath = "turtlelife/turtle"
	probePath  = "turtlelife/probe"
)

// kept matches the files of turtle that run with no window and no pixels.
// None imports another module.
var kept = []string{
	"turtle/*.go", "turtle/internal/tkcolor/*.go", "turtle/internal/window/*.go",
	"turtle/internal/canvas/item.go", "turtle/internal/canvas/view.go", "turtle/internal/canvas/geometry.go",
}

// hookedModule returns the module's files by slash path. Callers must not change them.
var hookedModule = sync.OnceValues(func() (map[string][]byte, error) {
	ours := gomodule.Files()
	files := map[string][]byte{"go.mod": []byte("module turtlelife\n" + goLine.FindString(string(ours["go.mod"])) + "\n")}
	for name, text := range ours {
		if slices.ContainsFunc(kept, func(pattern string) bool { ok, _ := path.Match(pattern, name); return ok }) {
			files[name] = text
		}
	}
	for _, name := range []string{"open.go", "nearest.go", "save.go"} { // they import other modules, and the hooks replace them
		delete(files, "turtle/"+name)
	}
	probe, _ := fs.Glob(additions, "probe/*.go")
	for _, name := range probe {
		text, _ := additions.ReadFile(name)
		files[name] = bytes.Replace(text, []byte(reflect.TypeFor[event.Event]().PkgPath()), []byte(probePath+"/event"), 1)
	}
	files["probe/event/event.go"] = event.Source
	for from, folder := range map[string]string{"hooks/turtle/hooks.go": "turtle", "hooks/canvas/hooks.go": "turtle/internal/canvas"} {
		hooks, _ := additions.ReadFile(from)
		if err := addHooks(files, folder, hooks); err != nil {
			return nil, err
		}
	}
	return files, nil
})

// addHooks adds a file to a package. A function that it declares again is renamed, from name to plainName.
func addHooks(files map[string][]byte, folder string, hooks []byte) error {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, "hooks.go", hooks, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	replaced := declared(parsed)
	for _, name := range slices.Collect(maps.Keys(files)) {
		if path.Dir(name) != folder {
			continue
		}
		if parsed, err = parser.ParseFile(positions, name, files[name], parser.SkipObjectResolution); err != nil {
			return err
		}
		var edits []edit
		for f := range each[*ast.FuncDecl](parsed) {
			if slices.Contains(replaced, fullName(f)) {
				edits = append(edits, edit{f.Name, "plain" + strings.ToUpper(f.Name.Name[:1]) + f.Name.Name[1:]})
			}
		}
		files[name] = apply(positions, files[name], edits)
	}
	files[folder+"/hooks.go"] = bytes.Replace(hooks, []byte("//go:build hooks"), nil, 1)
	return nil
}
