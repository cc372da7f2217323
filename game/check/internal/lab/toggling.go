// The report's line on toggling, and the slips that it can name.

package lab

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/result"
)

// A press is what a program made of one press of a square.
type press struct {
	before lights
	square square
	after  lights
}

// wrongToggle explains a wrong press. It names a slip only if that accounts for all the others too.
func (j *judge) wrongToggle(wrong press, others []press, returned *lights) result.Part {
	expected := wrong.before ^ wrong.square.reach()
	light := (expected ^ wrong.after).lit()[0]
	what := fmt.Sprintf("toggles the light at %v, which it should leave alone", light)
	if light == wrong.square {
		what = "does not toggle that light itself"
	} else if wrong.square.reach().has(light) {
		what = fmt.Sprintf("does not toggle the light at %v", light)
	}
	part := result.Failed(fmt.Sprintf("A press at %v %s.", wrong.square, what))
	if s, found := onlySlipFor(append(others, wrong)); found {
		part = named(s, part.Reason)
	}
	if returned != nil && *returned == expected {
		part = named(boardNotChanged, part.Reason)
	}
	part.Function = j.text.Update.Name
	part.Example = j.example(wrong.before, wrong.square, expected, wrong.after)
	return part
}

// onlySlipFor finds none if several would do, as when a game ended after a press or two.
func onlySlipFor(presses []press) (found slip, ok bool) {
	for _, m := range toggleModels() {
		switch {
		case slices.ContainsFunc(presses, func(p press) bool { return m.after(p.before, p.square) != p.after }):
		case !ok:
			found, ok = m.slip, true
		case m.slip.id != found.id && (found != negativeIndex || m.slip != wrapsAround): // which includes it
			return slip{}, false
		}
	}
	return found, ok
}

// A model is what a slip makes of a press.
type model struct {
	slip  slip
	after func(before lights, pressed square) lights
}

func toggleModels() []model {
	toggling := func(s slip, reach func(square) lights) model {
		return model{s, func(before lights, pressed square) lights { return before ^ reach(pressed) }}
	}
	corners := func(s square) lights {
		return around(s, []square{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, square.light)
	}
	models := []model{
		toggling(neverToggles, func(square) lights { return dark }),
		toggling(swappedInToggle, func(s square) lights { return s.swapped().reach() }),
		toggling(selfNotToggled, func(s square) lights { return s.reach() ^ s.light() }),
		toggling(diagonals, func(s square) lights { return s.reach() | corners(s) }),
		toggling(diagonals, func(s square) lights { return s.light() | corners(s) }),
		{oneWay, func(before lights, s square) lights { return before | s.reach() }},
		{oneWay, func(before lights, s square) lights { return before &^ s.reach() }},
	}

	// The rest may be made on any of the four sides.
	for chosen := 1; chosen < 16; chosen++ {
		var sides []square
		for n, side := range []square{{-1, 0}, {0, -1}, {1, 0}, {0, 1}} {
			if chosen>>n&1 == 1 {
				sides = append(sides, side)
			}
		}
		wraps, short := negativeIndex, stopsShortAtStart
		if chosen > 3 {
			wraps, short = wrapsAround, stopsShort
		}
		models = append(models,
			toggling(wraps, func(s square) lights { return s.reach() | around(s, sides, wrapped) }),
			toggling(missingNeighbor, func(s square) lights { return s.reach() ^ around(s, sides, square.light) }),
			toggling(short, func(s square) lights { return s.reach() ^ onTheEdge(s, sides) }),
		)
	}
	return models
}

// around returns the lights that are these steps away from s.
func around(s square, steps []square, light func(square) lights) (found lights) {
	for _, step := range steps {
		found |= light(square{s.Row + step.Row, s.Col + step.Col})
	}
	return found
}

func wrapped(s square) lights { return square{(s.Row + 5) % 5, (s.Col + 5) % 5}.light() }

// onTheEdge returns the neighbours on these sides of s that have nothing beyond them.
func onTheEdge(s square, sides []square) (found lights) {
	for _, side := range sides {
		if beyond := (square{s.Row + 2*side.Row, s.Col + 2*side.Col}); beyond.light() == dark {
			found |= square{s.Row + side.Row, s.Col + side.Col}.light()
		}
	}
	return found
}
