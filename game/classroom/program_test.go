package classroom

import (
	"errors"
	"image"
	"image/color"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/testkit/lifetest"
)

// falling is a program whose rows all move down, and which crashes after generation 2.
type falling struct{ observe.Program }

func (falling) Step(g *game.Game, before game.Board, generation int) error {
	if generation == 2 {
		return errors.New("it crashed")
	}
	copy(before[1:], before[:])
	g.SetBoard(before)
	g.Cell(0, 0).Color("pink")
	return nil
}

func (falling) Fails() bool { return true }

func (falling) Wrong(_ *game.Game, generation int) ([]grid.Place, bool) {
	return []grid.Place{{I: 3 + generation, J: 3}}[:min(generation, 1)], generation > 0
}

func TestAProgramTakesTheStepsUntilItCrashesAndAgainAfterASave(t *testing.T) {
	o, saved := options("(3,3)"), false
	o.Boundary, o.Host = game.Constant, &observe.Host{Program: falling{}, StartPaused: true, Saved: func() (was bool) {
		was, saved = saved, false
		return was
	}}
	o.Host.Reload = func() (game.Board, int, error) { return game.Board{}, 0, nil }
	teach(t, o, func(l *lesson) {
		l.keys("n p p b")
		l.wantBoard(lifetest.Board("(4,3)"))
		l.wantStatus("Generation 1, population 1, constant boundary. 1 cell is wrong")
		lifetest.Want(t, "the outlines", l.cellsWith(color.RGBA{255, 0, 0, 255}, image.Pt(-7, 0)), lifetest.Board("(4,3)"))
		if color, _ := l.game.Cell(0, 0).Colors(); color != "pink" {
			t.Errorf("B made the program's colour %s", color)
		}

		l.keys("n n")
		l.wait(200)
		l.wantPrinted("it crashed\nMend it")
		l.wantBoard(lifetest.Board("(5,3)"))

		saved = true
		l.wait(1000)
		l.wantBoard(lifetest.Board("(3,3)")) // and still paused
		l.keys("n")
		l.wantBoard(lifetest.Board("(4,3)"))
	})
}

// mending is a program that is wrong only in generation 2.
type mending struct{ falling }

func (mending) Step(*game.Game, game.Board, int) error { return nil }

func (mending) Wrong(_ *game.Game, generation int) ([]grid.Place, bool) {
	return map[int][]grid.Place{2: {{I: 1, J: 1}}}[generation], generation > 0
}

func TestARunStopsAtTheFirstWrongGenerationAndGoesOnNamingIt(t *testing.T) {
	o := options(blinker)
	o.Boundary, o.Host = game.Constant, &observe.Host{Program: mending{}, StartPaused: true, Saved: func() bool { return false }}
	teach(t, o, func(l *lesson) {
		l.keys("n")
		l.wantStatus("Generation 1, population 3, constant boundary. Right so far, but the check fails")
		l.keys("space")
		l.wait(2000)
		if l.history.generation() != 2 || !strings.HasSuffix(l.status.text, ". 1 cell is wrong") {
			t.Errorf("the status is %q", l.status.text)
		}
		if l.keys("n n"); !strings.HasSuffix(l.status.text, ". Wrong since generation 2") {
			t.Errorf("the status is %q", l.status.text)
		}
	})
}

func TestASaveBringsTheBoardOfTheNewFault(t *testing.T) {
	o, saved := options(""), true
	o.Host = &observe.Host{Program: falling{}, Fault: errors.New("a syntax error"), Saved: func() (was bool) {
		was, saved = saved, false
		return was
	}}
	o.Host.Reload = func() (game.Board, int, error) { return lifetest.Board("(3,3)"), game.Periodic, nil }
	teach(t, o, func(l *lesson) {
		l.wait(1000)
		l.keys("n")
		l.wantStatus("Generation 1, population 1, periodic boundary. 1 cell is wrong")
		if l.problem != "" {
			t.Errorf("it still says %q", l.problem)
		}
	})
}

func TestAProgramThatCannotBeLoadedKeepsItsMessageWhenTheRunStarts(t *testing.T) {
	o := options(blinker)
	o.Boundary, o.Host = game.Constant, &observe.Host{Program: falling{}, Fault: errors.New("a syntax error"), Saved: func() bool { return false }}
	teach(t, o, func(l *lesson) {
		l.wait(500)
		if !strings.HasPrefix(l.problem, "a syntax error\n") {
			t.Errorf("the note is %q", l.problem)
		}
	})
}
