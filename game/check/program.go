// A student's program, and the files beside it that are its own.

package check

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/check/internal/golang"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/run"
	"turtlelife/game/internal/source/program"
)

// A Program is what a student handed in.
type Program struct {
	Path   string // as the report is to name it
	Source string // its bytes, which need not be UTF-8
	Home   string // the absolute path of the folder that holds any other files of its own
	Shared bool   // Home holds classmates' files too, so only the modules that it imports are its own, unless they are whole answers
}

// Read returns the program at path: a file of Python or Go, a notebook, or a Go module's folder.
func Read(path string) (Program, error) {
	file := program.MainFile(path)
	source, err := program.Source(file)
	if err != nil {
		return Program{}, fmt.Errorf("the file cannot be read: %s", strings.TrimPrefix(err.Error(), file+": "))
	}
	home, err := filepath.Abs(filepath.Dir(file))
	return Program{Path: path, Source: source, Home: home}, err
}

// pythonName returns the name under which a program is run. Only a .py file can hide a module.
func pythonName(path string) string {
	if name := filepath.Base(path); strings.HasSuffix(name, ".py") {
		return name
	}
	return "the program.py"
}

const mostOwnBytes = 8 << 20 // of files beside a program, which are copied for every run

var (
	imports = regexp.MustCompile(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+[\pL\pN_.]+[ \t]+)?import\b(?:[ \t]*\([^)]*\)|.*)`)
	words   = regexp.MustCompile(`[\pL\pN_]+`)
	isCode  = regexp.MustCompile(`(?i)\.(py|ipynb|go)(\.txt)?$`).MatchString
)

// LastSaved returns the time and size of a program's own files, so that a save shows. It is empty if the program is missing.
func (c *Checker) LastSaved(path string) string {
	file := program.MainFile(path)
	files, saved := []string{file}, ""
	if p, err := Read(path); err == nil && golang.IsGo(filepath.Base(path), program.Text(p.Source)) {
		files = append(files, golang.Files(filepath.Base(path), p.Source, p.Home)...)
	} else if err == nil {
		s := &run.Session{Name: pythonName(path), Files: map[string]string{pythonName(path): p.Source}}
		c.addOwnFiles(s, p, result.Python)
		for _, name := range slices.Sorted(maps.Keys(s.Files)) {
			files = append(files, filepath.Join(p.Home, name))
		}
	}
	for n, name := range files {
		if info, err := os.Stat(name); err == nil {
			saved += fmt.Sprintln(name, info.ModTime(), info.Size())
		} else if n == 0 {
			return ""
		}
	}
	return saved
}

// addOwnFiles gives a session the files that a program may read, of those beside it: the modules that it
// imports, and the data that its source names. It can reach no others. A link is never followed.
func (c *Checker) addOwnFiles(s *run.Session, p Program, language string) {
	hidesModule := func(name string) bool { // it does so whether or not it is named
		py, _ := c.python()
		return py.HasModule(name)
	}
	room, inPython := mostOwnBytes, language == result.Python
	var visit func(folder, text string) bool
	visit = func(folder, text string) (added bool) {
		imported := words.FindAllString(strings.Join(imports.FindAllString(text, -1), " "), -1)
		entries, _ := os.ReadDir(filepath.Join(p.Home, folder))
		for _, entry := range entries {
			name, own := entry.Name(), path.Join(folder, entry.Name())
			module := strings.TrimSuffix(name, ".py")
			isModule := inPython && (entry.IsDir() || module != name) && (slices.Contains(imported, module) || module == "__init__" && folder != "")
			if hides := inPython && folder == "" && module != name && hidesModule(name); hides {
				isModule = !p.Shared
			}
			isData := !p.Shared && !isCode(name) && strings.Contains(text, name)
			_, has := s.Files[own]
			if has || !isModule && !isData || own == "graphics.py" {
				continue
			}
			if info, err := entry.Info(); entry.IsDir() {
				added = visit(own, text) || added
			} else if err == nil && info.Mode().IsRegular() && int(info.Size()) <= room {
				data, _ := os.ReadFile(filepath.Join(p.Home, own)) // the program finds that it is empty
				if !p.Shared || folder != "" || !program.IsClassmates(program.Text(string(data)), program.Text(p.Source)) {
					s.Files[own], room, added = string(data), room-len(data), true
				}
			}
		}
		return added
	}
	for added := p.Home != ""; added; {
		var sources []string
		for name, text := range s.Files {
			if name == s.Name || isCode(name) {
				sources = append(sources, program.Text(text))
			}
		}
		added = visit("", strings.Join(sources, "\n"))
	}
}
