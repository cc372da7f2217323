// Package watch turns what the classroom reports into the values that the site
// shows beside the code. It has no rule of its own: a click's row and column are
// those of the cell that selectCells changed, and a count is what pass 1 recorded.
package watch

import (
	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
)

// Values go by the names that the marks in package site give in braces.
type Values = map[string]any

// A Watcher follows one game.
type Watcher struct {
	Show func(Values) // the value "view" says what they are about: click, cell or game

	game      *game.Game
	cell      grid.Place // that the passes are shown for
	explained game.Board // as it was when a click or a cell was last shown
}

// WantsAnswer reports whether the game has yet to get its boundary condition.
func (w *Watcher) WantsAnswer() bool { return w.game == nil || w.game.BoundaryCondition == 0 }

// Notify takes the classroom's events.
func (w *Watcher) Notify(e observe.Event) {
	w.game = e.Game
	board := e.Game.Board()
	switch e.Kind {
	case observe.Shown:
		w.Show(Values{"view": "game", "generation": e.Generation, "population": e.Game.Population(),
			"paused": e.Paused, "outdated": board != w.explained})
		return
	case observe.Clicked:
		w.showClick(e, board)
	case observe.Inspected:
		w.cell = grid.Place{I: e.Row, J: e.Col}
		w.showCell("inspect", e.Generation, board, w.foreseen())
	case observe.Pass1:
		w.chooseCell(e.Outlined, board, w.foreseen())
		w.showCell("pass1", e.Generation, board, w.foreseen())
	case observe.Pass2:
		w.chooseCell(e.Outlined, e.Before, board)
		w.showCell("pass2", e.Generation-1, e.Before, board)
	}
	w.explained = board
}

func (w *Watcher) showClick(e observe.Event, after game.Board) {
	_, onGrid := grid.PlaceAt(e.X, e.Y)
	values := Values{"view": "click", "x": e.X, "y": e.Y, "onClick": e.OnClick, "onGrid": onGrid, "paused": e.Paused, "toggled": false}
	for p := range grid.Places {
		if e.OnClick && after[p.I][p.J] != e.Before[p.I][p.J] {
			values["toggled"], values["i"], values["j"] = true, p.I, p.J
			values["across"], values["down"] = (e.X+350)/20, (350-e.Y)/20
			values["state"], values["next"] = e.Before[p.I][p.J], after[p.I][p.J]
			values["wasDead"] = e.Before[p.I][p.J] == 0
		}
	}
	if e.OnClick && onGrid && values["toggled"] == false {
		return // the click only put the list of keys away
	}
	w.Show(values)
}

// foreseen asks the game for the board that pass 2 will make.
func (w *Watcher) foreseen() (board game.Board) {
	for p := range grid.Places {
		board[p.I][p.J] = w.game.NextState(p.I, p.J)
	}
	return board
}

// chooseCell picks the outlined cell, or else the first that this step changes.
func (w *Watcher) chooseCell(outlined *grid.Place, before, after game.Board) {
	if outlined != nil {
		w.cell = *outlined
		return
	}
	for p := range grid.Places {
		if after[p.I][p.J] != before[p.I][p.J] {
			w.cell = p
			return
		}
	}
}

func (w *Watcher) showCell(step string, generation int, before, after game.Board) {
	p, periodic := w.cell, w.game.BoundaryCondition == game.Periodic
	state, next := before[p.I][p.J], after[p.I][p.J]
	x, y := w.game.Cell(p.I, p.J).Position()
	w.Show(Values{
		"view": "cell", "step": step, "generation": generation, "i": p.I, "j": p.J, "x": x, "y": y,
		"boundary": w.game.BoundaryCondition, "periodic": periodic,
		"state": state, "count": w.game.Neighbors(p.I, p.J), "next": next,
		"survives": state == 1 && next == 1, "born": state == 0 && next == 1,
		"around": around(p, periodic, before),
	})
}

// around describes the eight neighbours, row by row, as the window outlines them.
func around(p grid.Place, periodic bool, board game.Board) []any {
	var all []any
	wrapped, sum := p.Around(true), 0
	for row := p.I - 1; row <= p.I+1; row++ {
		for column := p.J - 1; column <= p.J+1; column++ {
			if (grid.Place{I: row, J: column}) == p {
				continue
			}
			at := wrapped[len(all)]
			inside, state := at == grid.Place{I: row, J: column}, 0
			if inside || periodic {
				state = board[at.I][at.J]
			}
			sum += state
			all = append(all, Values{"row": row, "column": column, "inside": inside,
				"wrappedRow": at.I, "wrappedColumn": at.J, "found": state, "soFar": sum})
		}
	}
	return all
}
