// Programs that show no grid, crash, have to be stopped, or ask what the checker cannot answer.

package life

import (
	"fmt"
	"regexp"
	"slices"

	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/check/internal/life/mistake"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
	"turtlelife/game/internal/source/pysource"
)

// cannotBegin explains a first run in which nothing could be tried.
func (j *judge) cannotBegin(f *film) (result.Part, bool) {
	hasBoard := slices.ContainsFunc(f.shots, func(s shot) bool { return s.Kind == script.Clicking || isPattern(s.black) || isPattern(s.states) })
	if problem, troubled := j.problem(f); troubled && (!hasBoard || !f.chosen && !f.shows(script.Clicking, script.Drawn, script.Traced, script.Slept)) {
		if problem.Status == result.Unknown && f.guessed() != "" && !j.mentions("turtle") {
			problem = result.CannotTell("This does not seem to be the Game of Life, since it makes no turtles. " + problem.Reason)
		}
		return j.withHabit(problem, mistake.Mistake{}, 0), true
	}
	if f.hasGrid() {
		return result.Part{}, false
	}
	part := j.noGrid(f)
	if !part.IsUnwritten() {
		part.Why = j.why(f, script.Why{Ask: "grid"}, -1, -1)
	}
	return trouble.Doubted(f.Doubt, trouble.Exited(f.Ending, part)), true
}

func (j *judge) mentions(word string) bool {
	return regexp.MustCompile(`\b` + word + `\b`).MatchString(j.Source(""))
}

var isEmpty = regexp.MustCompile(`^(\x{feff}|\s|#.*|(import|from) .*)*$`).MatchString

// noGrid fails only a program that is plainly meant to have a turtle for each cell.
func (j *judge) noGrid(f *film) result.Part {
	const cells = board.Size * board.Size
	turtles, at, inRow, inColumn := len(f.Spare), map[[2]float64]int{}, map[float64]int{}, map[float64]int{}
	rows, columns := 0, 0
	for _, t := range f.Spare {
		const fewestInALine = 5 // more than a few pens would make
		if at[[2]float64{t.X, t.Y}]++; at[[2]float64{t.X, t.Y}] > 1 {
			continue
		}
		if inRow[t.Y]++; inRow[t.Y] == fewestInALine {
			rows++
		}
		if inColumn[t.X]++; inColumn[t.X] == fewestInALine {
			columns++
		}
	}
	switch {
	case turtles == 0 && f.Doubt == "":
		part := j.failed("The program makes no turtles, so it shows no cells.", mistake.Of(mistake.NoTurtles))
		if _, hasHandouts := j.function("selectCells"); isEmpty(j.Source("")) || hasHandouts && len(j.Outline().Functions) <= 2 && !j.mentions("Screen") {
			part.Mistake, part.Hint = result.NotStarted, mistake.Of(mistake.NoStarter).Hint(j.Language)
		} else if !j.mentions("turtle") {
			part = result.CannotTell(part.Reason + " Is it the right file?")
		}
		return part
	case turtles < 3*board.Size && !j.mentions(`(?i)(stamp|dot|begin_?fill|tkinter|getcanvas)`):
		return result.Failed(fmt.Sprintf("The window shows no grid. The program makes %s, and needs one for each of the %d cells.", count(turtles, "turtle"), cells))
	case at[[2]float64{}] >= cells:
		return j.failed(fmt.Sprintf("The program makes its turtles, but all %d stand at (0, 0), so the window shows one square.", at[[2]float64{}]), mistake.Of(mistake.NeverPlaced))
	case turtles >= cells-2*board.Size && rows*columns >= turtles-board.Size/2 && rows*columns <= len(at):
		return result.Failed(fmt.Sprintf("The grid is %d by %d, and the assignment's is %d by %[3]d.", rows, columns, board.Size))
	case turtles >= cells-2*board.Size, turtles > board.Size && turtles%board.Size <= 2: // whole rows, and a pen or two
		return result.Failed(fmt.Sprintf("The turtles do not stand in %d rows of %[1]d. The program makes %d, and they stand at %d different places.",
			board.Size, turtles, len(at)))
	}
	part := result.CannotTell(fmt.Sprintf("The checker reads a grid of %d by %[1]d turtles, one for each cell, and finds "+
		"none among the %d that the program makes.", board.Size, turtles))
	if f.Doubt != "" {
		part.Status = result.Fail // for Doubted to take back, with its reason
	}
	return part
}

// problem explains a run that ended in an exception or at a limit.
func (j *judge) problem(f *film) (result.Part, bool) {
	switch {
	case f.End == script.Asking && f.refuses():
		return j.refusal(f, fmt.Sprintf("it does not take %d for an answer", f.chosenOne)), true
	case f.End == script.Asking:
		return result.CannotTell(fmt.Sprintf("The program keeps asking %q, and no answer that the checker knows makes a cell change.", quotable(f.last))), true
	}
	part, troubled := trouble.Explain(f.Ending, j.Limits)
	if troubled && part.CrashLine > 0 && part.CrashFile == "" {
		part.Why = f.cause
	}
	if file := f.Crash.File; part.Line > 0 && !f.Crash.Ran && part.Function == "" && j.Language == result.Python {
		parsed := pysource.Parse(j.Source(file)) // Python names no function for a syntax error, since none has run
		if n := parsed.At(part.Line); n >= 0 {
			part.Function = parsed.Statements[n].Function
		}
	}
	if part.Error == "ValueError" || f.End == script.Hung {
		return f.secondGuessed(part), troubled
	}
	return f.guessedBadly(part), troubled
}

// refuses reports whether a program asked only for the boundary, again and again, with no pause for a step.
func (f *film) refuses() bool {
	return f.guessed() == "" && f.told > 40 && f.find(f.find(0, script.Asked, script.Blocked), script.Slept, script.Timer) == len(f.shots)
}

func (j *judge) refusal(f *film, why string) result.Part {
	part := j.failed(fmt.Sprintf("The program asks %q for ever: %s.", quotable(f.last), why), mistake.Of(mistake.RefusesTheAnswer))
	trouble.Point(&part, f.Crash)
	part.Why = f.cause
	return trouble.Doubted(f.Doubt, part)
}

// secondGuessed takes back a failure that a wrong answer could have caused.
func (f *film) secondGuessed(part result.Part) result.Part {
	if f.guessed() == "" || part.Status != result.Fail {
		return part
	}
	return trouble.TakeBack(part, fmt.Sprintf("it asks %q, and the answer was a guess", f.guessed()))
}

// harmless matches a question whose answer cannot change the rules. A boundary's name
// that a program did not understand would give the other boundary, or kill every cell.
var harmless = regexp.MustCompile(`(?i)periodic|how many generations|delay|speed`)

// guessedBadly is secondGuessed, for a failure that no harmless guess could have caused.
func (f *film) guessedBadly(part result.Part) result.Part {
	if harmless.MatchString(f.guessed()) {
		return part
	}
	return f.secondGuessed(part)
}
