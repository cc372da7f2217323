// Programs that crash, have to be stopped, or do what the checker cannot see.

package life

import (
	"fmt"
	"regexp"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/game/check/internal/trouble"
)

// cannotBegin explains a recording in which nothing could be tried.
func (e *exercise) cannotBegin(t *timeline.Timeline) (result.Part, bool) {
	if problem, ok := e.problem(t); ok && len(t.Clicks) == 0 && (!t.Started || len(t.Frames) == 0) {
		return problem, true
	}
	if len(t.Frames) > 0 {
		return result.Part{}, false
	}
	return doubted(t, noGrid(t)), true
}

// noGrid fails only a program that is plainly meant to have a turtle for each cell.
func noGrid(t *timeline.Timeline) result.Part {
	const cells = board.Size * board.Size
	switch {
	case t.Turtles == 0 && t.Doubt == "":
		part := result.CannotTell("The program makes no turtles, so it shows no cells. Is it the right file, and is its main function called?")
		if t.ImportsTurtle && len(t.Keys) == 0 && !t.Started {
			part.Status = result.Fail
		}
		return part
	case t.Unmoved >= cells:
		part := result.Failed(fmt.Sprintf("The program makes its turtles, but all %d stand at (0, 0), so the window shows one square.", t.Unmoved))
		part.Hint = "Each cell has to be moved to its own place in the grid. Is the function that does so called?"
		return part
	case t.Turtles >= cells-2*board.Size, t.Turtles > board.Size && t.Turtles%board.Size <= 2: // whole rows, and a pen or two
		return result.Failed(fmt.Sprintf("The turtles do not stand in %d rows of %[1]d. The program makes %d, and they stand at %d different places.",
			board.Size, t.Turtles, t.Places))
	}
	return result.CannotTell(fmt.Sprintf("The checker reads a grid of %d by %[1]d turtles, one for each cell, and finds "+
		"none among the %d that the program makes.", board.Size, t.Turtles))
}

// problem explains a recording that ended in an exception or at a limit.
func (e *exercise) problem(t *timeline.Timeline) (result.Part, bool) {
	if t.End == runner.Asking {
		return doubted(t, result.CannotTell(fmt.Sprintf(
			"The program keeps asking %q, and no answer that the checker knows makes a cell change.", t.Question))), true
	}
	part, ok := trouble.Explain(t.Outcome, e.Limits)
	if part.Status == result.Fail && (part.Error == "ValueError" || t.End == runner.Hung) {
		part = secondGuessed(t, part)
	}
	return part, ok
}

// doubted takes back a failure if the program did something that the checker cannot see.
func doubted(t *timeline.Timeline, part result.Part) result.Part {
	return trouble.Doubted(t.Outcome, part)
}

// secondGuessed takes back a failure that a wrong answer could have caused.
func secondGuessed(t *timeline.Timeline, part result.Part) result.Part {
	if t.Guessed == "" {
		return part
	}
	return trouble.TakeBack(part, fmt.Sprintf("it asks %q, and the answer was a guess", t.Guessed))
}

// harmlessGuess matches a question whose answer cannot change the rules. A boundary's name
// that a program did not understand would give the other boundary, or kill every cell.
var harmlessGuess = regexp.MustCompile(`(?i)periodic|how many generations|delay|speed`)

// guessedBadly is secondGuessed, for a failure that no harmless guess could have caused.
func guessedBadly(t *timeline.Timeline, part result.Part) result.Part {
	if harmlessGuess.MatchString(t.Guessed) {
		return part
	}
	return secondGuessed(t, part)
}
