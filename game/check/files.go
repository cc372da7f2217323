// Finding the students' files.

package check

import "turtlelife/game/internal/program"

// listFiles replaces each folder and wildcard with the programs that it holds, and names none twice.
func listFiles(paths []string) ([]string, error) {
	files, _, err := program.List(paths)
	return files, err
}
