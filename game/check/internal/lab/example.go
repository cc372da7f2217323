// The boards that go with a failure, and how a student gets them into their own program.

package lab

import (
	"fmt"
	"strings"

	"turtlelife/game/check/internal/result"
)

// example returns the boards of a wrong press.
func (j *judge) example(before lights, pressed square, expected, yours lights) *result.Example {
	cells := func(l lights) [][2]int {
		list := [][2]int{}
		for _, s := range l.lit() {
			list = append(list, [2]int{s.Row, s.Col})
		}
		return list
	}
	x := &result.Example{
		Size: 5, Cell: cells(pressed.light())[0], Clicks: cells(pressed.light()), Key: "O is on",
		Before: cells(before), Expected: cells(expected), Yours: cells(yours),
	}
	j.byLoading(x, before, fmt.Sprintf(`To see it, start from the puzzle "before" and click the light at %v. Both count from 0 at the top left.`, pressed))
	return x
}

// boardExample shows one board, with its first light pointed out.
func (j *judge) boardExample(board lights) *result.Example {
	x := j.example(board, append(board.lit(), square{})[0], board, board)
	x.Show, x.Clicks, x.Key = result.ShowCell, [][2]int{}, "O is on, and > points to the first"
	j.byLoading(x, board, "")
	return x
}

// byLoading gives x its instructions, and then board in the form that the program takes.
func (j *judge) byLoading(x *result.Example, board lights, instructions string) {
	how, puzzle := "Here is the puzzle as a list, to put in your program:", pythonList.write(board)
	if form := j.supply.form; j.supply.fromFile && form == fileForms[0] { // whose 25 lines would fill the screen
		how = "This command saves the puzzle as example.txt, for your program to load:"
		puzzle = "echo " + strings.ReplaceAll(form.write(board), "\n", " ") + "| turtlelife lightsout - --out example.txt\n"
	} else if j.supply.fromFile {
		how, puzzle = "Save this as your program's puzzle file:", form.write(board)
	}
	x.HowToSee, x.Puzzle = strings.TrimSpace(instructions+" "+how), strings.Split(strings.TrimSuffix(puzzle, "\n"), "\n")
}

// byCalling gives x the Python that calls one function with board.
func byCalling(x *result.Example, board lights, call string) {
	x.HowToSee = "To see it, run these lines after your function:"
	x.Puzzle = strings.Split("board = "+pythonList.write(board)+"print("+call+", board)", "\n")
}
