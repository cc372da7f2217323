// What is worth mending, but fails nothing.

package life

import (
	"cmp"
	"fmt"
	"slices"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
)

func (j *judge) warnings(r result.Result, sides [2]*side) (lines []string) {
	warn := func(applies bool, warning string) {
		if applies {
			lines = append(lines, warning)
		}
	}
	games := slices.Concat(sides[0].games, sides[1].games)
	warn(r.Clicking.Status == result.Skipped, "The program makes its own board and takes no clicks. The handout has the player click the cells.")
	warn(r.Clicking.Status == result.Pass && j.runsAtOnce(sides[0]),
		"The game runs from the first moment, so a clicked cell dies before the next can be clicked. The handout has the clicks first.")
	warn(j.noMainloop, "The program never calls mainloop() or done(). IDLE keeps its window open, but under python3 it closes at once.")
	warn(r.Status == result.Pass && (j.Worked >= wholeBudget || slices.ContainsFunc(games, func(m *match) bool { return m.End == script.Slow })),
		"The program is so slow that only some of the boards were played. Look for work that is done again for every cell.")

	long := cmp.Or(sides[1].long, sides[0].long)
	if long == nil {
		return lines
	}
	if dead := long.background(); r.Colours.Status == result.Pass {
		warn(dead == script.Unseen, `Dead cells are hidden. The handout says "gray90".`)
		warn(dead != script.Unseen && !sameGrey(dead, deadColor), fmt.Sprintf(`Dead cells are %q. The handout says "gray90".`, long.names[dead]))
	}
	warn(long.told > long.right/2+2, "The program asks for the boundary condition again at every generation. Once is enough.")
	warn(long.right > 2 && long.alive == script.Black && !slices.ContainsFunc(long.steps[:long.right-1], func(s step) bool {
		return long.shots[s.frame].states != j.next(s.After, long.boundary)
	}), "The window is always one generation behind the states. Give a cell its colour after its state is stored.")
	hasStarter := j.mentions("(initializeTheCells|selectCells|showTheUniverse|getNeighbors|updateCells)") // whose banner promises it
	warn(!slices.Contains(long.Keys, "Escape") && hasStarter || slices.ContainsFunc(games, func(m *match) bool { return m.ok && m.shows(script.Escaping) && m.End == script.Lost }),
		"Escape does not stop the run.")
	return lines
}
