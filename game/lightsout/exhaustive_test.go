//go:build exhaustive

package lightsout

import "testing"

// distances finds the fewest presses for each of the 2^25 boards, or -1, by a
// breadth-first search from the dark board. It uses none of the package's code.
func distances() []int8 {
	var toggles [25]uint32
	for pressed := range 25 {
		for light := range 25 {
			down, across := light/5-pressed/5, light%5-pressed%5
			if down*down+across*across <= 1 {
				toggles[pressed] |= 1 << light
			}
		}
	}

	distance := make([]int8, 1<<25)
	for lit := range distance {
		distance[lit] = -1
	}
	distance[0] = 0
	for queue := []uint32{0}; len(queue) > 0; queue = queue[1:] {
		for _, toggle := range toggles {
			if next := queue[0] ^ toggle; distance[next] < 0 {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

func TestEveryBoard(t *testing.T) {
	var boardsNeeding [26]int
	solvable, longest := 0, 0
	for lit, want := range distances() {
		b := boardOf(uint32(lit))
		got := needs(t, b)
		if got != int(want) {
			t.Fatalf("%s: got %d presses, want %d", picture(b), got, want)
		}
		if got >= 0 {
			boardsNeeding[got]++
			solvable, longest = solvable+1, max(longest, got)
		}
	}

	t.Logf("%d solvable; boards that need 0, 1, 2... presses: %v", solvable, boardsNeeding[:longest+1])
	if solvable != 8_388_608 || longest != MostPresses || boardsNeeding[longest] != 7350 {
		t.Errorf("want 8388608 solvable, of which 7350 need %d presses and none needs more", MostPresses)
	}
}
