//go:build !student

// The answers, and the notes that speak of them. The student edition leaves this file out.

package compare

import (
	_ "embed" // for go:embed
	"slices"

	"turtlelife/game"
	"turtlelife/game/internal/solved"
	"turtlelife/game/internal/source/listing"
	"turtlelife/game/lightsout"
)

// Twin is the finished assignment as one Python file. It is empty in the student edition.
var Twin = solved.Python(lifeSolution)

// GoTwin returns the finished assignment as a Go module: each file's text, by its path.
func GoTwin() map[string][]byte { return solved.Go(game.SolutionText) }

//go:embed python/solution.py
var lifeSolution string

//go:embed python/lightsout.py
var labTwin string

// wholeCourse is the twin beside the Go, answers and all.
func wholeCourse() course {
	return course{
		topics: slices.Concat(lifeGiven, lifeAnswers, lifeRest, labGiven, labAnswers),
		life:   []listing.PythonFile{listing.ParsePython("life.py", Twin)},
		lab:    []listing.PythonFile{listing.ParsePython("lightsout.py", labTwin), labStarter()},
		golang: slices.Concat(givenGo(),
			listing.ParseGo("game/solution.go", game.SolutionText), listing.ParseGo("game/lightsout/solution.go", lightsout.SolutionText)),
	}
}

var lifeAnswers = []topic{
	{part: timeStep, name: "updateCells", notes: []note{
		{"g.pass1()", "`old = cells` is no way round the two passes. It copies neither a Python list nor a Go slice, " +
			"so both names see every change. A Go array, such as `[35][35]int`, is copied."},
	}},
	{part: timeStep, name: "pass1", partOf: "updateCells", notes: []note{
		{"g.neighbors[i][j] =", "In Python `[[0] * 35] * 35` is one row 35 times over, so a change to one row shows in all. " +
			"Go's `[35][35]int` is always 35 separate rows."},
	}},
	{part: timeStep, name: "getNeighbors", notes: []note{
		{"for row :=", "`range(i - 1, i + 2)` stops before its end, at `i + 1`. " +
			"Go's `for` spells out the start, the test and the step."},
		{"count +=", "Python counts `True` as 1, so `count += state == 1` works. In Go it does not compile."},
	}},
	{part: timeStep, name: "stateAt", partOf: "getNeighbors", notes: []note{
		{"0 <= row", "In Python `cells[-1]` is the last row, so a missing check wraps the top and left edges in silence, " +
			"though `cells[35]` is an `IndexError`. In Go both stop the program: index out of range."},
		{"(row+35)%35", "`-1 % 35` is `34` in Python and `-1` in Go, where the remainder takes the sign of the left number. " +
			"`(row+35)%35` is right in both."},
	}},
	{part: timeStep, name: "pass2", partOf: "updateCells", notes: []note{
		{"cell := ", "`cell` is the turtle in the grid and not a copy. In Python that is so of every object. " +
			"In Go it is so because `cells` holds pointers, `*turtle.Turtle`."},
		{"color, _", "`color, _ :=` takes the first of two results. Go makes you take both or neither, and `_` throws one away."},
		{"colorOf(", "The twin colours only the cells that changed, since each `color` call asks Tk whether the colour exists. " +
			"The Go colours them all, and our turtle redraws those that changed."},
	}},
	{part: timeStep, name: "nextState", partOf: "updateCells", notes: []note{
		{"state == 1", "A condition in Go must be a `bool`: `if state` does not compile, and there is no `in`."},
		{"return 0", "A Python function that runs off its end returns `None`. Without its last `return`, the Go does not compile."},
	}},
	{part: timeStep, name: "colorOf", partOf: "updateCells", notes: []note{
		{"func colorOf", "A Go function declares the type of each parameter, and then that of its result."},
	}},
	{part: bonus, name: "nextShade", partOf: "updateCells", notes: []note{
		{"default:", "`default` is the `else` of a `switch`. With no `default`, the Go would lack its last `return`, and not compile."},
	}},
}

var labAnswers = []topic{
	{part: lightsOut, name: "update_board", notes: []note{
		{"func updateBoard", "Python passes the list itself, so the caller sees the change. Go would pass a copy of the array, " +
			"and the change would be lost: `*Board` passes a pointer to it."},
		{"row > 0", "Without `if row > 0`, Python toggles a light in the bottom row, which is `board[-1]`. Go stops the program."},
	}},
	{part: lightsOut, name: "check_for_winner", notes: []note{
		{"func checkForWinner", "This function only reads, so the Go takes a plain `Board`, which is a copy."},
		{"sum := 0", "Python has `sum` built in, and a variable of that name would hide it. Go has no `sum`, so the name is free."},
	}},
}
