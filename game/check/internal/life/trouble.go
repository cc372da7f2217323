// Programs that crash, have to be stopped, or do what the checker cannot see.

package life

import (
	"fmt"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/runner"
	"turtlelife/game/check/internal/timeline"
	"turtlelife/game/check/internal/trouble"
)

// cannotBegin explains a recording in which nothing could be tried.
func (e *exercise) cannotBegin(recording *timeline.Timeline) (result.Part, bool) {
	if problem, ok := e.problem(recording); ok && len(recording.Clicks) == 0 && (!recording.Started || len(recording.Frames) == 0) {
		return problem, true
	}
	if len(recording.Frames) > 0 {
		return result.Part{}, false
	}
	if recording.Turtles == 0 && recording.Doubt == "" {
		return result.CannotTell("The program makes no turtles, so it shows no cells. Is it the right file, and is its main function called?"), true
	}
	return doubted(recording, result.CannotTell(fmt.Sprintf("The checker reads a grid of %d by %[1]d turtles, one for each cell, and finds "+
		"none among the %d that the program makes.", board.Size, recording.Turtles))), true
}

// problem explains a recording that ended in an exception or at a limit.
func (e *exercise) problem(recording *timeline.Timeline) (result.Part, bool) {
	if recording.End == runner.Asking {
		return doubted(recording, result.CannotTell(fmt.Sprintf(
			"The program keeps asking %q, and no answer that the checker knows makes a cell change.", recording.Question))), true
	}
	part, ok := trouble.Explain(recording.Outcome, e.Limits)
	if part.Status == result.Fail && (part.Error == "ValueError" || recording.End == runner.Hung) {
		part = secondGuessed(recording, part)
	}
	return part, ok
}

// doubted takes back a failure if the program did something that the checker cannot see.
func doubted(recording *timeline.Timeline, part result.Part) result.Part {
	return trouble.Doubted(recording.Outcome, part)
}

// secondGuessed takes back a failure that a wrong answer could have caused.
func secondGuessed(recording *timeline.Timeline, part result.Part) result.Part {
	if recording.Guessed == "" {
		return part
	}
	return trouble.TakeBack(part, fmt.Sprintf("it asks %q, and the answer was a guess", recording.Guessed))
}
