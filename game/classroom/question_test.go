package classroom

import (
	"io"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/turtle"
)

func TestWaysToAnswer(t *testing.T) {
	for inputs, want := range map[string]string{ // keys and a click, or console lines after ">"
		">1":                                  edgeConstant,
		">2":                                  edgePeriodic,
		">  2 \r":                             edgePeriodic,
		">Constant":                           edgeConstant,
		">PERIODIC":                           edgePeriodic,
		">3|>|>1 2|>2":                        edgePeriodic,
		"Return|>2":                           edgePeriodic,
		"Return|click|Return|>1|Return|click": edgeConstant,
		"1":                                   edgeConstant,
		"Return|2|1":                          edgePeriodic,
		"Escape|>2":                           edgePeriodic,
		"Return|r|Return|r|>2":                edgePeriodic,
	} {
		o := options(edge)
		o.Generations = 1
		teach(t, o, func(l *lesson) {
			l.Host.Typed = false
			for input := range strings.SplitSeq(inputs, "|") {
				if line, ok := strings.CutPrefix(input, ">"); ok {
					l.wn.FeedLine(line)
				} else if input == "click" {
					l.wn.FeedClick(0, 0)
				} else {
					l.wn.FeedKey(input)
				}
				l.wait(5)
			}
			l.wait(200)
			lifetest.Want(t, inputs, lifetest.Shown(l.wn.Image()), lifetest.Board(want))
		})
	}
}

func TestTheEndOfTheInputPointsToTheKeys(t *testing.T) {
	var console strings.Builder
	err := turtle.RunOffscreen(func(wn *turtle.Screen) { Play(wn, Options{Stdout: &console}) })
	if err != nil || !strings.Contains(console.String(), "keys 1 and 2 in the window still work") {
		t.Errorf("got %v, and %q", err, &console)
	}
}

func TestExitClosesHoweverTheRunBeganAndEnded(t *testing.T) {
	for _, keys := range []string{"1", "Return 1", "Return 1 Escape", "Return space 1 Escape"} {
		o := options(edge)
		o.Generations, o.Exit, o.Stdout = 2, true, io.Discard
		err := turtle.RunOffscreen(func(wn *turtle.Screen) {
			for n, key := range strings.Fields(keys) {
				wn.OnTimer(func() { wn.FeedKey(key) }, float64(1+n))
			}
			wn.OnTimer(func() { t.Errorf("after %s the screen is still open", keys) }, 1000)
			Play(wn, o)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestWhatIsDoneToTheSeedWhileItShowsCounts(t *testing.T) {
	o := options("(5,4) (5,5)")
	o.Generations = 1
	teach(t, o, func(l *lesson) {
		l.keys("space 1")
		l.clickCell(5, 6, 1)
		l.keys("space")
		l.wait(400)
		l.wantBoard(lifetest.Board("(4,5) (5,5) (6,5)"))
	})
}

func TestAnAnswerInTheMiddleOfAClickKeepsItsCell(t *testing.T) {
	o := options("(5,4) (5,5)")
	o.Boundary, o.Generations = 0, 1
	teach(t, o, func(l *lesson) {
		x, y := l.game.Cell(5, 6).Position()
		l.mouseDown(x, y) // a press with no release
		l.game.Click(x, y)
		l.wait(5)
		l.keys("1")
		l.wait(400)
		l.wantBoard(lifetest.After(t, lifetest.Board(blinker), game.Constant, 1))
	})
}
