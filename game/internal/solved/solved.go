// Package solved fills in the blanks of Life's starters.
package solved

import (
	"regexp"
	"strings"

	"turtlelife/game/internal/source/pysource"
	"turtlelife/game/starters"
)

// Python returns the finished program, given the text of solution.py. Package compare has it as Twin.
func Python(solution string) string {
	return string(fillIn(starters.Python(), pysource.WithoutAnnotations(solution[strings.Index(solution, "fade = "):])))
}

// Go returns the finished program in Go, with the same files as starters.Go,
// given the text of solution.go. Package compare has it as GoTwin.
func Go(solution string) map[string][]byte {
	const variables = `var fade = len(os.Args) > 1 && os.Args[1] == "--fade" // the bonus

var neighbors [35][35]int // what pass 1 records
`
	_, methods, _ := strings.Cut(solution, "package game\n")
	functions := strings.NewReplacer("(g *Game) ", "", "g.BoundaryCondition", "boundaryCondition", "g.Fade", "fade").Replace(methods)
	functions = regexp.MustCompile(`\bg\.`).ReplaceAllString(functions, "")

	files := starters.Go()
	files["main.go"] = fillIn(files["main.go"], variables+functions)
	return files
}

var yourPart = regexp.MustCompile(`(?s)[#/]+ -+ Your part starts here.*Your part ends here -+\n`)

// fillIn puts the answers in place of a starter's marked part.
func fillIn(starter []byte, answers string) []byte {
	text := strings.Replace(string(starter), "Write getNeighbors and updateCells, near the end. The rest is done.",
		"The finished assignment. Run it with --fade for the bonus.", 1)
	return []byte(yourPart.ReplaceAllLiteralString(text, answers))
}
