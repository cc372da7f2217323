// All that there is to compare, with the answers left out. answers.go adds them.

package compare

import (
	"fmt"
	"slices"
	"strings"

	"turtlelife/game"
	"turtlelife/game/internal/source/listing"
	"turtlelife/game/internal/text/spell"
	"turtlelife/game/lightsout"
	"turtlelife/game/starters"
)

// A course is some topics, and the code that they are about.
type course struct {
	topics    []topic
	life, lab []listing.PythonFile // a function comes from the first that has it
	golang    []listing.Snippet
	notice    string // what to say first, if anything
}

// givenCourse is the blank starters, beside the given part of the Go.
func givenCourse() course {
	return course{
		topics: slices.Concat(lifeGiven, lifeBlanks, lifeRest, labGiven, labBlanks),
		life:   []listing.PythonFile{listing.ParsePython("my_name.py", string(starters.Python()))},
		lab:    []listing.PythonFile{labStarter()},
		golang: append(givenGo(), goStarter("getNeighbors", "updateCells")...),
		notice: "This is only what the course gives. The blank functions are yours to write, " +
			"so the student edition holds no answers, and `--given` leaves them out. " +
			"`turtlelife check` says whether yours are right.",
	}
}

func labStarter() listing.PythonFile {
	program, _ := starters.LightsOut()
	return listing.ParsePython("lab.py", string(program))
}

// givenGo returns every function and type of the Go that holds no answer.
func givenGo() []listing.Snippet {
	return slices.Concat(listing.ParseGo("game/starter.go", game.StarterText), listing.ParseGo("game/lightsout/lab.go", lightsout.LabText))
}

func goStarter(names ...string) []listing.Snippet {
	return listing.Named(listing.ParseGo("main.go", string(starters.Go()["main.go"])), names...)
}

// findTopic returns the topic that shows the Python or Go function called name.
func (c course) findTopic(name string) (topic, error) {
	var names []string
	for _, t := range c.topics {
		if slices.ContainsFunc(slices.Concat(t.pythonNames(), t.goNames()), listing.SameNameAs(name)) {
			return t, nil
		}
		names = append(names, t.name)
	}
	where := ""
	if c.notice != "" {
		where = " in what the course gives"
	}
	nearest, _ := spell.Nearest(name, names)
	return topic{}, fmt.Errorf("%w %.60q to compare%s; the nearest is %s\nThe names are: %s",
		ErrUnknownFunc, name, where, nearest, strings.Join(names, ", "))
}
