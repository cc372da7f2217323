// The colours line: a live cell is gray0, and a dead one is not. And the bonus: a cell that dies fades.

package life

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/tkcolor"
)

const (
	deadColor  = 0xe5e5e5 // "gray90"
	fadeLength = 5        // generations from a cell's death to its last shade
	fadingTime = 10       // for so long a dead cell may have any color but black, which is the bonus's business
)

func (j *judge) judgeColors(games []*match) result.Part {
	verdict := result.Unchecked
	for _, m := range games {
		// In a wrong game the colors are held against the states, unless it is the states that do not follow.
		hasStates := m.alive == script.ByState && m.changes() && m.steps != nil && !m.hasOtherStates() && statesLag(m).Kind == ""
		if !m.ok && !hasStates && (m.right < 2 || m.alive != script.Black) || m.shots[m.from].Kind == script.Loaded && !m.shows(script.Counting) {
			continue
		}
		if x, _, _ := m.wrongColor(); x != nil {
			return trouble.Doubted(m.Doubt, j.explainColor(m, x))
		}
		if problem := cmp.Or(j.unseen(m), m.wrongDeadColor()); problem != "" {
			part := result.Failed(problem)
			if strings.HasSuffix(problem, j.needsUpdate()) {
				part.Why = func() script.Trace {
					return j.whyAtAll(j.short(script.Life{}, m.boundary, blinker, 2).film, "unshown")()
				}
			}
			part.Passes = func() bool {
				again := j.short(script.Life{}, m.boundary, m.start, min(m.generations, fadingTime+2))
				x, _, _ := again.wrongColor()
				return again.ok && x == nil && cmp.Or(j.unseen(again), again.wrongDeadColor()) == ""
			}
			return trouble.Doubted(m.Doubt, part)
		}
		verdict = result.Passed
	}
	return verdict
}

// wrongColor returns the first generation whose live cells are never just the black ones, or nil; and the frames that it lies between.
func (m *match) wrongColor() (x *result.Example, from, to int) {
	if !m.has(m.from) {
		return nil, 0, 0
	}
	steps := append([]step{{board.Step{After: m.start}, m.from}}, m.steps...)
	if len(steps) > 2 && !m.shows(script.Counting) {
		steps = steps[:len(steps)-1] // the run may have ended before it was painted
	}
	for n, s := range steps {
		from, last, to := steps[max(0, n-1)].frame, s.frame, len(m.shots)
		if n == 0 && m.clicked {
			to = min(to, m.find(from, script.Pressing)+1)
		}
		for last+1 < m.to && m.board(last+1) == s.After {
			last++
		}
		wasDrawn := slices.ContainsFunc(m.shots[s.frame:last+1], func(s shot) bool { return s.Shown })
		if (n > 0 || m.clicked || wasDrawn && m.board(s.frame) == m.start || m.shots[s.frame].states == m.start && m.shots[s.frame].Shown) &&
			!slices.ContainsFunc(m.shots[from:to], func(shown shot) bool { return shown.black == s.After }) {
			return m.compare(n, s.Before, s.After, m.shots[min(last, to-1)].black), from, last
		}
	}
	return nil, 0, 0
}

func (j *judge) explainColor(m *match, x *result.Example) result.Part {
	counter := ""
	again := func(b board.Board) *match { return j.short(script.Life{}, m.boundary, b, 3) }
	if m.shows(script.Counting) {
		counter = m.request.Script.(script.Life).Counter.Name
		again = func(b board.Board) *match { return j.supply(script.Life{}, counter, m.boundary, b) }
	}
	shown := m
	if small := again(blinker); m.clicked {
		if smaller, _, _ := small.wrongColor(); smaller != nil {
			shown, x = small, smaller
		}
	}
	when, what := fmt.Sprintf("In generation %d", x.Generation), `is dead, but is "gray0"`
	if x.Generation == 0 && m.clicked {
		when = "After the clicks"
	} else if x.Generation == 0 {
		when = "In the first picture"
	}
	if slices.Contains(x.Expected, x.Cell) {
		what = `is alive, but is not "gray0"`
	}
	part := j.failed(fmt.Sprintf("%s, %s %s.", when, cellOf(x), what), mistake.Of(mistake.WrongColor))
	if part.Example, x.Key = x, `O is "gray0"`; counter != "" {
		x.HowToSee = "" // the window has the program's own counts
	}
	// No edit may hide a wrong color by keeping a cell from changing.
	part.Passes = func() bool {
		now := again(m.start)
		wrong, _, _ := now.wrongColor()
		return len(now.steps) > 0 && len(m.steps) > 0 && now.steps[0].Step == m.steps[0].Step && wrong == nil
	}
	if _, from, to := shown.wrongColor(); x.Generation > 0 {
		part.Function = j.stepInGo(mistake.Mistake{})
		part.Why = j.why(shown.film, about("color", cellOf(x), board.OfPairs(x.Before...), m.boundary, mistake.Mistake{}), from, to)
	} else if x.Generation == 0 && m.clicked {
		part.Why = j.whyClick(script.Why{}, 1)
	}
	return part
}

