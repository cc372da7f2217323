// The lab's own text, to be shown beside the Python.

package lightsout

import "strings"

// Source is the text of the lab as one Go file: lab.go, and then the functions
// of solution.go. In the student edition it is lab.go alone.
var Source = joinSourceFiles()

func joinSourceFiles() string {
	given, _ := SourceFiles.ReadFile("lab.go")
	solution, _ := SourceFiles.ReadFile("solution.go") // the student edition lacks it
	_, functions, _ := strings.Cut(string(solution), "package lightsout")
	return string(given) + functions
}
