package lightsout

import (
	"strings"
	"testing"
)

// board reads a picture such as "O.... ..... ..... ..... .....", a word a row.
func board(picture string) Board {
	var b Board
	for row, word := range strings.Fields(picture) {
		for col, letter := range word {
			if letter == 'O' {
				b[row][col] = 1
			}
		}
	}
	return b
}

// picture is the opposite of board.
func picture(b Board) string {
	var words []string
	for _, row := range b {
		word := ""
		for _, light := range row {
			word += string(".O"[light])
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

const (
	dark      = "..... ..... ..... ..... ....."
	allOn     = "OOOOO OOOOO OOOOO OOOOO OOOOO"
	example   = "..... ..O.. .OOO. ..O.. .O.O."
	misprint  = "..... ..O.. .OOOO ..O.. .O.O." // the example, as the lab's table has it
	litCorner = "O.... ..... ..... ..... ....."
)

func TestAPressTogglesThreeFourOrFiveLights(t *testing.T) {
	for _, test := range []struct {
		from     string
		row, col int
		want     string
	}{
		{dark, 0, 0, "OO... O.... ..... ..... ....."},
		{dark, 0, 4, "...OO ....O ..... ..... ....."},
		{dark, 4, 0, "..... ..... ..... O.... OO..."},
		{dark, 4, 4, "..... ..... ..... ....O ...OO"},
		{dark, 0, 2, ".OOO. ..O.. ..... ..... ....."},
		{dark, 4, 1, "..... ..... ..... .O... OOO.."},
		{dark, 1, 0, "O.... OO... O.... ..... ....."},
		{dark, 3, 4, "..... ..... ....O ...OO ....O"},
		{dark, 2, 2, "..... ..O.. .OOO. ..O.. ....."},
		{allOn, 1, 3, "OOO.O OO... OOO.O OOOOO OOOOO"},
		{example, 3, 2, "..... ..O.. .O.O. .O.O. .OOO."},
	} {
		b := board(test.from)
		updateBoard(&b, test.row, test.col)
		if got := picture(b); got != test.want {
			t.Errorf("%s, press %d %d:\ngot  %s\nwant %s", test.from, test.row, test.col, got, test.want)
		}
	}
}

func TestOnlyADarkBoardWins(t *testing.T) {
	if !checkForWinner(Board{}) {
		t.Error("a dark board did not win")
	}
	for square := range 25 {
		var b Board
		b[square/5][square%5] = 1
		if checkForWinner(b) {
			t.Errorf("%s won", picture(b))
		}
	}
}
