// The board as text.

package classroom

import (
	"fmt"
	"io"
	"strings"

	"turtlelife/game"
	"turtlelife/game/internal/terminal"
	"turtlelife/game/pattern"
)

// printGeneration prints a board. On a terminal it takes the place of the one
// before; anywhere else it is a plaintext pattern, with the status as its comment.
func printGeneration(w io.Writer, board game.Board, status string, isFirst bool) {
	if !terminal.TakesEscapes(w) {
		fmt.Fprintf(w, "%s", pattern.Plaintext(board, status))
		return
	}
	const cursorUp, eraseRestOfLine = "\x1b[%dA", "\x1b[K"
	frame := halfHeightBoard(board) + status + eraseRestOfLine + "\n"
	if !isFirst {
		frame = fmt.Sprintf(cursorUp, strings.Count(frame, "\n")) + frame
	}
	fmt.Fprint(w, frame)
}

// halfHeightBoard draws two rows on each line, so that all 35 fit a 24-line terminal.
func halfHeightBoard(board game.Board) string {
	blocks := [2][2]string{{"·", "▄"}, {"▀", "█"}} // by the upper state, then the lower
	var text strings.Builder
	text.WriteString("   0    5    10   15   20   25   30\n")
	for i := 0; i < game.Size; i += 2 {
		fmt.Fprintf(&text, "%2d ", i)
		for j, upper := range board[i] {
			lower := 0
			if i+1 < game.Size {
				lower = board[i+1][j]
			}
			text.WriteString(blocks[upper][lower])
		}
		text.WriteString("\n")
	}
	return text.String()
}
