// Package watch turns the classroom's state into all the values that the site's page
// shows. It has no rule of its own: a click's row and column are those of the cell
// that selectCells changed, and a count is what pass 1 recorded.
package watch

import (
	"maps"
	"slices"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/game/pattern"
	"turtlelife/game/site/internal/address"
)

// Values go by the names that web/page.html and the marks in package site use.
type Values = map[string]any

// A Watcher follows one game.
type Watcher struct {
	Show func(Values) // draws the whole page
	cell grid.Place   // that the passes are shown for

	// A click and pass 2 leave no trace in the state. Their values are kept until the game moves on.
	happened   Values
	happenedAt moment
}

// A moment is all that a click's values, or pass 2's, depend on.
type moment struct {
	phase                          observe.Phase
	boundary, generation, restarts int
	counted                        bool
	view                           overlay.View
	board                          game.Board
}

func momentOf(s observe.State) moment {
	m := moment{phase: s.Phase, boundary: s.Game.BoundaryCondition, restarts: s.Restarts, counted: s.Counted, view: s.View}
	if s.Phase != observe.Running { // a click in mid-run does nothing, whatever the generation
		m.generation, m.board = s.Generation, s.Game.Board()
	}
	return m
}

// Notify takes the classroom's events.
func (w *Watcher) Notify(e observe.Event) {
	switch now := momentOf(e.State); {
	case e.Kind == observe.Clicked:
		w.happened, w.happenedAt = click(e), now
	case e.Kind == observe.Pass2:
		w.happened, w.happenedAt = w.explain("pass2", e.State, e.Generation-1, e.Before, e.Game.Board()), now
	case e.Kind == observe.Inspected || now != w.happenedAt:
		w.happened = nil
	}
	values := controls(e.State)
	maps.Copy(values, w.codePanel(e.State))
	w.Show(values)
}

// controls gives the values for the buttons, the status and the address.
func controls(s observe.State) Values {
	board, started, clicking := s.Game.Board(), s.Phase >= observe.Running, s.Phase == observe.Clicking
	return Values{
		"phase":   [...]string{"clicking", "asking", "running", "paused", "stopped"}[s.Phase],
		"started": started, "paused": s.Phase == observe.Paused, "wantsPause": s.WantsPause, "counted": s.Counted,
		"generation": s.Generation, "restarts": s.Restarts, "fade": s.Game.Fade, "status": s.Status, "note": s.Note,
		"address": address.ForLife(s.Seed, s.Game.BoundaryCondition), "pattern": pattern.NameOf(s.Seed),
		"zoomed": s.View.Zoomed, "painting": s.Painting, "showsKeys": s.ShowsKeys,

		"canStart": s.Acts["1"], "canPause": s.Acts["Space"], "canStep": s.Acts["N"], "canGoBack": s.Acts["B"],
		"canSlow": s.Acts["-"], "canHurry": s.Acts["+"], "canStop": started && s.Phase != observe.Stopped,
		"canRestart": !clicking || s.Cleared != game.Board{},
		"canClear":   !clicking || board != game.Board{} || s.Inspected != nil,
	}
}

// codePanel gives the values that stand beside the code.
func (w *Watcher) codePanel(s observe.State) Values {
	switch {
	case w.happened != nil:
		return w.happened
	case s.Counted:
		return w.explain("pass1", s, s.Generation, s.Game.Board(), foresee(s.Game))
	case s.Inspected != nil:
		return w.explain("inspect", s, s.Generation, s.Game.Board(), foresee(s.Game))
	}
	return Values{"view": "click", "step": "none"}
}

// click returns what selectCells did, or nil if the board does not tell.
func click(e observe.Event) Values {
	_, onGrid := grid.PlaceAt(e.X, e.Y)
	values := Values{"view": "click", "step": "click", "x": e.X, "y": e.Y, "onClick": e.OnClick, "onGrid": onGrid, "toggled": false}
	if !e.OnClick || !onGrid {
		return values
	}
	changed := changes(e.Before, e.Game.Board())
	if len(changed) != 1 || e.Phase != observe.Clicking {
		return nil // the click only put the list of keys away, or a key came before its end
	}
	p := changed[0]
	values["toggled"], values["i"], values["j"] = true, p.I, p.J
	values["across"], values["down"] = (e.X+350)/20, (350-e.Y)/20
	values["state"], values["wasDead"] = e.Before[p.I][p.J], e.Before[p.I][p.J] == 0
	return values
}

// changes lists the cells in which two boards differ.
func changes(before, after game.Board) (changed []grid.Place) {
	for p := range grid.Places {
		if before[p.I][p.J] != after[p.I][p.J] {
			changed = append(changed, p)
		}
	}
	return changed
}

// foresee asks the game for the board that the next time step will make.
func foresee(g *game.Game) (board game.Board) {
	g.Pass1() // it changes no cell
	for p := range grid.Places {
		board[p.I][p.J] = g.NextState(p.I, p.J)
	}
	return board
}

// explain follows one cell through a time step: the outlined cell, or else the first that changes, in view if possible.
func (w *Watcher) explain(step string, s observe.State, generation int, before, after game.Board) Values {
	if changed := changes(before, after); s.Inspected != nil {
		w.cell = *s.Inspected
	} else if len(changed) > 0 {
		w.cell = changed[max(0, slices.IndexFunc(changed, s.View.Shows))]
	}
	p, periodic := w.cell, s.Game.BoundaryCondition == game.Periodic
	state, next := before[p.I][p.J], after[p.I][p.J]
	x, y := s.View.Position(p)
	return Values{
		"view": "cell", "step": step, "inGeneration": generation, "i": p.I, "j": p.J, "x": x, "y": y, "size": 3*s.View.Step + 4,
		"ringed":   s.Inspected == nil && s.View.Shows(p), // the window outlines an inspected cell itself
		"boundary": s.Game.BoundaryCondition, "periodic": periodic,
		"state": state, "count": s.Game.Neighbors(p.I, p.J), "next": next,
		"survives": state == 1 && next == 1, "born": state == 0 && next == 1,
		"around": around(p, periodic, before),
	}
}

// around describes the eight neighbours, row by row, as the window outlines them.
func around(p grid.Place, periodic bool, board game.Board) (all []any) {
	sum := 0
	for _, at := range p.Eight(false) {
		wrapped, state := at.Wrapped(), 0
		if at.Inside() || periodic {
			state = board[wrapped.I][wrapped.J]
		}
		sum += state
		all = append(all, Values{"row": at.I, "column": at.J, "inside": at.Inside(),
			"wrappedRow": wrapped.I, "wrappedColumn": wrapped.J, "found": state, "soFar": sum})
	}
	return all
}
