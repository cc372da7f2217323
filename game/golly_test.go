package game_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

func TestRandomBoardsAgreeWithGolly(t *testing.T) {
	turtletest.Need(t, "bgolly")
	for seed, density := range []float64{0.15, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6} {
		for _, boundary := range []int{game.Constant, game.Periodic} {
			wantGollysBoards(t, pattern.Random(density, seed), boundary, 1, 2, 10, 50, 100, 199, 200)
		}
	}
}

func TestGollyOpensASavedBoardInItsPlace(t *testing.T) {
	turtletest.Need(t, "bgolly")
	for _, board := range []game.Board{
		pattern.Random(0.4, 1),
		lifetest.Board("(3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3)"),
		lifetest.Board("(34,32) (34,33) (34,34)"),
	} {
		wantGollysBoards(t, board, 0, 0)
		wantGollysBoards(t, board, game.Constant, 0, 1, 30)
		wantGollysBoards(t, board, game.Periodic, 0, 1, 30)
	}
}

func wantGollysBoards(t *testing.T, board game.Board, boundary int, generations ...int) {
	t.Helper()
	for _, steps := range generations {
		what := fmt.Sprintf("boundary %d, generation %d, against Golly", boundary, steps)
		lifetest.Want(t, what, lifetest.After(t, board, boundary, steps), golly(t, pattern.RLE(board, boundary), steps))
	}
}

// golly returns the board that Golly reaches from an RLE file.
func golly(t *testing.T, rle []byte, steps int) game.Board {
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
func readMacrocell(t *testing.T, text string) (board game.Board) {
	type cell struct{ row, col int }
	squares, level := [][]cell{nil}, 3
	for _, line := range strings.Split(text, "\n")[1:] {
		if line == "" || line[0] == '#' {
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
		if min(row, col) < 0 || max(row, col) >= game.Size {
			t.Fatalf("Golly has a cell at (%d,%d), off the grid", row, col)
		}
		board[row][col] = 1
	}
	return board
}