// unseen says why a person would not see generations that are right, if they would not.
func (j *judge) unseen(m *match) string {
	const arrowhead = "classic" // the shape of a new turtle, which is too small to hide any other
	squashed := m.Spacing > 0 && m.Spacing < m.Cell.Radius && (m.Cell.Shape == "square" || m.Cell.Shape == "circle")
	if squashed || slices.ContainsFunc(m.Spare, func(t script.Turtle) bool {
		return t.OnCell && t.Shown && (t.Shape != arrowhead || m.Cell.Shape == arrowhead) && (t.Above || m.Cell.Shape == arrowhead && t.Shape != arrowhead)
	}) {
		return "A cell cannot be seen, since another turtle stands on top of it."
	}
	shown, halfShown := 0, false
	for n := 1; n < m.right; n++ {
		shows := func(from, to int, fits func(board.Board) bool) bool {
			return slices.ContainsFunc(m.shots[from:to], func(s shot) bool { return s.Shown && fits(s.live(m.alive)) })
		}
		if s := m.steps[n-1]; shows(s.frame, m.steps[n].frame, func(b board.Board) bool { return b == s.After }) {
			shown++
		} else if from := m.steps[max(0, n-2)].frame; n > 1 && shows(from, s.frame, func(b board.Board) bool { return b != s.Before }) {
			halfShown = true
		}
	}
	if halfShown {
		return "The window shows a generation half painted, and never whole: " + j.needsUpdate()
	} else if shown < (m.right-1)/longestStride {
		return "The window never shows the new generations: " + j.needsUpdate()
	}
	return ""
}

// eachGeneration yields each right generation's number, and the colors in its last frame. Generation 0 is among them.
func (m *match) eachGeneration(yield func(int, *board.Numbers) bool) {
	colors, frame := m.colorsAt(m.from), m.from
	for n := range m.right {
		live := m.steps[n].Before
		for last := m.steps[n].frame - 1; frame < last && (m.board(frame) != live || m.board(frame+1) == live); {
			frame++
			m.shots[frame].paint(&colors)
		}
		if !yield(n, &colors) {
			return
		}
	}
}

// longDead yields each cell that has not been alive for fadingTime, with its generation and its color.
func (m *match) longDead(yield func(generation int, cell grid.Place, color int) bool) {
	var lately []board.Board
	for generation, colors := range m.eachGeneration {
		lately = append(lately, m.steps[generation].Before, m.steps[generation].After)
		var alive board.Board
		for _, b := range lately[max(0, len(lately)-2*fadingTime):] {
			alive = alive.With(b)
		}
		if generation < fadingTime && (!m.clicked || m.generations == longGenerations) {
			continue // its own board may begin with fading cells, and the long game has some clicked off again
		}
		for c := range grid.Places {
			if !alive.Has(c) && !yield(generation, c, colors[c.Number()]) {
				return
			}
		}
	}
}

// wrongDeadColor explains the first cell that has long been dead and is not hidden, or a grey from the fade's darkest to white.
func (m *match) wrongDeadColor() (problem string) {
	if m.alive != script.Black {
		return ""
	}
	m.longDead(func(generation int, cell grid.Place, color int) bool {
		red, green, blue := color>>16, color>>8&0xff, color&0xff
		if least := min(red, green, blue); color != script.Unseen && (least < 127 || max(red, green, blue)-least > 10) {
			problem = fmt.Sprintf(`In generation %d, %s has long been dead, but is %q. The handout says that a dead cell is "gray90".`, generation, cell, m.names[color])
		}
		return problem == ""
	})
	return problem
}

