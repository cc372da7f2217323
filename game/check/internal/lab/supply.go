// Getting a board of the checker's choice into the program.

package lab

import (
	"fmt"
	"strings"

	"turtlelife/game/check/internal/script"
)

// A supply is how a program gets its puzzle.
type supply struct {
	form     fileForm
	fromFile bool    // it reads the file
	inSource bool    // in place of the board that is written in its text
	own      *lights // it makes this board for itself, so any other has to be reached by pressing
}

// A fileForm is one way to write a puzzle file.
type fileForm struct{ name, start, betweenLights, betweenRows, end string }

var pythonList = fileForm{"a Python list of lists", "[[", ", ", "], [", "]]\n"}

// fileForms begins with the lab's.
var fileForms = []fileForm{
	{"one value a line", "", "\n", "\n", "\n"},
	{"five rows with spaces between the values", "", " ", "\n", "\n"},
	{"five rows with commas between the values", "", ",", "\n", "\n"},
	{"five rows with nothing between the values", "", "", "\n", "\n"},
	pythonList,
	{"five Python lists, one a line", "[", ", ", "]\n[", "]\n"},
}

func (f fileForm) write(board lights) string {
	var rows []string
	for _, row := range board.board() {
		rows = append(rows, strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", f.betweenLights))
	}
	return f.start + strings.Join(rows, f.betweenRows) + f.end
}

func (s supply) plan(board lights) plan {
	if s.inSource {
		return plan{File: s.form.write(board), BoardInSource: &board}
	}
	return plan{File: s.form.write(board)}
}

func (s supply) canReach(board lights) bool {
	if s.own == nil {
		return true
	}
	_, solvable := (*s.own ^ board).solution()
	return solvable
}

// route returns the board that the program starts from, and presses that lead to
// target, or to a board that differs by a light or two where target cannot be reached.
func (s supply) route(target lights) (start lights, presses []square) {
	if s.own == nil {
		return target, nil
	}
	for _, change := range []lights{0, 1, 2, 3} { // of four such boards, one can always be reached
		if presses, solvable := (*s.own ^ target ^ change).solution(); solvable {
			return *s.own, withoutWinning(*s.own, presses)
		}
	}
	return *s.own, nil
}

// withoutWinning reorders presses, so that the game does not end on the way.
func withoutWinning(board lights, presses []square) []square {
	for n := range presses {
		if board^presses[n].reach() == dark && n+1 < len(presses) {
			presses[n], presses[n+1] = presses[n+1], presses[n]
		}
		board ^= presses[n].reach()
	}
	return presses
}

// findSupply learns how the program takes a puzzle. It returns a run with no clicks, and the board that it should show.
func (j *judge) findSupply(first *recording) (*recording, lights) {
	if first.Frames[0].ReadFile {
		j.supply.fromFile = true
		return j.findFileForm(first), firstBoard
	}
	p := first.picture(0)
	shown, _ := p.read(p.findLayout(), palette{})
	if written := j.text.Board; written != nil {
		inSource := supply{form: j.supply.form, inSource: true}
		r := j.record(inSource.plan(firstBoard))
		if _, troubled := j.trouble(first); troubled || shows(r, firstBoard) || shows(r, firstBoard.swapped()) {
			j.supply = inSource
			if _, solvable := written.solution(); !solvable {
				j.warn("The board that is written in the program has no solution, so nobody can win it. " +
					"The lab's table of its example has a misprint: the light at row 2, column 4 should be off.")
			}
			return r, firstBoard
		}
	}
	j.supply.own = &shown
	return first, shown
}

// findFileForm tries other forms of the file, if the program does not show the board in the lab's.
func (j *judge) findFileForm(first *recording) *recording {
	if shows(first, firstBoard) || first.End == script.Hung {
		return first
	}
	for _, form := range fileForms[1:] {
		if r := j.record(supply{form: form}.plan(firstBoard)); shows(r, firstBoard) {
			j.supply.form = form
			j.warn("The program reads a puzzle file only as " + form.name + ". The lab's file has one value a line.")
			return r
		}
	}
	return first
}

// shows reports whether a run's first frame has a board, in any two colours.
func shows(r *recording, board lights) bool {
	p := r.picture(0)
	_, ok := p.paletteFor(p.findLayout(), board)
	return ok
}
