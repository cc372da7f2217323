package classroom

import (
	"strings"
	"testing"

	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/internal/text/rowcol"
)

// edge is a blinker that ends differently under the two boundaries.
const edge, edgeConstant, edgePeriodic = "(4,0) (5,0) (6,0)", "(5,0) (5,1)", "(5,34) (5,0) (5,1)"

func (l *lesson) typeLine(line string) {
	l.wn.FeedLine(line)
	l.wait(400)
}

func TestAfterAStopAnAnswerPlaysTheSameSeedAgain(t *testing.T) {
	for _, first := range []string{"1", "Return 1"} {
		o := options(edge)
		o.Generations = 1
		teach(t, o, func(l *lesson) {
			l.Host.Typed = true
			l.keys("space " + first)
			l.typeLine("2")
			l.wantPrinted("This run has the constant boundary. To stop it, press Escape")
			l.keys("space")
			l.wait(400)
			l.wantPrinted("Stopped at generation 1. Type 1")
			l.wantBoard(lifetest.Board(edgeConstant))

			l.typeLine("three")
			l.wantPrinted(`Ignoring "three". Type 1`)
			l.typeLine("periodic")
			l.wantPrinted("Playing the same seed again, with the periodic boundary.", "Stopped at generation 1.")
			l.wantBoard(lifetest.Board(edgePeriodic))

			l.keys("1")
			l.wait(400)
			l.wantPrinted("Playing the same seed again, with the constant boundary.")
			l.wantBoard(lifetest.Board(edgeConstant))
		})
	}
}

func TestAPipesLinesAreKeptForTheNextQuestion(t *testing.T) {
	o := options(edge)
	o.Generations = 1
	teach(t, o, func(l *lesson) {
		l.Host.Typed = false
		l.typeLine("1")
		l.typeLine("2")
		l.wantBoard(lifetest.Board(edgeConstant))
		l.keys("r")
		l.wait(400)
		l.wantBoard(lifetest.Board(edgePeriodic))
	})
}

func TestTheHostIsToldTheStateAfterEveryKey(t *testing.T) {
	teach(t, options(glider), func(l *lesson) {
		var told observe.State
		l.Host.Notify = func(e observe.Event) { told = e.State }
		l.clickCell(1, 1, 3)
		for _, test := range []struct {
			key        string
			phase      observe.Phase
			acts, idle string
		}{
			{"Return", observe.Asking, "1 Space", "N B Return"},
			{"r", observe.Clicking, "1 Return", "P"},
			{"2", observe.Running, "Space N B", "1 2"},
			{"p", observe.Paused, "Space P", "2"},
			{"Escape", observe.Stopped, "1 2 N", "Space"},
			{"1", observe.Running, "Space", "1"},
			{"r", observe.Clicking, "2", "N"},
		} {
			l.keys(test.key)
			l.wait(200)
			if told.Phase != test.phase || told.Seed != l.Board || told.Inspected == nil || told.Status != l.history.describe(l.game) {
				t.Errorf("after %s: phase %d, status %q, inspected %v", test.key, told.Phase, told.Status, told.Inspected)
			}
			for labels, want := range map[string]bool{test.acts: true, test.idle: false} {
				for label := range strings.FieldsSeq(labels) {
					if told.Acts[label] != want {
						t.Errorf("after %s: %s acts is not %v", test.key, label, want)
					}
				}
			}
		}
		if l.keys("c"); told.Inspected != nil || told.Restarts != 4 {
			t.Errorf("after C: inspected %v, and %d restarts", told.Inspected, told.Restarts)
		}
	})
}

func TestTheSeedIsWhatWasDrawn(t *testing.T) {
	for steps, want := range map[string]string{
		"2 space (3,3) (4,4) Escape space 1": "(3,3) (4,4)", // on an empty grid, in mid-run
		"(3,3) (4,4) (3,3) (4,4) 1 r":        "",
		"(3,3) c 1 Escape 2":                 "",
		"(3,3) c 1 r":                        "(3,3)",
		"(3,3) c (4,4) (4,4) r":              "",
		"(3,3) 1 space (4,4) r":              "(3,3)",
	} {
		teach(t, options(""), func(l *lesson) {
			for step := range strings.FieldsSeq(steps) {
				if i, j, isCell := rowcol.Parse(step, 35); isCell {
					l.clickCell(i, j, 1)
				} else {
					l.keys(step)
				}
				l.wait(200)
			}
			lifetest.Want(t, steps, l.history.moments[0].board(), lifetest.Board(want))
		})
	}
}
