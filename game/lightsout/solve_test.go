package lightsout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// after returns b after some presses.
func after(b Board, presses ...Press) Board {
	for _, p := range presses {
		updateBoard(&b, p.Row, p.Col)
	}
	return b
}

// needs returns the length of Solve's solution, having tried it, or -1 for none.
func needs(t *testing.T, b Board) int {
	t.Helper()
	presses, solvable := Solve(b)
	if !solvable {
		return -1
	}
	if left := after(b, presses...); left != (Board{}) {
		t.Fatalf("%s: the presses %v leave %s", picture(b), presses, picture(left))
	}
	return len(presses)
}

// chase finds what needs does with no algebra. It tries all 32 ways to press
// the top row. Each row below must then be pressed under the lights left on.
func chase(start Board) int {
	fewest := -1
	for top := range 32 {
		b, count := start, 0
		for square := range 25 {
			row, col := square/5, square%5
			if row == 0 && top>>col&1 == 1 || row > 0 && b[row-1][col] == 1 {
				updateBoard(&b, row, col)
				count++
			}
		}
		if b == (Board{}) && (fewest < 0 || count < fewest) {
			fewest = count
		}
	}
	return fewest
}

// boardOf lights square n if bit n is 1.
func boardOf(lit uint32) Board {
	var b Board
	for square := range 25 {
		b[square/5][square%5] = int(lit >> square & 1)
	}
	return b
}

func TestSolveKnownBoards(t *testing.T) {
	for b, want := range map[string]int{dark: 0, example: 10, allOn: 15, misprint: -1, litCorner: -1} {
		if got := needs(t, board(b)); got != want {
			t.Errorf("%s: got %d presses, want %d", b, got, want)
		}
	}
}

func TestSolveAgreesWithChasingTheLights(t *testing.T) {
	numbers := rand.New(rand.NewPCG(1, 2))
	solvable := 0
	for range 20_000 {
		b := boardOf(numbers.Uint32())
		got, want := needs(t, b), chase(b)
		if got != want {
			t.Fatalf("%s: got %d presses, want %d", picture(b), got, want)
		}
		if got >= 0 {
			solvable++
		}
	}
	if solvable < 4700 || solvable > 5300 {
		t.Errorf("%d of 20000 boards were solvable, want about one in four", solvable)
	}
}

func TestAfterOneOfItsPressesSolveReturnsTheOthers(t *testing.T) {
	for seed := range 1000 {
		b := Random(seed).Board
		presses, _ := Solve(b)
		for i, p := range presses {
			got, _ := Solve(after(b, p))
			if want := slices.Delete(slices.Clone(presses), i, i+1); !slices.Equal(got, want) {
				t.Fatalf("%s, after %v: got %v, want %v", picture(b), p, got, want)
			}
		}
	}
}

func TestTheEliminationEndsAsTheReadmeSays(t *testing.T) {
	for light, pivot := range pivots {
		if found := pivot.toggled != 0; found != (light < 23) {
			t.Errorf("light %d has a pivot: %v; want one for all but the last two", light, found)
		}
	}

	var got []string
	for _, s := range quiet {
		got = append(got, picture(boardOf(uint32(s))))
	}
	slices.Sort(got)
	want := []string{dark, ".OOO. O.O.O OO.OO O.O.O .OOO.", "O.O.O O.O.O ..... O.O.O O.O.O", "OO.OO ..... OO.OO ..... OO.OO"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
