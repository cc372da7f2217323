// Finding the students' files in a folder.

package check

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// listFiles replaces each folder with the .py files in and under it, and names no file twice.
func listFiles(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			if found = pythonFiles(path); len(found) == 0 && len(paths) == 1 {
				return nil, fmt.Errorf("%s: there is no .py file in this folder", path)
			} else if len(found) == 0 {
				found = []string{path} // a student who handed in nothing still gets a line
			}
		}
		for _, file := range found {
			if clean := filepath.Clean(file); !seen[clean] {
				seen[clean] = true
				files = append(files, file)
			}
		}
	}
	return files, nil
}

func pythonFiles(folder string) (files []string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []string{folder} // its result will say why it cannot be read
	}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(name, "."), name == "__MACOSX": // what editors and zip files leave behind
		case entry.IsDir():
			if _, err := os.Stat(filepath.Join(path, "pyvenv.cfg")); err != nil { // not a virtual environment
				files = append(files, pythonFiles(path)...)
			}
		case strings.EqualFold(filepath.Ext(name), ".py"):
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() { // a pipe would never end
				files = append(files, path)
			}
		}
	}
	return files
}
