package classroom

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

func TestSpacePausesAndResumes(t *testing.T) {
	teach(t, options(glider), func(l *lesson) {
		l.wantStatus("Generation 0, population 5, boundary not chosen")
		l.keys("2")
		l.wait(520)
		l.keys("space")
		l.wait(10_000)
		l.wantStatus("Generation 10, population 5, periodic boundary")
		l.wantBoard(lifetest.After(t, l.Board, game.Periodic, 10))
		l.keys("space")
		l.wait(500)
		l.wantBoard(lifetest.After(t, l.Board, game.Periodic, 20))
	})
}

func TestNAndBStepBothWays(t *testing.T) {
	teach(t, options(figure3), func(l *lesson) {
		l.keys("n b p space 1") // before the run, the first three do nothing
		l.wait(1000)
		l.wantBoard(l.Board)
		l.keys("n N")
		l.wantBoard(lifetest.Board("(2,3) (3,2) (3,4) (4,2) (4,4) (4,5) (5,4)"))
		l.keys("b B b")
		l.wantBoard(l.Board)
		l.wantStatus("Generation 0, population 7, constant boundary")
	})
}

func TestBGoesBackWithTheFadeInBoundedMemory(t *testing.T) {
	o := options(glider)
	o.Fade, o.Boundary, o.Generations = true, game.Periodic, remembered+100
	teach(t, o, func(l *lesson) {
		grid := func() []byte { return l.wn.Image().Pix[4*800*50 : 4*800*750] }
		l.wait(100*50 + 10)
		at100 := grid()
		l.wait(1e6)
		if got := len(l.history.moments); got != remembered+1 {
			t.Fatalf("the history holds %d generations", got)
		}
		for range remembered + 1 {
			l.keys("b")
		}
		l.wantStatus("Generation 100, population 5, periodic boundary")
		if !bytes.Equal(grid(), at100) || !strings.Contains(l.hint.text, "2000 generations at most") {
			t.Errorf("the picture is not that of generation 100, or the limit is not in %q", l.hint.text)
		}
	})
}

func TestPStepsOnePass(t *testing.T) {
	teach(t, options(blinker+" (20,20)"), func(l *lesson) {
		l.keys("space 1")
		plain := l.wn.Image()
		l.keys("p")
		lifetest.Want(t, "the states after pass 1", l.game.Board(), l.Board)
		rim := image.Pt(-6, 0)
		lifetest.Want(t, "born", l.cellsWith(color.RGBA{50, 205, 50, 255}, rim), lifetest.Board("(4,5) (6,5)"))
		lifetest.Want(t, "dying", l.cellsWith(color.RGBA{205, 0, 0, 255}, rim), lifetest.Board("(5,4) (5,6) (20,20)"))

		// Cells alike in state and count must look alike, and no others.
		type kind struct{ state, count int }
		looks, kinds := map[kind]string{}, map[string]kind{}
		counted := l.wn.Image()
		for p := range grid.Places {
			k, look := kind{l.Board[p.I][p.J], l.game.Neighbors(p.I, p.J)}, cellPixels(counted, p)
			if old, ok := looks[k]; ok && old != look {
				t.Fatalf("%v does not look like other cells of kind %v", p, k)
			}
			if other, ok := kinds[look]; ok && other != k {
				t.Fatalf("kinds %v and %v look the same", k, other)
			}
			looks[k], kinds[look] = look, k
		}
		if looks[kind{0, 0}] != cellPixels(plain, grid.Place{}) {
			t.Error("a cell with no live neighbours is marked")
		}

		l.keys("b")
		if !lifetest.IsGrid(l.wn.Image(), l.Board) {
			t.Error("B did not take the counts away")
		}
		l.keys("p P")
		if !lifetest.IsGrid(l.wn.Image(), lifetest.Board("(4,5) (5,5) (6,5)")) {
			t.Error("pass 2 did not leave the plain next generation")
		}
		l.wantStatus("Generation 1, population 3, constant boundary")
	})
}

func cellPixels(picture *image.RGBA, p grid.Place) string {
	var pixels []byte
	for y := range 19 {
		pixels = append(pixels, picture.Pix[picture.PixOffset(51+20*p.J, 51+20*p.I+y):][:4*19]...)
	}
	return string(pixels)
}

