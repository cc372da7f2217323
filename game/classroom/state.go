// How the game stands.

package classroom

import "turtlelife/game/internal/observe"

// phase reads the starter's own variables, so it can never disagree with them.
func (c *classroom) phase() observe.Phase {
	switch {
	case c.game.Seeding() || c.wanted != nil:
		return observe.Clicking
	case c.game.BoundaryCondition == 0:
		return observe.Asking
	case c.game.Stopped():
		return observe.Stopped
	case c.wantsPause:
		return observe.Paused
	}
	return observe.Running
}

func (c *classroom) hasStarted() bool { return c.phase() >= observe.Running }

// notify tells the host what has happened, and how the game stands now.
func (c *classroom) notify(e observe.Event) {
	if c.Host.Notify == nil {
		return
	}
	e.State = observe.State{
		Game: c.game, Phase: c.phase(), WantsPause: c.wantsPause, Counted: c.counted,
		Generation: c.history.generation(), Seed: c.seeded, Cleared: c.cleared, Inspected: c.inspected, Restarts: c.restarts,
		View: c.lens.View, Painting: c.brush.painting, ShowsKeys: c.showingKeys,
		Status: c.status.text, Note: c.note, Acts: map[string]bool{},
	}
	for _, control := range c.controls() {
		e.Acts[control.label] = control.acts
	}
	c.Host.Notify(e)
}
