// Package golang builds a student's Go program with the user's Go, around a driver that plays it
// off-screen.
package golang

import (
	"cmp"
	"context"
	"debug/buildinfo"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

// IsGo reports whether a file is Go, by its name or else by its package clause.
func IsGo(name, source string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly)
	return err == nil || strings.EqualFold(filepath.Ext(name), ".go")
}

// A Refusal is the error from an Open that the program itself kept from finishing.
type Refusal struct{ script.Ending }

func (r *Refusal) Error() string { return "the program is refused" }

// Open compiles the program that a file is part of, and returns a session that plays it. home is the file's folder, if it has one.
func Open(ctx context.Context, name, text, home string, limits run.Limits) (*run.Session, func() script.Outline, error) {
	s, err := readSource(name, text, home)
	if err == nil {
		err = cmp.Or(s.checkIsGame(), s.guard())
	}
	if err != nil {
		return nil, nil, err
	}
	session, err := run.Open(ctx, limits)
	if err != nil {
		return nil, nil, err
	}
	program := filepath.Join(session.Folder, "life.exe") // Windows needs that ending
	if err := s.compile(ctx, program); err != nil {
		session.Close()
		return nil, nil, err
	}
	session.Command, session.Env = []string{program}, []string{"TURTLELIFE_DRIVER=1", "GOTRACEBACK=single"}
	session.Name, session.Files, session.ReadStack = s.files[0].name, map[string]string{}, s.readStack
	for _, f := range s.files {
		session.Files[f.name] = f.text
	}
	if info, err := buildinfo.ReadFile(program); err == nil {
		session.Version = strings.TrimPrefix(info.GoVersion, "go")
	}
	return session, s.outline, nil
}

// checkIsGame turns down a program that cannot open a window. One that cannot be parsed is left to the compiler.
func (s *source) checkIsGame() error {
	uses := map[string]bool{}
	for _, f := range s.files {
		for _, spec := range f.syntax.Imports {
			uses[importPath(spec)] = true
		}
		for selector := range each[*ast.SelectorExpr](f.syntax) {
			uses[s.imported(selector)] = true
		}
	}
	switch {
	case slices.ContainsFunc(s.files, func(f *file) bool { return f.isBroken || !f.isUTF8() }):
	case s.files[0].syntax.Name.Name != "main" || !s.declares("main"):
		return errors.New("this is only part of a program, since it has no func main in package main. Check the whole program's folder")
	case !uses[turtlePath]:
		return errors.New(`the program does not import "` + turtlePath + `", so it shows no cells`)
	case uses[turtlePath+".RunOffscreen"] && !uses[turtlePath+".Run"]:
		return errors.New("the program opens no window: it calls turtle.RunOffscreen, and not turtle.Run")
	}
	return nil
}
