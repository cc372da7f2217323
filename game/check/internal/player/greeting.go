// Leaving out what our own starters print at launch.

package player

import (
	"slices"
	"strings"

	"turtlelife/game/check/internal/player/event"
	"turtlelife/game/starters"
)

// withoutGreeting is a run less that line, which is neither the student's output nor part of a question.
type withoutGreeting struct{ Run }

var ungreet = strings.NewReplacer(starters.Greeting+"\n", "", starters.Greeting+"\r\n", "").Replace

func (r withoutGreeting) Next() (event.Event, bool) {
	e, running := r.Run.Next()
	e.Prompt, e.Printed, e.Output = ungreet(e.Prompt), ungreet(e.Printed), ungreet(e.Output)
	return e, running
}

func (r withoutGreeting) Stop() (Ending, error) {
	ending, err := r.Run.Stop()
	ending.Printed = slices.DeleteFunc(ending.Printed, func(line string) bool { return line == starters.Greeting })
	ending.Output = ungreet(ending.Output)
	return ending, err
}
