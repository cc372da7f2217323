// Telling which exercise a program is for.

package program

import (
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/internal/source/listing"
	"turtlelife/game/internal/source/pysource"
)

// An Exercise is one of the course's two, or Neither.
type Exercise int

// The exercises.
const (
	Neither Exercise = iota
	Life
	LightsOut
)

// The functions that only one exercise has, as listing.PlainName spells them.
var (
	lifeFunctions = []string{"getneighbors", "updatecells", "initializethecells", "showtheuniverse", "selectcells"}
	labFunctions  = []string{"updateboard", "checkforwinner", "displaylights"}
)

// ExerciseOf goes by what source imports and defines. With a sign of Life, it
// is the lab only if it both uses graphics and has one of the lab's functions.
func ExerciseOf(source string) Exercise {
	if goPackage(source) != "" && strings.Contains(source, `/turtle"`) {
		return Life // the lab has no Go starter
	}
	var draws, defines, signOfLife bool
	for _, s := range pysource.Parse(source).Statements {
		has := func(word string) bool {
			return slices.ContainsFunc(s.Tokens, func(t pysource.Token) bool { return t.Is(word) })
		}
		function := listing.PlainName(s.Defines())
		draws = draws || has("GraphWin") || has("import") && has("graphics") && has("*")
		defines = defines || slices.Contains(labFunctions, function)
		signOfLife = signOfLife || has("import") && has("turtle") || slices.Contains(lifeFunctions, function)
	}
	switch {
	case draws && defines:
		return LightsOut
	case signOfLife:
		return Life
	case draws || defines:
		return LightsOut
	}
	return Neither
}

var isWhole = regexp.MustCompile(`\b(mainloop|done|exitonclick|getMouse)\(|(?s)(def (update_board|check_for_winner)\b.*){2}`).MatchString

// IsClassmates reports whether a file among a class's is a student's own work, and no module of the one that imports it.
// That is so if it is a whole answer, or if it has a part of one and the importer has none.
func IsClassmates(module, importer string) bool {
	return isWhole(module) || ExerciseOf(module) != Neither && ExerciseOf(importer) == Neither
}
