package pattern

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
)

func checkOpensAgain(t *testing.T, board Board, boundary int) {
	t.Helper()
	rle := string(RLE(board, boundary))
	if p := mustRead(t, rle); p.Board != board || p.Boundary != boundary {
		t.Errorf("saved %s with boundary %d as\n%sand opened %s with %d", live(board), boundary, rle, live(p.Board), p.Boundary)
	}
	for line := range strings.SplitSeq(rle, "\n") {
		if len(line) > 70 {
			t.Errorf("an RLE line is longer than 70: %s", line)
		}
	}
	cells := string(Plaintext(board, "A comment"))
	if p := mustRead(t, cells); p.Board != board {
		t.Errorf("saved %s as\n%sand opened %s", live(board), cells, live(p.Board))
	}
}

func TestASavedBoardOpensAgain(t *testing.T) {
	densities := []float64{0, 0.001, 0.003, 0.02, 0.3, 0.5, 0.97, 1}
	choose := rand.New(rand.NewPCG(1, 2))
	for seed := range 200 {
		checkOpensAgain(t, Random(densities[seed%len(densities)], seed), choose.IntN(3))
	}
}

func TestACommentCannotAddCells(t *testing.T) {
	board := Board{3: {4: 1}}
	text := string(Plaintext(board, "one\nOOO\r\nx = 1, y = 1\ro!"))
	if got := mustRead(t, text).Board; got != board || strings.Count(text, "\n") != 4+35 {
		t.Errorf("got %s from\n%s", live(got), text)
	}
}

// The files in testdata/saved stand for those that people keep. Add to them; never change one.
func TestFilesFromEveryReleaseOpen(t *testing.T) {
	const marked = "(0,0) (0,34) (3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3) (34,1)"
	for name, want := range map[string]struct {
		cells    string
		boundary int
	}{
		"board.cells":     {marked, 1},
		"constant.rle":    {marked, 1},
		"periodic.rle":    {marked, 2},
		"no-boundary.rle": {marked, 0},
		"empty.rle":       {"", 1},
		"empty.cells":     {"", 1},
		"periodic.cells":  {marked, 2},
	} {
		p, err := ReadFile(filepath.Join("testdata", "saved", name))
		if err != nil || live(p.Board) != want.cells || p.Boundary != want.boundary {
			t.Errorf("%s: got %s, boundary %d, %v; want %v", name, live(p.Board), p.Boundary, err, want)
		}
	}
}
