// What is worth mending, but fails nothing.

package life

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/life/timeline"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/check/internal/result"
)

func warnings(r result.Result, s *series) (lines []string) {
	first := s.runs[0]
	if r.Clicking.Status == result.Skipped {
		lines = append(lines, "The program makes its own board and takes no clicks. The handout has the player click the cells.")
	}
	if first.NoMainloop {
		lines = append(lines, "The program never calls mainloop() or done(). IDLE keeps its window open, but under python3 it closes at once.")
	}
	if r.Colours.Status == result.Pass && !sameGrey(first.Background, deadColor) {
		color := fmt.Sprintf("%q", first.Names[first.Background])
		if first.Background == event.Unseen {
			color = "hidden"
		}
		lines = append(lines, fmt.Sprintf(`Dead cells are %s. The handout says "gray90".`, color))
	}
	if s.long == nil || !s.long.right {
		return lines
	}
	if s.long.BoundaryAsked > len(s.long.reached)/2+2 {
		lines = append(lines, "The program asks for the boundary condition again at every generation. Once is enough.")
	}
	if s.long.showsLate() {
		lines = append(lines, "The window is always one generation behind the states. Give a cell its colour after its state is stored.")
	}
	if s.long.Escape == player.Ignored || !slices.Contains(s.long.Keys, "Escape") {
		lines = append(lines, "Escape does not stop the run.")
	}
	return lines
}

// showsLate reports whether, as each generation of a right run shows, the states have the next one already.
func (r *run) showsLate() bool {
	for n := 1; n < len(r.reached); n++ {
		if r.Boards[timeline.State][r.reached[n-1]] != r.Boards[timeline.Black][r.reached[n]] {
			return false
		}
	}
	return len(r.reached) > 1 && r.view == timeline.Black
}
