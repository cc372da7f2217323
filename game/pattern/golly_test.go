package pattern

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"turtlelife/turtle/turtletest"
)

// A random board reaches every edge, so it only stays in step with Golly's if
// Golly has both the right place and the right boundary.
func TestGollyOpensASavedBoard(t *testing.T) {
	turtletest.Need(t, "bgolly")
	figure3, _ := Find("figure3")
	for _, board := range []Board{Random(0.4, 1), Random(0.1, 2), figure3.Board, {34: {32: 1, 33: 1, 34: 1}}} {
		if got := golly(t, RLE(board, 0), 0); got != board {
			t.Errorf("with no boundary: Golly has %s, want %s", live(got), live(board))
		}
		for _, boundary := range []int{constant, periodic} {
			boards := history(t, board, boundary, 30)
			for _, steps := range []int{0, 1, 30} {
				if got, want := golly(t, RLE(board, boundary), steps), boards[steps]; got != want {
					t.Errorf("boundary %d, %d steps: Golly has %s, want %s", boundary, steps, live(got), live(want))
				}
			}
		}
	}
}

// golly returns the board that Golly reaches from an RLE file.
func golly(t *testing.T, rle []byte, steps int) Board {
	t.Helper()
	// Golly's RLE output loses the position; its macrocell output keeps it.
	in, out := filepath.Join(t.TempDir(), "in.rle"), filepath.Join(t.TempDir(), "out.mc")
	if err := os.WriteFile(in, rle, 0o600); err != nil {
		t.Fatal(err)
	}
	said, err := exec.Command("bgolly", "-q", "-q", "-a", "HashLife", "-m", strconv.Itoa(steps), "-o", out, in).CombinedOutput()
	if err != nil {
		t.Fatalf("bgolly: %v\n%s", err, said)
	}
	text, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return readMacrocell(t, string(text))
}

// readMacrocell reads a tree of squares. Each line is an 8×8 picture, or
// "LEVEL NW NE SW SE", which joins four earlier lines. The last is the root.
func readMacrocell(t *testing.T, text string) (board Board) {
	squares, level := [][]cell{nil}, 3
	for _, line := range strings.Split(text, "\n")[1:] {
		if !isContent(line) {
			continue
		}
		var square []cell
		var parts [4]int
		if _, err := fmt.Sscan(line, &level, &parts[0], &parts[1], &parts[2], &parts[3]); err == nil {
			half := 1 << (level - 1)
			for n, part := range parts {
				for _, c := range squares[part] {
					square = append(square, cell{c.row + n/2*half, c.col + n%2*half})
				}
			}
		}
		for i, row := range strings.Split(line, "$") {
			for j, letter := range row {
				if letter == '*' {
					square = append(square, cell{i, j})
				}
			}
		}
		squares = append(squares, square)
	}

	half := 1 << (level - 1)
	for _, c := range squares[len(squares)-1] {
		row, col := c.row-half+18, c.col-half+17 // Golly's tree is centred one row lower than its grid
		if min(row, col) < 0 || max(row, col) >= size {
			t.Fatalf("Golly has a cell at (%d,%d), off the grid", row, col)
		}
		board[row][col] = 1
	}
	return board
}
