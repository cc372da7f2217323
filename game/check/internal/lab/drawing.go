// The report's line on drawing.

package lab

import (
	"cmp"
	"fmt"
	"math"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/trouble"
)

// judgeFirstPicture judges the window before any click, and reports whether the game can be followed from there.
func (j *judge) judgeFirstPicture(r *recording, board lights) (part result.Part, canPlay bool) {
	p := r.picture(0)
	j.layout = p.findLayout()
	if !p.Opened {
		part = result.Failed("The program ends without opening its window.")
		part.Hint = "Is its main function called, with brackets, on a line that is not indented?"
		return part, false
	}

	part = j.judgeShapes(p)
	shown, odd := p.read(j.layout, palette{})
	colors, isBoard := p.paletteFor(j.layout, board)
	isRight := odd == nil && shown == board
	if !isRight && isBoard {
		j.colors = colors
	}
	switch {
	case part.Status == result.Fail:
	case !isRight && isBoard:
		part = named(wrongColor, fmt.Sprintf("A light that is on is %v, and one that is off is %v.", colors.on, colors.off))
		part.Function = p.drawnBy("oval")
	case odd != nil:
		part = j.oddColor(p, *odd)
	case !isRight:
		part = j.wrongBoard(r, board, shown)
	default:
		j.warnOfLooks(p)
	}
	return trouble.Doubted(r.Doubt, part), board != dark && (isRight || isBoard)
}

// judgeShapes judges the circles and the lines, whatever their colours.
func (j *judge) judgeShapes(p picture) result.Part {
	problem, function := p.misplacedLight(j.layout)
	if problem == "" {
		problem, function = p.missingLine(j.layout), p.drawnBy("line")
	}
	if problem == "" {
		return result.Passed
	}
	return result.Part{Status: result.Fail, Reason: problem, Function: function}
}

func (j *judge) oddColor(p picture, s square) result.Part {
	part := named(wrongColor, fmt.Sprintf("The light at %v is %v.", s, p.light(j.layout, s).color))
	part.Function = p.drawnBy("oval")
	return part
}

// wrongBoard names no function, since the loader and the drawing would look alike.
func (j *judge) wrongBoard(r *recording, board, shown lights) result.Part {
	part := result.Failed("Before any click, the window does not show the puzzle.")
	switch {
	case r.Frames[0].Welcomes > 0:
		part.Hint = "The lights appear only after a click. Draw them once before the loop."
	case r.Frames[0].HoldsText && (shown == dark || shown == allOn):
		part.Hint = "The board holds the file's lines as text, and text never equals a number. Use int on each."
	case shown == board.swapped():
		part = named(swappedInDrawing, part.Reason)
	}
	part.Example = j.example(board, (board ^ shown).lit()[0], board, shown)
	part.Example.Show, part.Example.Clicks = result.ShowOutcome, [][2]int{}
	j.byLoading(part.Example, board, "To see it, start from this puzzle.")
	return part
}

// warnOfLooks notes what differs from the lab, and spoils nothing.
func (j *judge) warnOfLooks(p picture) {
	if p.Width != 250 || p.Height != 250 {
		j.warn(fmt.Sprintf("The window is %g by %g pixels. The lab's is 250 by 250.", p.Width, p.Height))
	}
	var oddRadius, oddColor string
	for _, s := range squares {
		seen := p.light(j.layout, s)
		if _, _, radius, _ := seen.circle.box(); j.layout == labLayout && math.Abs(radius-25) > 0.5 {
			oddRadius = cmp.Or(oddRadius, fmt.Sprintf("A light has a radius of %g. The lab's is 25.", radius))
		}
		if seen.circle.Fill == noColor {
			oddColor = cmp.Or(oddColor, `A light has no fill, so the background shows through it. The lab's are "yellow" and "white".`)
		} else if seen.color != yellow && seen.color != white {
			oddColor = cmp.Or(oddColor, fmt.Sprintf(`A light is %v. The lab's are "yellow" and "white".`, seen.color))
		}
	}
	for _, warning := range []string{oddRadius, oddColor} {
		if warning != "" {
			j.warn(warning)
		}
	}
}

// staleWindow explains a move after which the program's board is right, and its window is not.
func (j *judge) staleWindow(m move) result.Part {
	part := result.Failed(fmt.Sprintf("After a click at %v, the program's board is right, but the window does not show it.", m.square))
	switch {
	case m.yours == m.before:
		part = named(notRedrawn, part.Reason)
	case m.yours == m.before|m.expected():
		part = named(staysYellow, part.Reason)
		part.Function = m.drawnBy("oval")
	}
	part.Example = j.example(m.before, m.square, m.expected(), m.yours)
	return part
}
