// What is worth mending, but fails nothing.

package life

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
)

func warnings(r result.Result, s *series) (lines result.Lines) {
	first := s.runs[0]
	if r.Clicking.Status == result.Skipped {
		lines.Add("The program makes its own board and takes no clicks. The handout has the player click the cells.")
	}
	if first.NoMainloop {
		lines.Add("The program never calls mainloop() or done(). IDLE keeps its window open, but under python3 it closes at once.")
	}
	if r.Colours.Status == result.Pass && !sameGrey(first.Background, deadColour) {
		colour := fmt.Sprintf("%q", first.Names[first.Background])
		if first.Background == runner.Unseen {
			colour = "hidden"
		}
		lines.Add(fmt.Sprintf(`Dead cells are %s. The handout says "gray90".`, colour))
	}
	if s.long == nil || !s.long.right {
		return lines
	}
	if s.long.BoundaryAsked > len(s.long.reached)/2+2 {
		lines.Add("The program asks for the boundary condition again at every generation. Once is enough.")
	}
	if s.long.Escape == runner.Ignored || !slices.Contains(s.long.Keys, "Escape") {
		lines.Add("Escape does not stop the run.")
	}
	return lines
}
