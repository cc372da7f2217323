//go:build !student

package compare

import (
	"fmt"
	"strings"
	"testing"

	"turtlelife/game/internal/source/listing"
)

// Both sides of the Lights Out pairs press each light twice, on a dark board
// and on a lit one, and then judge each board that has just one light on.
func TestTheLabsFunctionsFollowItsRulesInBothLanguages(t *testing.T) {
	var want strings.Builder
	for first := range 2 {
		for press := range 25 {
			for _, toggled := range []int{1, 0} {
				for light := range 25 {
					down, across := light/5-press/5, light%5-press%5
					if down*down+across*across <= 1 {
						fmt.Fprint(&want, first^toggled)
					} else {
						fmt.Fprint(&want, first)
					}
				}
				fmt.Fprintln(&want, "", first == 0 && toggled == 0)
			}
		}
	}
	want.WriteString(strings.Repeat("false\n", 25))

	python := runPython(t, `
from lightsout import update_board, check_for_winner
for first in range(2):
    for press in range(25):
        board = [[first] * 5 for _ in range(5)]
        for _ in range(2):
            update_board(board, press // 5, press % 5)
            print("".join(str(light) for row in board for light in row), check_for_winner(board))
for on in range(25):
    print(check_for_winner([[int(5 * i + j == on) for j in range(5)] for i in range(5)]))`)

	golang := runGo(t, "package main\nimport \"fmt\"\n"+listing.Join(listing.Named(whole.golang, "Board", "updateBoard", "checkForWinner"))+`
func main() {
	for first := range 2 {
		for press := range 25 {
			var board Board
			for light := range 25 { board[light/5][light%5] = first }
			for range 2 {
				updateBoard(&board, press/5, press%5)
				for light := range 25 { fmt.Print(board[light/5][light%5]) }
				fmt.Println("", checkForWinner(board))
			}
		}
	}
	for on := range 25 {
		var board Board
		board[on/5][on%5] = 1
		fmt.Println(checkForWinner(board))
	}
}`)

	for language, got := range map[string]string{"Python": strings.ToLower(python), "Go": golang} {
		if got != want.String() {
			t.Errorf("%s: got\n%swant\n%s", language, got, &want)
		}
	}
}
