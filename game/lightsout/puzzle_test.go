package lightsout

import (
	"math"
	"testing"
)

func TestLevelNNeedsNPresses(t *testing.T) {
	for n := 1; n <= 15; n++ {
		if got := chase(Level(n).Board); got != n {
			t.Errorf("level %d needs %d presses", n, got)
		}
	}
}

func TestRandomBoardsAreSolvableUnsolvedAndVaried(t *testing.T) {
	seen := map[Board]bool{}
	for seed := range 1000 {
		b := Random(seed).Board
		if chase(b) < 1 {
			t.Fatalf("seed %d: %s is solved, or can't be", seed, picture(b))
		}
		seen[b] = true
	}
	if len(seen) < 995 {
		t.Errorf("1000 seeds gave only %d boards", len(seen))
	}
}

func TestRandomNeedingNeedsExactlyThatMany(t *testing.T) {
	for n := 1; n <= 15; n++ {
		seen := map[Board]bool{}
		for seed := range 100 {
			b := RandomNeeding(n, seed).Board
			if got := chase(b); got != n {
				t.Fatalf("%d presses, seed %d: %s needs %d", n, seed, picture(b), got)
			}
			seen[b] = true
		}
		if len(seen) < 20 { // only 25 boards need one press
			t.Errorf("%d presses: 100 seeds gave only %d boards", n, len(seen))
		}
	}
}

// People keep seeds and pass them on, so these boards must never change.
func TestASeedAlwaysGivesTheSameBoard(t *testing.T) {
	for want, puzzle := range map[string]Puzzle{
		".O... OOO.. ...OO ..O.. OO.O.": Random(42),
		"O.... ..O.O O.OOO OOO.. OOOOO": RandomNeeding(8, 42),
		"OOOO. ...O. ..OOO .O.O. O..OO": RandomNeeding(15, math.MaxInt32),
	} {
		if got := picture(puzzle.Board); got != want {
			t.Errorf("%s: got %s, want %s", puzzle.Name, got, want)
		}
	}
}

func TestWhichPuzzleIsNext(t *testing.T) {
	for _, test := range []struct{ from, want Puzzle }{
		{Example(), Level(1)},
		{Puzzle{Name: "a file"}, Level(1)},
		{Level(5), Level(6)},
		{Level(15), Level(1)},
		{Random(7), Random(8)},
		{Random(math.MaxInt32), Random(0)},
		{RandomNeeding(4, 7), RandomNeeding(4, 8)},
	} {
		if got := test.from.next(); got.Name != test.want.Name || got.Board != test.want.Board {
			t.Errorf("after %s: got %s, want %s", test.from.Name, got.Name, test.want.Name)
		}
	}
}

func TestAnImpossibleNumberOfPressesPanicsAndDoesNotHang(t *testing.T) {
	for _, n := range []int{0, 16} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("RandomNeeding(%d, 1) did not panic", n)
				}
			}()
			RandomNeeding(n, 1)
		}()
	}
}

func BenchmarkRandomNeeding15(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		RandomNeeding(15, seed)
	}
}
