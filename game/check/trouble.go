// Programs that crash, have to be stopped, or do what the checker cannot see.

package check

import (
	"fmt"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/reel"
)

// cannotBegin explains a film in which nothing could be tried.
func (e *exam) cannotBegin(film *reel.Reel) (Part, bool) {
	if problem, ok := e.trouble(film); ok && len(film.Clicks) == 0 && (!film.Started || len(film.Frames) == 0) {
		return problem, true
	}
	if len(film.Frames) > 0 {
		return Part{}, false
	}
	if film.Turtles == 0 && film.Doubt == "" {
		return cannotTell("The program makes no turtles, so it shows no cells. Is it the right file, and is its main function called?"), true
	}
	return doubted(film, cannotTell(fmt.Sprintf("The checker reads a grid of %d by %[1]d turtles, one for each cell, and finds "+
		"none among the %d that the program makes.", board.Size, film.Turtles))), true
}

// trouble explains a film that ended in an exception or at a limit.
func (e *exam) trouble(film *reel.Reel) (Part, bool) {
	where := ""
	if film.Error.Line > 0 {
		where = fmt.Sprintf(" on line %d", film.Error.Line)
	}
	var part Part
	switch film.End {
	case player.Raised:
		part = failed(film.Error.Type + where)
		if film.Error.Message != "" {
			part.Reason += ": " + film.Error.Message
		}
		part.Error = film.Error.Type
	case player.Hung:
		part = failed(fmt.Sprintf("The program hangs%s. It was stopped at the limit of %g seconds of work, or %g of waiting, "+
			"with no update() or sleep.", where, e.limits.Work.Seconds(), e.limits.Wait.Seconds()))
	case player.Flood:
		part = failed(fmt.Sprintf("The program floods its output%s. It was stopped at the limit of %d MiB with no update() or sleep.",
			where, e.limits.Output>>20))
	case player.Memory:
		part = failed(fmt.Sprintf("The program eats memory%s. It was stopped at the limit of %d MiB.", where, e.limits.Memory>>20))
	case player.Died:
		part = cannotTell("Python itself stopped while it ran the program.")
	case player.Asking:
		part = cannotTell(fmt.Sprintf("The program keeps asking %q, and no answer that the checker knows makes a cell change.", film.Question))
	default:
		return Part{}, false
	}
	part.Line = film.Error.Line
	if part.Error == "ValueError" || film.End == player.Hung {
		part = secondGuessed(film, part)
	}
	return doubted(film, part), true
}

// doubted takes back a failure if the program did something that the checker cannot see.
func doubted(film *reel.Reel, part Part) Part {
	if film.Doubt == "" {
		return part
	}
	return takeBack(part, film.Doubt)
}

// secondGuessed takes back a failure that a wrong answer could have caused.
func secondGuessed(film *reel.Reel, part Part) Part {
	if film.Guessed == "" {
		return part
	}
	return takeBack(part, fmt.Sprintf("it asks %q, and the answer was a guess", film.Guessed))
}

func takeBack(part Part, why string) Part {
	if last := part.Reason[len(part.Reason)-1]; last != '.' && last != '?' {
		part.Reason += "."
	}
	part.Reason += " The program may still be right: " + why + "."
	part.Status, part.Mistake, part.Hint = Unknown, "", ""
	return part
}
