// The right click, which explains one cell.

package classroom

import (
	"fmt"
	"strings"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
)

// inspect explains a cell. A second right click on it, or one off the grid, takes the outline away.
func (c *classroom) inspect(x, y float64) {
	c.note = ""
	p, onGrid := c.cellAt(x, y)
	c.cursor.shows = c.cursor.shows && p == c.cursor.Place
	if !onGrid || c.inspected != nil && *c.inspected == p {
		c.inspected = nil
	} else {
		c.inspected = &p
	}
	if onGrid {
		x, y, _ = c.onWholeGrid(x, y)
		fmt.Fprint(c.Stdout, c.explain(x, y, p))
		c.notify(observe.Event{Kind: observe.Inspected})
	}
	c.show()
}

func (c *classroom) explain(x, y float64, p grid.Place) string {
	if c.Host.Program != nil {
		var text string
		explain := c.Host.Program.Explain(c.game, c.history.generation(), p)
		c.whileBusy("Following that cell...", func() { text = explain() })
		return text
	}
	c.game.Pass1() // it changes no cell
	state, count := c.game.Cell(p.I, p.J).State, c.game.Neighbors(p.I, p.J)

	var text strings.Builder
	fmt.Fprintf(&text, "Click at x = %v, y = %v, in generation %d\n", x, y, c.history.generation())
	fmt.Fprintf(&text, "  j = floor((x + 350) / 20) = %-2d  since (%v + 350) / 20 = %v\n", p.J, x, (x+350)/20)
	fmt.Fprintf(&text, "  i = floor((350 - y) / 20) = %-2d  since (350 - %s) / 20 = %v\n", p.I, bracketed(y), (350-y)/20)
	fmt.Fprintf(&text, "  cells[%d][%d].state = %d (%s)\n", p.I, p.J, state, stateName(state))
	fmt.Fprintf(&text, "  getNeighbors(%d, %d) = %d%s\n", p.I, p.J, count, c.edgeRemark(p))
	fmt.Fprintf(&text, "  %s\n", rule(state, count, c.game.NextState(p.I, p.J)))
	return text.String()
}

func bracketed(n float64) string {
	if n < 0 {
		return fmt.Sprintf("(%v)", n)
	}
	return fmt.Sprint(n)
}

func stateName(state int) string {
	if state == 1 {
		return "alive"
	}
	return "dead"
}

// edgeRemark says what the boundary condition does for a cell at the edge.
func (c *classroom) edgeRemark(p grid.Place) string {
	outside := 8 - len(p.Around(false))
	switch {
	case outside == 0:
		return ""
	case c.game.BoundaryCondition == game.Periodic:
		return fmt.Sprintf(" (periodic boundary: %d neighbours wrap round the grid)", outside)
	case c.game.BoundaryCondition == game.Constant:
		return fmt.Sprintf(" (constant boundary: %d neighbours are outside the grid, and dead)", outside)
	}
	return fmt.Sprintf(" (no boundary chosen yet: %d neighbours outside the grid count as dead)", outside)
}

// rule says what nextState has decided. It gives no reason, so it stays true if the rule is edited.
func rule(state, count, next int) string {
	cell := [2]string{"dead", "live"}[state]
	outcome := [2][2]string{{"stays dead", "comes alive"}, {"dies", "stays alive"}}[state][next]
	return fmt.Sprintf("A %s cell with a count of %d %s.", cell, count, outcome)
}