func TestAClickBetweenThePassesIsCounted(t *testing.T) {
	teach(t, options("(5,4) (5,5)"), func(l *lesson) {
		l.keys("space 1 p")
		l.clickCell(5, 6, 1)
		l.keys("p")
		l.wantBoard(lifetest.Board("(4,5) (5,5) (6,5)"))
	})
}

func TestTheStatusSaysHowItEnds(t *testing.T) {
	for _, test := range []struct {
		cells string
		steps int
		want  string
	}{
		{"(3,3)", 1, "Generation 1, population 0, periodic boundary: died out"},
		{block, 0, "Generation 0, population 4, periodic boundary"},
		{block, 1, "Generation 1, population 4, periodic boundary: still"},
		{blinker, 5, "Generation 5, population 3, periodic boundary: repeats with period 2"},
		{glider, 139, "Generation 139, population 5, periodic boundary"},
		{glider, 140, "Generation 140, population 5, periodic boundary: repeats with period 140"},
	} {
		o := options(test.cells)
		o.Boundary, o.Generations = game.Periodic, test.steps
		teach(t, o, func(l *lesson) {
			l.wait(10_000)
			l.wantStatus(test.want)
		})
	}
}

func TestAClickIsNoRepeat(t *testing.T) {
	teach(t, options("(3,3)"), func(l *lesson) {
		l.keys("space 1 n")
		l.clickCell(3, 3, 1)
		l.wantStatus("Generation 1, population 1, constant boundary")
	})
}

func TestPlusAndMinusChangeTheSpeed(t *testing.T) {
	teach(t, options(glider), func(l *lesson) {
		for _, test := range []struct {
			keys string
			want int
		}{{"2", 40}, {"plus", 80}, {"equal", 200}, {"minus minus minus", 20}, {"minus", 8}} {
			l.keys(test.keys)
			l.wait(100)
			before := l.history.generation()
			l.wait(2000)
			if got := l.history.generation() - before; got != test.want {
				t.Errorf("after %s: got %d generations in 2 s, want %d", test.keys, got, test.want)
			}
		}
		l.keys("space" + strings.Repeat(" minus", 20))
		slowest := l.Delay
		l.keys(strings.Repeat(" plus", 20))
		if slowest != 5*time.Second || l.Delay != 0 {
			t.Errorf("the delays run from %v to %v", l.Delay, slowest)
		}
	})
}

func TestEscapeDoesNotWaitForALongDelay(t *testing.T) {
	o := options(glider)
	o.Delay = time.Minute
	teach(t, o, func(l *lesson) {
		l.keys("1 Escape")
		l.wait(60)
		l.wantBoard(l.Board)
		if !strings.HasPrefix(l.hint.text, "Stopped") {
			t.Errorf("the hint is %q", l.hint.text)
		}
	})
}

func TestFTogglesTheFade(t *testing.T) {
	teach(t, options("(3,3)"), func(l *lesson) {
		gray50 := color.RGBA{127, 127, 127, 255}
		l.keys("f space 1 n")
		lifetest.Want(t, "fading", l.cellsWith(gray50, image.Point{}), l.Board)
		l.keys("f")
		lifetest.Want(t, "fading, with the fade off", l.cellsWith(gray50, image.Point{}), game.Board{})
	})
}

func TestRReturnsToTheSeededBoard(t *testing.T) {
	for _, before := range []string{"1", "1 space", "1 Escape", "1 p", "1 c", "Return", ""} {
		teach(t, options("(4,0) (5,0)"), func(l *lesson) {
			l.clickCell(6, 0, 1)
			for key := range strings.FieldsSeq(before) {
				l.keys(key)
				l.wait(200)
			}
			l.keys("r")
			l.wait(1000)
			l.wantBoard(lifetest.Board("(4,0) (5,0) (6,0)"))
			l.wantStatus("Generation 0, population 3, boundary not chosen")
			l.clickCell(5, 1, 1)
			l.keys("2")
			l.wait(60)
			l.wantBoard(lifetest.Board("(4,0) (5,0) (6,0) (4,1) (5,1) (6,1) (5,34)"))
		})
	}
}

func TestCClearsForClicking(t *testing.T) {
	for _, before := range []string{"", "Return", "1", "1 Escape"} {
		teach(t, options(glider), func(l *lesson) {
			l.keys(before)
			l.wait(200)
			l.keys("c")
			l.wantBoard(game.Board{})
			l.clickCell(9, 9, 1)
			l.wait(200)
			l.wantBoard(lifetest.Board("(9,9)"))
		})
	}
}

