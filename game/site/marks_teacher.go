//go:build !student

// The answers, with their marks. The student edition leaves this file out.

package main

import (
	"turtlelife/game"
	"turtlelife/game/compare"
	"turtlelife/game/internal/source/listing"
)

const edition = "teacher"

// lifeFunctions returns what is shown for a click, and what is shown for a cell.
func lifeFunctions() (click function, cell []function) {
	twin := sources{listing.ParsePython("life.py", compare.Twin),
		append(listing.ParseGo("game/starter.go", game.StarterText), listing.ParseGo("game/solution.go", game.SolutionText)...)}
	return twin.function("selectCells", selectCellsMarks), []function{
		twin.function("getNeighbors", getNeighborsMarks),
		twin.function("stateAt", stateAtMarks),
		twin.function("nextState", nextStateMarks),
	}
}

var getNeighborsMarks = []mark{
	{"def getNeighbors", "func (g *Game) getNeighbors", "", "i = {i}, j = {j}"},
	{"count = 0", "count := 0", "", ""},
	{"for row", "for row", "", "row = {row}"},
	{"for column", "for column", "", "column = {column}"},
	{"if row", "if row", "", ""},
	{"count +=", "count +=", "", "adds {found}: count = {soFar}"},
	{"return count", "return count", "", "all eight: {count}"},
}

var stateAtMarks = []mark{
	{"def stateAt", "func (g *Game) stateAt", "", "row = {row}, column = {column}"},
	{"state = 0", "", "", ""},
	{"if 0 <=", "if 0 <=", "", "{inside}"},
	{"cells[row][column]", "cells[row][column]", "inside=true", "cells[{row}][{column}] is {found}"},
	{"PERIODIC", "Periodic", "inside=false", "{periodic}"},
	{"row % 35", "(row+35)%35", "inside=false periodic=true", "cells[{wrappedRow}][{wrappedColumn}] is {found}"},
	{"return state", "", "", "{found}"},
	{"", "return 0", "inside=false periodic=false", "{found}"},
}

var nextStateMarks = []mark{
	{"def nextState", "func nextState", "", "state = {state}, neighbors = {count}"},
	{"state == 1", "state == 1", "", "{survives}"},
	{"return 1", "return 1", "survives=true", "{next}"},
	{"state == 0", "state == 0", "survives=false", "{born}"},
	{"return 1", "return 1", "born=true", "{next}"},
	{"return 0", "return 0", "next=0", "{next}"},
}
