// The module that programs are built in: our own turtle, with hooks and without a window.

package golang

import (
	"bytes"
	"embed"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/source/gomodule"
)

//go:embed driver/*.go hooks
var additions embed.FS

const (
	turtlePath = "turtlelife/turtle"
	driverPath = "turtlelife/driver"
)

// kept matches the files of turtle that run with no window and no pixels.
// None imports another module.
var kept = []string{
	"turtle/*.go", "turtle/internal/tkcolor/*.go", "turtle/internal/window/*.go",
	"turtle/internal/canvas/item.go", "turtle/internal/canvas/view.go", "turtle/internal/canvas/geometry.go",
}

// hookedModule returns the module's files by slash path. Callers must not change them.
var hookedModule = sync.OnceValue(func() map[string][]byte {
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
	sources, _ := fs.Glob(additions, "driver/*.go")
	for _, name := range sources {
		text, _ := additions.ReadFile(name)
		files[name] = bytes.Replace(text, []byte(reflect.TypeFor[script.Life]().PkgPath()), []byte(driverPath+"/script"), 1)
	}
	for _, name := range []string{"script.go", "recording.go"} {
		files["driver/script/"+name], _ = script.Source.ReadFile(name)
	}
	for from, folder := range map[string]string{"hooks/turtle/hooks.go": "turtle", "hooks/canvas/hooks.go": "turtle/internal/canvas"} {
		hooks, _ := additions.ReadFile(from)
		addHooks(files, folder, hooks)
	}
	return files
})

// addHooks adds a file to a package. A function that it declares again is renamed, from name to plainName.
func addHooks(files map[string][]byte, folder string, hooks []byte) {
	positions := token.NewFileSet()
	parsed, _ := parser.ParseFile(positions, "hooks.go", hooks, parser.SkipObjectResolution) // they are our own files
	replaced := declared(parsed)
	for name, text := range files {
		if path.Dir(name) != folder {
			continue
		}
		var edits []edit
		parsed, _ = parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		for _, declaration := range parsed.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && slices.Contains(replaced, fullName(f)) {
				edits = append(edits, replace(f.Name, "plain"+strings.ToUpper(f.Name.Name[:1])+f.Name.Name[1:]))
			}
		}
		files[name] = apply(positions, text, edits)
	}
	files[folder+"/hooks.go"] = bytes.Replace(hooks, []byte("//go:build hooks"), nil, 1)
}
