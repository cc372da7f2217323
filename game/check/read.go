// Reading a student's program.

package check

import (
	"fmt"
	"path/filepath"
	"strings"

	"turtlelife/game/internal/program"
)

// Read returns the program at path.
func Read(path string) (Program, error) {
	source, err := program.Read(path)
	if err != nil {
		return Program{}, fmt.Errorf("the file cannot be read: %s", strings.TrimPrefix(err.Error(), path+": "))
	}
	home, err := filepath.Abs(filepath.Dir(path))
	return Program{Path: path, Source: source, Home: home}, err
}
