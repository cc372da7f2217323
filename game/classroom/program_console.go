// A student's program in the console, beside the right board.

package classroom

import (
	"errors"
	"fmt"
	"strings"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
)

// compareAsText prints each wrong generation, and the last. Unless the options
// say which that is, it is the first that is wrong or repeats an earlier one.
func compareAsText(g *game.Game, options Options) error {
	var h history
	h.restart(g)
	for last := options.isLast(0); !last; {
		before := g.Board()
		g.Step()
		right := g.Board()
		if err := options.Host.Program.Step(g, before, h.generation()); errors.As(err, &observe.Ended{}) {
			fmt.Fprintf(options.Stdout, "\n%v\n", err)
			break
		} else if err != nil {
			return err
		}
		h.add(g)
		wrong, _ := options.Host.Program.Wrong(g, h.generation())
		last = options.isLast(h.generation()) || options.Generations < 0 && (wrong != nil || h.fate() != "")
		if last || wrong != nil {
			fmt.Fprintf(options.Stdout, "\n%s. %s\n%s", h.describe(g), countWrong(len(wrong)), sideBySide(g.Board(), right))
		}
		if last && wrong != nil {
			fmt.Fprint(options.Stdout, "\n", options.Host.Program.Explain(g, h.generation(), wrong[0])())
		}
	}
	return nil
}

// sideBySide leaves out the rows that are empty in both boards.
func sideBySide(yours, right game.Board) string {
	const ruler = "0    5    10   15   20   25   30"
	text := fmt.Sprintf("   %-38s%s\n   %-38s%[3]s\n", "yours", "right", ruler)
	row := func(states [game.Size]int) (line string) {
		for _, state := range states {
			line += [2]string{".", "O"}[state]
		}
		return line
	}
	for i := range game.Size {
		if both := row(yours[i]) + "   " + row(right[i]); strings.Contains(both, "O") {
			text += fmt.Sprintf("%2d %s\n", i, both)
		}
	}
	return text
}
