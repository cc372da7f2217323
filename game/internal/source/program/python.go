// Telling Python programs from the modules that they import.

package program

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// pythonPrograms makes a program of each file that no other one imports. The files in the folder class may be classmates'.
func pythonPrograms(files []file, class string) []Program {
	sources := map[string]string{}
	for _, f := range files {
		sources[f.path] = f.source
	}
	imports, imported := map[string][]string{}, map[string]bool{}
	for _, f := range files {
		for _, module := range importedPaths(f) {
			source, known := sources[module]
			if known && module != f.path && (filepath.Dir(module) != class || !IsClassmates(source, f.source)) {
				imports[f.path] = append(imports[f.path], module)
				imported[module] = true
			}
		}
	}

	var programs []Program
	used := map[string]bool{}
	add := func(path string) {
		all := []string{path}
		for n := 0; n < len(all); n++ {
			used[all[n]] = true
			for _, module := range imports[all[n]] {
				if !slices.Contains(all, module) {
					all = append(all, module)
				}
			}
		}
		programs = append(programs, Program{Path: path, Files: all})
	}
	for _, f := range files {
		if !imported[f.path] {
			add(f.path)
		}
	}
	// Of files that import each other, any may be the program.
	for _, f := range slices.DeleteFunc(slices.Clone(files), func(f file) bool { return used[f.path] }) {
		add(f.path)
	}
	return programs
}

var importLine = regexp.MustCompile(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\pL\pN_.]+)[ \t]+)?import[ \t]*(\([^)]*\)|[^\n#;]+)`)

// pythonsOwn are modules that Python has. A student's file of such a name is
// not what the rest of the class imports.
var pythonsOwn = strings.Fields(`abc array collections copy dataclasses datetime enum functools itertools json
	math numpy operator os pathlib random re string sys threading time tkinter turtle types typing`)

// importedPaths lists the files that f's import statements may stand for.
func importedPaths(f file) (paths []string) {
	for _, match := range importLine.FindAllStringSubmatch(f.source, -1) {
		for name := range strings.SplitSeq(strings.Trim(match[2], "()"), ",") {
			name, _, _ = strings.Cut(strings.TrimSpace(name), " ") // "as" may follow
			parts := strings.FieldsFunc(match[1]+"."+name, func(r rune) bool { return r == '.' })
			if len(parts) == 0 || slices.Contains(pythonsOwn, parts[0]) {
				continue
			}
			// A module in a package may name another from the folder above.
			for _, path := range []string{filepath.Dir(f.path), aboveItsPackage(f.path, parts[0])} {
				for _, part := range parts {
					path = filepath.Join(path, part)
					paths = append(paths, path+".py", filepath.Join(path, "__init__.py"))
				}
			}
		}
	}
	return paths
}

func aboveItsPackage(path, name string) string {
	folder := filepath.Dir(path)
	if filepath.Base(folder) == name {
		return filepath.Dir(folder)
	}
	return folder
}
