package watch

import (
	"fmt"
	"io"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

// watched plays the classroom off-screen, and returns all that was shown for clicks and cells.
func watched(t *testing.T, board game.Board, boundary int, feed func(*turtle.Screen)) (shown []Values) {
	t.Helper()
	watcher := Watcher{Show: func(v Values) {
		if v["step"] != "none" && (shown == nil || panel(v) != panel(shown[len(shown)-1])) {
			shown = append(shown, v)
		}
	}}
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.OnTimer(func() { feed(wn) }, 500) // within generation 0
		wn.OnTimer(wn.Bye, 900)
		classroom.Play(wn, classroom.Options{Board: board, Boundary: boundary, Delay: time.Second, Generations: -1, Stdout: io.Discard, Stderr: io.Discard,
			Host: &observe.Host{Notify: watcher.Notify}})
	})
	if err != nil {
		t.Fatal(err)
	}
	return shown
}

// panel tells one click or cell from the next, since each is shown again after every change.
func panel(v Values) string {
	return pick([]Values{v}, "step", "inGeneration", "x", "y", "onClick", "wasDead")
}

// pick prints some of the values of each thing shown, a line for each.
func pick(shown []Values, names ...string) (text string) {
	for _, values := range shown {
		var picked []any
		for _, name := range names {
			picked = append(picked, values[name])
		}
		text += fmt.Sprintln(picked...)
	}
	return text
}

func TestAClickShowsWhatSelectCellsDid(t *testing.T) {
	shown := watched(t, game.Board{}, 0, func(wn *turtle.Screen) {
		wn.FeedClick(-331, 329)
		wn.FeedClick(-331, 329)
		wn.FeedClick(350, 0)
		wn.FeedKey("question")
		wn.FeedClick(0, 0) // this only hides the keys
		wn.FeedKey("Return")
		wn.FeedClick(0, 0)
	})
	const want = `-331 true true true 1 0 1.05 true
-331 true true true 1 0 1.05 false
350 true false false <nil> <nil> <nil> <nil>
0 false true false <nil> <nil> <nil> <nil>
`
	if got := pick(shown, "x", "onClick", "onGrid", "toggled", "i", "j", "down", "wasDead"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestThePassesFollowACellThatChangesUntilOneIsInspected(t *testing.T) {
	shown := watched(t, lifetest.Board("(5,4) (5,5) (5,6)"), game.Constant, func(wn *turtle.Screen) {
		for _, key := range []string{"p", "p", "n"} {
			wn.FeedKey(key)
		}
		wn.FeedClick(-240, 240, 3)
		wn.FeedKey("n")
	})
	const want = `pass1 0 4 5 0 3 1
pass2 0 4 5 0 3 1
pass2 1 4 5 1 1 0
inspect 2 5 5 1 2 1
pass2 2 5 5 1 2 1
`
	if got := pick(shown, "step", "inGeneration", "i", "j", "state", "count", "next"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestReturnIsReported(t *testing.T) {
	var last Values
	watcher := Watcher{Show: func(v Values) { last = v }}
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.OnTimer(func() { wn.FeedKey("Return") }, 100)
		wn.OnTimer(wn.Bye, 900)
		classroom.Play(wn, classroom.Options{Stdout: io.Discard, Host: &observe.Host{Notify: watcher.Notify}})
	})
	if err != nil || last["phase"] != "asking" || last["canRestart"] != true {
		t.Errorf("got %v, and %v", err, last)
	}
}

func TestTheNeighborsShownAddUpToTheGamesCount(t *testing.T) {
	board := pattern.Random(0.4, 1)
	for _, boundary := range []int{game.Constant, game.Periodic} {
		shown := watched(t, board, boundary, func(wn *turtle.Screen) {
			for p := range grid.Places {
				if p.I%17 == 0 || p.J%17 == 0 { // the edges, and a cross through the middle
					wn.FeedClick(float64(20*p.J-340), float64(340-20*p.I), 3)
				}
			}
		})
		if len(shown) != 201 {
			t.Fatalf("got %d cells", len(shown))
		}
		after := lifetest.After(t, board, boundary, 1)
		for _, v := range shown {
			last := v["around"].([]any)[7].(Values)
			if last["soFar"] != v["count"] || v["next"] != after[v["i"].(int)][v["j"].(int)] {
				t.Fatalf("boundary %d: got %v", boundary, v)
			}
		}
	}
}
