// Package golang builds a student's Go program with the user's Go, and plays it
// off-screen as a person would. game/manual/checking-go.md says how.
package golang

import (
	"context"
	"debug/buildinfo"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/process"
)

// A Program is a student's file, and what is needed to run it.
type Program struct {
	Name, Source string
	Home         string // the absolute path of the folder that holds its other files, if it has any
	Limits       player.Limits
	Guard        bool // refuse it if it could reach outside its folder
}

// IsGo reports whether a file is Go, by its name or else by its package clause.
func IsGo(name, source string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly)
	return err == nil || strings.EqualFold(filepath.Ext(name), ".go")
}

// A Built is a compiled program.
type Built struct {
	source *source
	limits player.Limits
	folder string
}

// A Refusal is the error from a [Build] that the program itself kept from finishing.
type Refusal struct{ player.Outcome }

func (r *Refusal) Error() string { return "the program is refused" }

// Build compiles a program in a temporary folder, which Close removes.
func (g Go) Build(ctx context.Context, p Program) (*Built, error) {
	s, err := readSource(p.Name, p.Source, p.Home)
	if err != nil {
		return nil, err
	}
	if err := s.checkIsGame(); err != nil {
		return nil, err
	}
	if crash, found := s.guarded(); found && p.Guard {
		return nil, &Refusal{player.Outcome{End: player.Guarded, Crash: crash}}
	}
	folder, err := process.NewFolder()
	if err != nil {
		return nil, err
	}
	b := &Built{source: s, limits: p.Limits, folder: folder}
	if err := g.compile(ctx, b); err != nil {
		_ = b.Close()
		return nil, err
	}
	return b, nil
}

func (b *Built) executable() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(b.folder, "life.exe")
	}
	return filepath.Join(b.folder, "life")
}

// Close removes the program's folder.
func (b *Built) Close() error { return process.RemoveFolder(b.folder) }

// Version returns the version of the Go that built the program, such as "1.26.0".
func (b *Built) Version() string {
	info, err := buildinfo.ReadFile(b.executable())
	if err != nil {
		return ""
	}
	return strings.TrimPrefix(info.GoVersion, "go")
}

// checkIsGame turns down a program that cannot open a window. One that cannot be parsed is left to the compiler.
func (s *source) checkIsGame() error {
	importsTurtle := func(f *file) bool {
		return slices.ContainsFunc(f.syntax.Imports, func(spec *ast.ImportSpec) bool { return importPath(spec) == turtlePath })
	}
	switch {
	case slices.ContainsFunc(s.files, func(f *file) bool { return f.isBroken || !f.isUTF8() }):
	case s.files[0].syntax.Name.Name != "main" || !s.declares("main"):
		return errors.New("this is only part of a program, since it has no func main in package main. Check the whole program's folder")
	case !slices.ContainsFunc(s.files, importsTurtle):
		return errors.New(`the program does not import "` + turtlePath + `", so it shows no cells`)
	case s.uses(turtlePath+".RunOffscreen") && !s.uses(turtlePath+".Run"):
		return errors.New("the program opens no window: it calls turtle.RunOffscreen, and not turtle.Run")
	}
	return nil
}

// uses reports whether the program names something from a package, such as "fmt.Scan".
func (s *source) uses(name string) bool {
	for _, f := range s.files {
		for selector := range each[*ast.SelectorExpr](f.syntax) {
			if s.imported(selector) == name {
				return true
			}
		}
	}
	return false
}

// blanks lists which of the starter's two functions still do nothing, and which do something.
func (s *source) blanks() (blank, written []string) {
	doesSomething := func(statement ast.Stmt) bool {
		returned, ok := statement.(*ast.ReturnStmt)
		return !ok || slices.ContainsFunc(returned.Results, func(e ast.Expr) bool { return s.constant(e) == "" })
	}
	for _, name := range []string{"getNeighbors", "updateCells"} {
		if _, function := s.function(name); function != nil && slices.ContainsFunc(function.Body.List, doesSomething) {
			written = append(written, name)
		} else if function != nil {
			blank = append(blank, name)
		}
	}
	return blank, written
}
