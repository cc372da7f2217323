// Finding the files of a student's program, and what their names mean.

package golang

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"turtlelife/game/internal/source/program"
)

// mostFiles is far more than any game needs, and keeps a stray import from copying a whole project.
const mostFiles = 100

var (
	moduleLine = regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	goLine     = regexp.MustCompile(`(?m)^go \S+`)
)

// A source is a student's program: package main, and any packages of their own that it imports.
type source struct {
	files     []*file // the one that was named comes first
	positions *token.FileSet
	types     types.Info

	root, module string // the folder and the name of its module, if it is in one
}

type file struct {
	name   string    // as a report gives it
	folder string    // its package's import path within the module, or "" for package main
	copy   string    // its slash path in the module that is built
	saved  string    // its bytes
	text   string    // as UTF-8
	syntax *ast.File // as much as could be parsed

	isBroken bool
}

func (f *file) isUTF8() bool { return utf8.ValidString(f.saved) && !strings.Contains(f.saved, "\x00") }

// Files returns the paths of the other files of the program that a file is part of.
func Files(name, text, home string) (paths []string) {
	if s, err := findFiles(name, text, home); err == nil {
		for _, f := range s.files[1:] {
			folder := home
			if f.folder != "" {
				folder = s.root
			}
			paths = append(paths, filepath.Join(folder, f.name))
		}
	}
	return paths
}

func findFiles(name, text, home string) (*source, error) {
	s := &source{positions: token.NewFileSet()}
	s.files = []*file{s.parse(name, "", text)}
	if home != "" {
		s.findModule(home)
		others, err := s.readFolder(home, "")
		if err != nil && s.root == home {
			return nil, err
		}
		s.addCompanions(others, s.root == home)
		if err := s.addPackages(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// readSource reads the program that a file is part of. home is its folder, if it has one.
func readSource(name, text, home string) (*source, error) {
	s, err := findFiles(name, text, home)
	if err != nil {
		return nil, err
	}

	// Go reads a package's files in the order of their names, and takes some names for instructions.
	for n, f := range slices.SortedFunc(slices.Values(s.files), func(a, b *file) int { return strings.Compare(a.name, b.name) }) {
		f.copy = path.Join("program", f.folder, fmt.Sprintf("file%03d.go", n))
	}
	s.findTypes()
	return s, nil
}

func (s *source) findModule(folder string) {
	for {
		if text, err := program.Read(filepath.Join(folder, "go.mod")); err == nil {
			if found := moduleLine.FindStringSubmatch(text); found != nil {
				s.root, s.module = folder, found[1]
			}
			return
		}
		if folder == filepath.Dir(folder) {
			return
		}
		folder = filepath.Dir(folder)
	}
}

func (s *source) parse(name, folder, saved string) *file {
	text := program.Text(saved)
	// The compiler will report any error, in better words.
	syntax, err := parser.ParseFile(s.positions, name, text, parser.SkipObjectResolution|parser.ParseComments)
	return &file{name: name, folder: folder, saved: saved, text: text, syntax: syntax, isBroken: err != nil}
}

// readFolder returns the files that go build would take. If some cannot be read, it returns the rest too.
func (s *source) readFolder(dir, folder string) (files []*file, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.IndexAny(name, "._") == 0 {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || !info.Mode().IsRegular() {
			continue
		}
		text, unread := program.Source(filepath.Join(dir, name))
		if unread != nil {
			err = unread
			continue
		}
		rules := build.Default
		rules.CgoEnabled = false
		rules.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
		if wanted, err := rules.MatchFile(dir, name); wanted || err != nil {
			files = append(files, s.parse(path.Join(folder, name), folder, text))
		}
	}
	return files, err
}

// addCompanions adds the other files of package main. At the top of a module
// those are all but another program, such as an old copy. Anywhere else they
// may be classmates' work, so each must fit what has been taken so far.
func (s *source) addCompanions(others []*file, inModule bool) {
	first := s.files[0]
	if same := slices.IndexFunc(others, func(f *file) bool { return f.text == first.text }); same >= 0 && path.Ext(first.name) != ".go" {
		first.name = others[same].name // a folder was named, and not its file
	}
	others = slices.DeleteFunc(others, func(f *file) bool { return f.name == first.name })
	for added := true; added; {
		before := len(others)
		others = slices.DeleteFunc(others, func(f *file) bool {
			clashes := slices.DeleteFunc(declared(f.syntax), func(name string) bool { return !s.declares(name) })
			belongs := inModule && !slices.Contains(clashes, "main") ||
				len(clashes) == 0 && f.syntax.Name.Name == "main" && s.isLinkedTo(f)
			if belongs {
				s.files = append(s.files, f)
			}
			return belongs
		})
		added = len(others) < before
	}
}

func (s *source) declares(name string) bool {
	return slices.ContainsFunc(s.files, func(f *file) bool { return f.folder == "" && slices.Contains(declared(f.syntax), name) })
}

func (s *source) isLinkedTo(other *file) bool {
	uses := func(user, owner *file) bool {
		names := declared(owner.syntax)
		for name := range each[*ast.Ident](user.syntax) {
			if name != user.syntax.Name && slices.Contains(names, name.Name) {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(s.files, func(f *file) bool { return uses(f, other) || uses(other, f) })
}

// ownPackage returns the folder within the student's module that an import means, if it means one.
func (s *source) ownPackage(imported string) (folder string, ok bool) {
	folder, ok = strings.CutPrefix(imported, s.module+"/")
	return folder, ok && s.module != "" && filepath.IsLocal(folder) && !strings.HasPrefix(imported+"/", turtlePath+"/")
}

func (s *source) addPackages() error {
	for n := 0; n < len(s.files); n++ {
		if len(s.files) > mostFiles {
			return fmt.Errorf("the program has more than %d files", mostFiles)
		}
		for _, spec := range s.files[n].syntax.Imports {
			folder, ok := s.ownPackage(importPath(spec))
			if !ok || slices.ContainsFunc(s.files, func(f *file) bool { return f.folder == folder }) {
				continue
			}
			files, err := s.readFolder(filepath.Join(s.root, folder), folder)
			if err != nil && !os.IsNotExist(err) { // the compiler will say that it is missing
				return err
			}
			s.files = append(s.files, files...)
		}
	}
	return nil
}

// fileAt returns the file whose copy a path in a message of Go's means, or nil.
func (s *source) fileAt(copy string) *file {
	for _, f := range s.files {
		if strings.HasSuffix(strings.ReplaceAll(copy, `\`, "/"), f.copy) {
			return f
		}
	}
	return nil
}

// nameOf returns a file's name as a crash has it: only if the program has several.
func (s *source) nameOf(f *file) string {
	if len(s.files) == 1 {
		return ""
	}
	return f.name
}

func (s *source) line(at token.Pos) int { return s.positions.PositionFor(at, false).Line }

func (s *source) spans(node ast.Node, line int) bool {
	return s.line(node.Pos()) <= line && line <= s.line(node.End())
}

// functionAt returns the declaration that a line is part of, or nil.
func (s *source) functionAt(f *file, line int) *ast.FuncDecl {
	for _, declaration := range f.syntax.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && s.spans(function, line) {
			return function
		}
	}
	return nil
}