// background returns the color of a cell that has long been dead.
func (m *match) background() int {
	color := m.colorsAt(m.from)[board.Where(func(c grid.Place) bool { return !m.start.Has(c) }).Cells()[0].Number()]
	m.longDead(func(_ int, _ grid.Place, found int) bool { color = found; return false })
	return color
}

// isFadeShade reports whether a color is a grey between the live and the dead one.
func isFadeShade(color int) bool {
	level := color & 0xff
	return color == level*0x010101 && level >= 20 && level <= 220
}

func sameGrey(color, grey int) bool {
	level := color & 0xff
	return color == level*0x010101 && max(level-grey&0xff, grey&0xff-level) <= 3 // it may be given as rounded numbers
}

func (j *judge) judgeFade(sides [2]*side) result.Part {
	verdict := result.Unchecked
	for _, s := range slices.Backward(sides[:]) {
		if len(s.games) == 0 || !s.games[0].has(s.games[0].from) || !s.games[0].changes() {
			continue
		}
		m := cmp.Or(s.long, s.games[0])
		fades := false
		for color := range m.names {
			fades = fades || isFadeShade(color) && color != m.background()
		}
		switch {
		case !fades && verdict.IsUnchecked():
			verdict = result.Part{Status: result.Skipped}
		case !fades:
		case m != s.long || m.alive != script.Black || j.stride > 1 || m.right <= fadeLength:
			verdict = result.CannotTell("Dead cells fade, but to judge that takes several right generations in a row.")
		default:
			return trouble.Doubted(m.Doubt, j.judgeShades(m))
		}
	}
	return verdict
}

func (j *judge) judgeShades(m *match) result.Part {
	part := m.wrongShade()
	if part.Status == result.Pass {
		return part
	}
	again := func(s script.Life, b board.Board) *match { return j.short(s, m.boundary, b, fadingTime) }
	if small := again(script.Life{}, blinker.With(board.Of(grid.At(2, 2)))); m.clicked && small.ok && small.wrongShade().Status == result.Fail {
		m, part = small, small.wrongShade()
	}
	x := part.Example
	part.Why = j.why(m.film, about("color", cellOf(x), board.OfPairs(x.Before...), m.boundary, mistake.Mistake{}), m.frameBefore(x.Generation-1), m.steps[x.Generation-1].frame)
	part.Passes = func() bool {
		now := again(script.Life{}, m.start)
		return now.ok && now.wrongShade().Status == result.Pass
	}
	return part
}

// wrongShade fails the first generation that does not have the game's own shades.
func (m *match) wrongShade() result.Part {
	shades, blank, atStart := board.Fade(m.start, m.boundary, m.right), m.background(), m.colorsAt(m.from)
	for generation, colors := range m.eachGeneration {
		for cell, color := range colors {
			// A cell that was already fading at the start has an age that nobody knows.
			if generation == 0 || generation < fadeLength && atStart[cell] != blank && isFadeShade(atStart[cell]) {
				continue
			}
			name := shades[generation-1][cell]
			grey, _ := tkcolor.Lookup(name)
			if wanted := int(grey.R) * 0x010101; sameGrey(color, wanted) || wanted == deadColor && color == blank || m.showsInTurn(generation, cell, wanted) {
				continue
			}
			part := result.Failed(fmt.Sprintf(`In generation %d, %s should be %q, but is %q. A cell that dies turns "gray50", then goes one `+
				`shade lighter a step as far as "gray90". A cell that was never alive stays "gray90".`, generation, grid.Numbered(cell), name, m.names[color]))
			s := m.steps[generation-1]
			part.Example = m.exampleAt(generation, grid.Numbered(cell), s.Before, s.After, s.After)
			part.Example.Show = result.ShowNothing
			return part
		}
	}
	return result.Passed
}

// showsInTurn reports whether a cell was painted a shade in a generation, in a program that draws in pieces and has since gone on.
func (m *match) showsInTurn(generation, cell, shade int) bool {
	return m.inPieces && slices.ContainsFunc(m.shots[m.frameBefore(generation-1):m.steps[generation].frame], func(s shot) bool {
		var colors board.Numbers
		s.paint(&colors)
		return sameGrey(colors[cell], shade)
	})
}
