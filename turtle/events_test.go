package turtle_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"turtlelife/turtle"
)

// A diary notes what handlers were called, in order.
type diary struct{ notes []string }

func (d *diary) note(text string) func() { return func() { d.notes = append(d.notes, text) } }

func (d *diary) noteClick(text string) func(x, y float64) {
	return func(x, y float64) { d.note(fmt.Sprintf("%s(%v,%v)", text, x, y))() }
}

func wantDiary(t *testing.T, want string, program func(wn *turtle.Screen, d *diary)) {
	t.Helper()
	d := &diary{}
	if err := turtle.RunOffscreen(func(wn *turtle.Screen) { program(wn, d) }); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(d.notes, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestClickHandlersGoByButtonAndCanBeRemoved(t *testing.T) {
	wantDiary(t, "left(1,2) right(5,6) right(9,9)", func(wn *turtle.Screen, d *diary) {
		wn.OnScreenClick(d.noteClick("replaced"))
		wn.OnScreenClick(d.noteClick("left"))
		wn.OnScreenClick(d.noteClick("right"), 3)
		wn.FeedClick(1, 2)
		wn.FeedClick(3, 4, 2)
		wn.FeedClick(5, 6, 3)
		wn.Mainloop()
		wn.OnScreenClick(nil)
		wn.FeedClick(7, 8)
		wn.FeedClick(9, 9, 3)
		wn.Update()
	})
}

func TestKeysNeedListen(t *testing.T) {
	wantDiary(t, "a a-up any any é", func(wn *turtle.Screen, d *diary) {
		wn.OnKeyPress(d.note("a"), "a")
		wn.OnKeyRelease(d.note("a-up"), "a")
		wn.OnKeyPress(d.note("é"), "é")
		wn.OnKeyPress(d.note("any"), "")
		wn.FeedKey("a")
		wn.Mainloop()
		wn.Listen()
		for _, key := range []string{"a", "A", "Up", "é"} {
			wn.FeedKey(key)
		}
		wn.Mainloop()
	})
}

func TestTheTopTurtleHearsBeforeTheScreen(t *testing.T) {
	want := "top(0,0) screen(0,0) drag(50,0) drag(90,9) up(90,9) screen(200,0) under(30,30) screen(30,30) under(0,0) screen(0,0)"
	wantDiary(t, want, func(wn *turtle.Screen, d *diary) {
		wn.Tracer(0)
		under, top := wn.NewTurtle(), wn.NewTurtle()
		under.Shape("square")
		under.ShapeSize(4, 4)
		top.Shape("circle")
		wn.Update()
		wn.OnScreenClick(d.noteClick("screen"))
		under.OnClick(d.noteClick("under"))
		top.OnClick(d.noteClick("top"))
		top.OnDrag(d.noteClick("drag"))
		top.OnRelease(d.noteClick("up"))
		wn.FeedDrag(turtle.Point{}, turtle.Point{X: 50}, turtle.Point{X: 90, Y: 9})
		wn.FeedDrag(turtle.Point{X: 200}, turtle.Point{})
		wn.FeedClick(30, 30)
		wn.Mainloop()
		top.HideTurtle()
		wn.FeedClick(0, 0)
		wn.Update()
	})
}

func TestADraggedTurtleEndsWhereTheMouseDid(t *testing.T) {
	for _, speed := range []float64{0, 1} {
		wantDiary(t, "at(300,-40)", func(wn *turtle.Screen, d *diary) {
			dragged := wn.NewTurtle()
			dragged.Speed(speed)
			dragged.OnDrag(func(x, y float64) {
				dragged.SetHeading(dragged.Towards(x, y))
				dragged.Goto(x, y)
			})
			wn.FeedDrag(turtle.Point{}, turtle.Point{X: 100}, turtle.Point{Y: 200}, turtle.Point{X: 300, Y: -40})
			wn.Mainloop()
			d.noteClick("at")(dragged.Position())
		})
	}
}

func TestEventsKeepTheirOrderBehindASlowDrag(t *testing.T) {
	wantDiary(t, "screen(0,0) up(120,80) key(100,100) screen(300,0) end(100,100)", func(wn *turtle.Screen, d *diary) {
		tile := wn.NewTurtle()
		tile.Shape("square")
		tile.OnDrag(tile.Goto)
		tile.OnRelease(func(x, y float64) {
			d.noteClick("up")(tile.Position())
			tile.Teleport(100, 100) // it snaps
		})
		wn.OnScreenClick(d.noteClick("screen"))
		wn.Listen()
		wn.OnKeyPress(func() { d.noteClick("key")(tile.Position()) }, "a")
		wn.FeedDrag(turtle.Point{}, turtle.Point{X: 60, Y: 40}, turtle.Point{X: 90, Y: 60}, turtle.Point{X: 120, Y: 80})
		wn.FeedKey("a")
		wn.FeedClick(300, 0)
		wn.Mainloop()
		d.noteClick("end")(tile.Position())
	})
}

func TestADragsHandlerThatAsksGetsItsLine(t *testing.T) {
	wantDiary(t, "yes(50,0)", func(wn *turtle.Screen, d *diary) {
		tile := wn.NewTurtle()
		tile.Shape("square")
		tile.OnDrag(func(x, y float64) {
			tile.Goto(x, y)
			answer, _ := wn.Input("")
			d.noteClick(answer)(x, y)
		})
		wn.FeedDrag(turtle.Point{}, turtle.Point{X: 50})
		wn.FeedLine("yes")
		wn.Mainloop()
	})
}

func TestAClickGoesThroughADrawing(t *testing.T) {
	wantDiary(t, "tile(0,0)", func(wn *turtle.Screen, d *diary) {
		tile, pen := wn.NewTurtle(), wn.NewTurtle()
		tile.Shape("square")
		tile.OnClick(d.noteClick("tile"))
		pen.HideTurtle()
		pen.Dot(50)
		wn.FeedClick(0, 0)
		wn.Mainloop()
	})
}

func TestAShortHandlerFinishesBeforeTheNextStarts(t *testing.T) {
	wantDiary(t, "in(1,0) out(1,0) in(2,0) out(2,0)", func(wn *turtle.Screen, d *diary) {
		wn.OnScreenClick(func(x, y float64) {
			d.noteClick("in")(x, y)
			wn.Update()
			wn.Update()
			d.noteClick("out")(x, y)
		})
		wn.FeedClick(1, 0)
		wn.FeedClick(2, 0)
		wn.Mainloop()
	})
}

func TestAHandlerThatLoopsHearsOtherKeys(t *testing.T) {
	wantDiary(t, "stopped", func(wn *turtle.Screen, d *diary) {
		stop := false
		wn.Listen()
		wn.OnKeyPress(func() { stop = true }, "Escape")
		wn.OnKeyPress(func() {
			for range 100 {
				if wn.Update(); stop {
					d.note("stopped")()
					return
				}
			}
		}, "Return")
		wn.FeedKey("Return")
		wn.FeedKey("Escape")
		wn.Mainloop()
	})
}

func TestTimersRunInOrderDuringSleep(t *testing.T) {
	wantDiary(t, "10 10b 20 woke day", func(wn *turtle.Screen, d *diary) {
		wn.OnTimer(d.note("day"), 24*3600*1000)
		wn.OnTimer(d.note("20"), 20)
		wn.OnTimer(d.note("10"), 10)
		wn.OnTimer(d.note("10b"), 10)
		wn.Sleep(20 * time.Millisecond)
		d.note("woke")()
		wn.Mainloop()
	})
}

func TestATimerThatRepeatsAtOnceLetsSleepEnd(t *testing.T) {
	wantDiary(t, "tick tick tick tick", func(wn *turtle.Screen, d *diary) {
		var tick func()
		tick = func() { d.note("tick")(); wn.OnTimer(tick, 0) }
		tick()
		wn.Sleep(3 * time.Millisecond)
	})
}

func TestInputOffscreen(t *testing.T) {
	wantDiary(t, "click(1,1) first late EOF deferred", func(wn *turtle.Screen, d *diary) {
		defer d.note("deferred")()
		wn.OnScreenClick(d.noteClick("click"))
		wn.FeedClick(1, 1)
		wn.FeedLine("first")
		wn.OnTimer(func() { wn.FeedLine("late") }, 1000)
		for range 10 {
			text, err := wn.Input("")
			if errors.Is(err, io.EOF) {
				text = "EOF"
			}
			d.note(text)()
		}
	})
}

func TestClearRemovesHandlers(t *testing.T) {
	wantDiary(t, "timer", func(wn *turtle.Screen, d *diary) {
		wn.OnScreenClick(d.noteClick("click"))
		wn.OnTimer(d.note("timer"), 5)
		wn.Clear()
		wn.FeedClick(0, 0)
		wn.Mainloop()
	})
}

func TestExitOnClick(t *testing.T) {
	wantDiary(t, "after", func(wn *turtle.Screen, d *diary) {
		wn.OnTimer(func() { wn.FeedClick(0, 0) }, 10)
		wn.OnTimer(d.note("still open"), 20)
		wn.ExitOnClick()
		d.note("after")()
	})
}

func TestClosingEndsAWaitingProgramQuietly(t *testing.T) {
	for _, wait := range []func(*turtle.Screen){
		func(wn *turtle.Screen) { wn.Sleep(time.Hour) },
		func(wn *turtle.Screen) { _, _ = wn.Input("") },
		func(wn *turtle.Screen) { wn.NewTurtle().Forward(400) },
	} {
		wantDiary(t, "deferred", func(wn *turtle.Screen, d *diary) {
			defer d.note("deferred")()
			defer wn.NewTurtle().Clear()
			wn.OnTimer(wn.Bye, 50)
			wait(wn)
			d.note("went on")()
		})
	}
}

func TestATurtleOrScreenThatWasNeverMadeIsAMistake(t *testing.T) {
	for _, use := range []func(){func() { new(turtle.Turtle).Forward(1) }, func() { new(turtle.Screen).Update() }} {
		err := turtle.RunOffscreen(func(*turtle.Screen) { use() })
		if err == nil || !strings.Contains(err.Error(), "must come from wn.NewTurtle()") {
			t.Errorf("got %v", err)
		}
	}
}