func TestQuestionMarkShowsTheKeys(t *testing.T) {
	teach(t, options(glider), func(l *lesson) {
		l.keys("question")
		l.wantPrinted("Space", "Right click", "save the board")
		if lifetest.IsGrid(l.wn.Image(), l.Board) {
			t.Error("the window shows no list")
		}
		l.clickCell(17, 17, 1)
		if !lifetest.IsGrid(l.wn.Image(), l.Board) {
			t.Error("a click did not simply put the list away")
		}
	})
}

func TestSSavesUnderANewName(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	teach(t, options(figure3), func(l *lesson) {
		l.keys("s space 2 n S")
		l.wantPrinted("Saved life-1.rle", "Saved life-2.rle")
		for name, want := range map[string]pattern.Pattern{
			"life-1.rle": {Board: l.Board},
			"life-2.rle": {Board: l.game.Board(), Boundary: game.Periodic},
		} {
			got, err := pattern.ReadFile(name)
			if err != nil || got.Boundary != want.Boundary {
				t.Fatalf("%s: boundary %d, error %v", name, got.Boundary, err)
			}
			lifetest.Want(t, name, got.Board, want.Board)
		}

		if os.RemoveAll(folder) == nil { // Windows won't remove the current folder
			l.keys("s n")
			l.wantPrinted("Not saved: cannot write life-1.rle: there is no folder")
			l.wantBoard(lifetest.After(t, l.Board, game.Periodic, 2))
		}
	})
}

func TestSKeepsTheBoundaryOfTheFileThatWasOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	o := options(glider)
	o.FileBoundary = game.Periodic
	teach(t, o, func(l *lesson) { l.keys("s space 1 s") })
	for name, want := range map[string]int{"life-1.rle": game.Periodic, "life-2.rle": game.Constant} {
		if got, err := pattern.ReadFile(name); err != nil || got.Boundary != want {
			t.Errorf("%s: boundary %d, error %v", name, got.Boundary, err)
		}
	}
}

func TestExitClosesAtTheLastGeneration(t *testing.T) {
	o := options(glider)
	o.Boundary, o.Generations, o.Exit = game.Constant, 4, true
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.OnTimer(func() { t.Error("the screen is still open") }, 201)
		Play(wn, o)
		lifetest.Want(t, "the picture", lifetest.Shown(wn.Image()), lifetest.Board("(1,2) (2,3) (3,1) (3,2) (3,3)"))
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestRUndoesCAndKeepsWhatIsDrawnAfterIt(t *testing.T) {
	for _, before := range []string{"", "Return", "1", "1 Escape"} {
		teach(t, options(glider), func(l *lesson) {
			l.keys(before)
			l.wait(200)
			l.keys("c r")
			l.wantBoard(l.Board)

			l.keys(before)
			l.wait(200)
			l.keys("c")
			l.clickCell(9, 9, 1)
			if !strings.HasPrefix(l.status.text, "Generation 0, population 1,") {
				t.Errorf("after %q the status is %q", before, l.status.text)
			}
			l.keys("n r")
			l.wantBoard(lifetest.Board("(9,9)"))
		})
	}
}

func TestEscapeLosesNothingByAccident(t *testing.T) {
	teach(t, options(glider), func(l *lesson) { // which fails if the window closes
		l.keys("Escape")
		l.clickCell(9, 9, 1)
		l.keys("Escape f Escape 1 question Escape")
		l.wait(200)
		if l.showingKeys || l.game.Stopped() {
			t.Errorf("the list is up: %v; the game has stopped: %v", l.showingKeys, l.game.Stopped())
		}
	})
}

func TestEscapeTwiceClosesBeforeTheRun(t *testing.T) {
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.OnTimer(func() { wn.FeedKey("Escape"); wn.FeedKey("Escape") }, 10)
		wn.OnTimer(func() { t.Error("the screen is still open") }, 20)
		Play(wn, Options{Stdout: io.Discard})
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestKeysStartAGameThatWasAnsweredBeforehand(t *testing.T) {
	for key, boundary := range map[string]string{"Return": "periodic", "2": "periodic", "1": "constant"} {
		o := options("")
		o.Boundary = game.Periodic
		teach(t, o, func(l *lesson) {
			l.clickCell(9, 9, 1)
			l.keys("space " + key + " n")
			l.wantStatus("Generation 1, population 0, " + boundary + " boundary: died out")
		})
	}
}
