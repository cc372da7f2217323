// The mistakes that have names, and what a student is told about each. No hint gives the answer.

package lab

import (
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
)

// A slip is a known mistake. Several hints may share an id.
type slip struct{ id, hint string }

var (
	wrongColor       = slip{"wrong-colour", `A light that is on should be "yellow", and one that is off "white".`}
	notRedrawn       = slip{"not-redrawn", "Draw the lights again after each change to the board, inside the loop."}
	staysYellow      = slip{"stays-yellow", `A circle with no fill lets the old yellow one show through. Fill a light that is off with "white".`}
	swappedInDrawing = slip{"swapped-axes", "Rows and columns have changed places. A Point takes x first, which comes from the column; a board takes the row first."}
	swappedInClick   = slip{"swapped-axes", "The row and the column have changed places. The row comes from y, and the column from x."}
	swappedInToggle  = slip{"swapped-axes", "The row and the column have changed places. A board takes the row first."}

	floatIndex = slip{"float-index", "An index must be an int, and this one is a float. getX() and getY() give floats, and dividing one " +
		"gives another, with // as well as with /. Put int(...) round the division."}
	pastTheEdge = slip{"past-the-edge", "The last row and the last column are number 4, so a light there has no neighbour beyond it. " +
		"Test for that before you toggle."}
	negativeIndex = slip{"negative-index", "A press in row 0 or column 0 toggles a light on the far side. " +
		"An index of -1 is no error in Python, but means the last one, so test for it before you toggle."}
	wrapsAround       = slip{"wraps-around", "A press at an edge toggles a light on the far side. Nothing wraps in this game."}
	stopsShortAtStart = slip{"stops-short", "A neighbour in row 0 or column 0 is never toggled. The test that guards it stops one short: " +
		"0 is an index too. The handout's prose has this slip, though its code does not."}
	stopsShort      = slip{"stops-short", "A neighbour that lies on an edge is never toggled. The test that guards it stops one short: the indexes run from 0 to 4."}
	missingNeighbor = slip{"missing-neighbour", "The neighbour on one side or more is never toggled, wherever the press is."}
	selfNotToggled  = slip{"self-not-toggled", "The neighbours are toggled, but not the light that was pressed. Toggling it twice would look the same."}
	diagonals       = slip{"diagonals", "Lights that touch only at a corner are toggled. Only those above, below, left and right are neighbours."}
	oneWay          = slip{"one-way", "Lights change only one way. If one test turns a light off and the next finds it off, it goes back on: use else."}
	neverToggles    = slip{"never-toggles", "No press changes the board. Look for == where = was meant, or a change made to a copy."}
	boardNotChanged = slip{"never-toggles", "The function returns the right board, but the lab goes on with the one that it passed in. Change that one."}

	earlyWin  = slip{"early-win", "It has to look at all 25 lights before it says True. Check the ranges, and that no return comes too soon."}
	neverWins = slip{"never-wins", "The game is won when every light is 0."}
)

func named(s slip, reason string) result.Part {
	return result.Part{Status: result.Fail, Reason: reason, Mistake: s.id, Hint: s.hint}
}

func nameFloatIndex(part result.Part, crash script.Crash) result.Part {
	if part.Status == result.Fail && crash.Cause.ID == floatIndex.id {
		part.Mistake, part.Hint = floatIndex.id, floatIndex.hint
	}
	return part
}

// namePastTheEdge names the crash of a press in the last row or column, when those before it worked.
func namePastTheEdge(crash result.Part, pressed square) result.Part {
	if crash.Status == result.Fail && crash.Error == "IndexError" && max(pressed.Row, pressed.Col) == 4 {
		crash.Mistake, crash.Hint = pastTheEdge.id, pastTheEdge.hint
	}
	return crash
}
