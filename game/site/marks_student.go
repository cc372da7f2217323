//go:build student

// The blanks, with the values that they should produce.

package main

import (
	"turtlelife/game/internal/listing"
	"turtlelife/game/starters"
)

const edition = "student"

// lifeFunctions returns what is shown for a click, and what is shown for a cell.
func lifeFunctions() (click function, cell []function) {
	python := listing.ParsePython("my_name.py", string(starters.Python()))
	given, blanks := sources{python, gameGo()}, sources{python, listing.ParseGo("main.go", string(starters.Go()["main.go"]))}
	return given.function("selectCells", selectCellsMarks), []function{
		blanks.function("getNeighbors", []mark{
			{"def getNeighbors", "func getNeighbors", "", "getNeighbors({i}, {j}) should return {count}"},
		}),
		blanks.function("updateCells", []mark{
			{"def updateCells", "func updateCells", "", "cells[{i}][{j}] should go from {state} to {next}"},
		}),
	}
}
