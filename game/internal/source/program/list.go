// From the paths on a command line to the programs that they mean.

package program

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"turtlelife/game/internal/text/terminal"
)

// List returns the path of each program that paths name or hold, with none
// twice, and the files in their folders that are not programs.
func List(paths []string) (programs []string, skipped []Skipped, err error) {
	seen := map[string]bool{}
	add := func(path string) {
		if clean := filepath.Clean(path); !seen[clean] {
			seen[clean] = true
			programs = append(programs, path)
		}
	}
	var named []string
	for _, path := range paths {
		named = append(named, expand(path)...)
	}
	for _, path := range named {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			add(path)
			continue
		}
		found, others := FindInClass(path)
		if len(found) == 0 && len(named) == 1 {
			return nil, nil, fmt.Errorf("%s: there is no .py file in this folder, and no other program", path)
		} else if len(found) == 0 {
			add(path) // a student who handed in nothing still gets a line
		}
		for _, p := range found {
			add(p.Path)
		}
		skipped = append(skipped, others...)
	}
	return programs, slices.DeleteFunc(skipped, func(s Skipped) bool { return seen[filepath.Clean(s.Path)] }), nil
}

func hasWildcard(path string) bool { return strings.ContainsAny(path, "*?") }

// expand does for * and ? what Windows' shells leave to each program.
func expand(path string) []string {
	if !hasWildcard(path) || exists(path) {
		return []string{path}
	}
	folder, name := filepath.Split(strings.ReplaceAll(path, "[", "[[]")) // on Windows, [ is no wildcard
	pattern := folder
	for _, letter := range name {
		if unicode.IsLetter(letter) { // *.py is LIFE.PY too
			pattern += fmt.Sprintf("[%c%c]", unicode.ToLower(letter), unicode.ToUpper(letter))
		} else {
			pattern += string(letter)
		}
	}
	matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	matches = slices.DeleteFunc(matches, func(match string) bool { return IsClutter(filepath.Base(match)) })
	if len(matches) == 0 {
		return []string{path} // Read will say so
	}
	return matches
}

// WriteSkipped lists files that were not checked, after an empty line.
func WriteSkipped(w io.Writer, skipped []Skipped) {
	if len(skipped) > 0 {
		fmt.Fprintln(w, "\nSkipped:")
	}
	for _, s := range skipped {
		fmt.Fprintf(w, "  %s: %s\n", terminal.Plain(s.Path), s.Why)
	}
}
