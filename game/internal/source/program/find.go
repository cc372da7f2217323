// Package program finds the programs among the files that students hand in,
// and reads their source. It runs nothing.
package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is one thing to check.
type Program struct {
	Path string // a file, or the folder of a Go program

	// Files are the student's own source files. The one that starts the program is first.
	Files []string
}

// A Skipped file is no part of any program.
type Skipped struct {
	Path string
	Why  string // as in "it is a PDF document, not plain text"
}

// Find looks in and under a folder. It leaves out only what tools put there,
// such as hidden files and virtual environments.
func Find(folder string) (programs []Program, skipped []Skipped) { return find(folder, "") }

// FindInClass is Find, where each file that lies directly in the folder may be another student's.
func FindInClass(folder string) (programs []Program, skipped []Skipped) {
	return find(folder, filepath.Clean(folder))
}

func find(folder, class string) (programs []Program, skipped []Skipped) {
	var s search
	s.look(folder)
	programs = append(s.programs, pythonPrograms(s.python, class)...)
	slices.SortFunc(programs, func(a, b Program) int {
		return slices.Compare(strings.Split(a.Path, string(filepath.Separator)), strings.Split(b.Path, string(filepath.Separator)))
	})
	return programs, s.skipped
}

type search struct {
	python   []file // not yet told from their helpers
	programs []Program
	skipped  []Skipped
}

func (s *search) look(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		s.programs = append(s.programs, Program{Path: folder}) // checking it will say why it cannot be read
		return
	}
	var goFiles []file
	var inside []string
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case IsClutter(entry.Name()):
		case entry.IsDir():
			if !IsEnvironment(path) && !isTurtlesCopy(path) {
				inside = append(inside, path)
			}
		default:
			switch f := identify(path); f.kind {
			case pythonSource:
				s.python = append(s.python, f)
			case goSource:
				goFiles = append(goFiles, f)
			case otherFile:
				s.skipped = append(s.skipped, Skipped{path, f.why})
			}
		}
	}
	s.addGo(folder, goFiles)
	for _, path := range inside {
		s.look(path)
	}
}

// IsClutter reports whether a file or folder of this name is what a system,
// an editor or a zip tool leaves behind.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// IsEnvironment reports whether a folder is a Python virtual environment.
func IsEnvironment(folder string) bool { return exists(filepath.Join(folder, "pyvenv.cfg")) }

// isTurtlesCopy knows the package that comes with the Go starter.
func isTurtlesCopy(folder string) bool {
	source, _ := Read(filepath.Join(folder, "turtle.go"))
	return goPackage(source) == "turtle"
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
