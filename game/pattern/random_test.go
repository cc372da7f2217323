package pattern

import "testing"

// People pass seeds on to each other, so a seed's board must never change.
// These rows were worked out from the definition of PCG-DXSM, without Go.
func TestASeedAlwaysGivesTheSameBoard(t *testing.T) {
	board := Random(0.3, 7)
	for i, want := range map[int]string{
		0:  "OOOO.......OO...O.O...O....OO...O..",
		34: ".O..OO.OO.O.....O.OO.OO..O..OO.O...",
	} {
		if got := spell(board[i], '.', 'O'); got != want {
			t.Errorf("row %d: got %s, want %s", i, got, want)
		}
	}
	if board == Random(0.3, 8) {
		t.Error("another seed gave the same board")
	}
}

func TestDensity(t *testing.T) {
	for density, want := range map[float64]span{0: {0, 0}, 0.2: {200, 290}, 1: {1225, 1225}} {
		if got := population(Random(density, 1)); got < want.first || got > want.last {
			t.Errorf("density %v: got %d live cells, want %v", density, got, want)
		}
	}
}
