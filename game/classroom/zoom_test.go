package classroom

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/turtle"
)

const corners = "(0,0) (0,34) (34,0) (34,34)"

func zoomed(cells string, i, j int) Options {
	o := options(cells)
	o.Zoom = &grid.Place{I: i, J: j}
	return o
}

func square(down, across int) turtle.Point {
	p := lifetest.ZoomPixel(image.Pt(800, 800), down, across)
	return turtle.Point{X: float64(p.X - 400), Y: float64(400 - p.Y)}
}

func (l *lesson) clickSquare(down, across, button int) {
	l.wn.FeedClick(square(down, across).X, square(down, across).Y, button)
	l.wait(1)
}

// wantZoom wants these rows at the top left of the picture.
func (l *lesson) wantZoom(want string) {
	l.t.Helper()
	rows := strings.Fields(want)
	if got := lifetest.ShownInZoom(l.wn.Image(), len(rows), len(rows[0])); got != want {
		l.t.Fatalf("the zoom shows %s, want %s", got, want)
	}
}

func TestWhereTheZoomGoes(t *testing.T) {
	for _, test := range []struct {
		cells, keys string
		top, left   int
	}{
		{"", "z", 12, 12},
		{"(20,9) (20,10) (20,11)", "z", 15, 5},
		{"(1,1) (30,20) (30,21)", "z", 25, 15},           // not the emptiness between them
		{"(10,10) (10,11) (11,10) (20,20)", "z", 10, 10}, // all of them, if they fit
		{corners, "z", -1, -1},
		{glider, "i z", 12, 12},
		{glider, "z Up Left", -1, -1},
		{glider, "z Down Right Right", 0, 1},
		{glider, "z" + strings.Repeat(" Down Right", 40), 25, 25},
	} {
		teach(t, options(test.cells), func(l *lesson) {
			l.keys(test.keys)
			if want := image.Rect(0, 0, 11, 11).Add(image.Pt(test.left, test.top)); l.lens.Area != want || !l.lens.Shows(l.cursor.Place) {
				t.Errorf("%s, %.20s: got %v with the cursor at %v, want %v", test.cells, test.keys, l.lens.Area, l.cursor, want)
			}
		})
	}
}

func TestZoomingOutLeavesNoTrace(t *testing.T) {
	teach(t, options(figure3), func(l *lesson) {
		l.keys("space 2")
		before := l.wn.Image().Pix
		l.keys("z n b z")
		if !bytes.Equal(l.wn.Image().Pix, before) {
			t.Error("the picture has changed")
		}
		l.clickCell(20, 20, 1)
		l.wantBoard(lifetest.Board(figure3 + " (20,20)"))
	})
}

func TestClickingInAZoom(t *testing.T) {
	for _, start := range []string{"", "space 1", "space 1 n"} {
		teach(t, zoomed("", 0, 0), func(l *lesson) {
			l.keys(start)
			l.clickSquare(1, 2, 1)
			l.wn.FeedDrag(square(2, 3), square(2, -1))
			l.clickSquare(3, 11, 1) // the margin
			l.clickSquare(0, 1, 1)
			l.keys("Down Down x")
			l.wantZoom("-OOO -O.. -...")
			l.keys("Up Up")
			l.wantZoom("---- -.O. -OOO -O..")
			lifetest.Want(t, start, l.seeded, lifetest.Board("(0,1) (1,0) (1,1) (1,2) (2,0)"))
		})
	}
}

func TestACopyStandsForTheFarSide(t *testing.T) {
	teach(t, zoomed("", 34, 34), func(l *lesson) {
		l.clickSquare(10, 10, 1)
		if !strings.Contains(l.hint.text, "outside the grid") {
			t.Errorf("the hint is %q", l.hint.text)
		}
		l.keys("space 2")
		l.clickSquare(10, 10, 1)
		l.clickSquare(0, 10, 1)
		l.wantZoom("..........@")
		lifetest.Want(t, "the states", l.game.Board(), lifetest.Board("(0,0) (25,0)"))
		l.clickSquare(10, 9, 3)
		l.wantPrinted("j = floor((x + 350) / 20) = 34", "getNeighbors(0, 34) = 1")
	})
}

func TestACornerUnderBothBoundaries(t *testing.T) {
	teach(t, zoomed(corners, 0, 0), func(l *lesson) {
		l.keys("i space 1 p")
		l.wantZoom("---- -x.. -... -...")
		for _, keys := range []string{"2", "1 n 2 p", "Escape 2 p", "r 2 p"} {
			for key := range strings.FieldsSeq(keys) {
				l.keys(key)
				l.wait(200)
			}
			l.wantZoom("@@-- @O.. -... -...")
			l.wantStatus("Generation 0, population 4, periodic boundary")
		}
		for _, boundary := range []string{"2", "1"} {
			l.keys(boundary)
			picture := l.wn.Image()
			for n := range 16 {
				at := lifetest.ZoomPixel(picture.Rect.Size(), n/4, n%4).Add(image.Pt(25, 25))
				corner := picture.RGBAAt(at.X, at.Y)
				if isOutlined := corner == (color.RGBA{30, 144, 255, 255}) || corner == (color.RGBA{255, 140, 0, 255}); isOutlined != (n/4 < 3 && n%4 < 3) {
					t.Errorf("boundary %s: square %d is outlined: %v", boundary, n, isOutlined)
				}
			}
		}
		l.keys("p") // the boundary was changed between the passes
		l.wantStatus("Generation 1, population 0, constant boundary: died out")
		l.keys("2 space")
		l.wait(120)
		l.wantZoom("@@-- @O.. -... -...")
	})
}

func TestAZoomFindsAndOutlinesAProgramsWrongCells(t *testing.T) {
	o := options("(30,30)")
	o.Boundary, o.Host = game.Constant, &observe.Host{Program: falling{}, StartPaused: true, Saved: func() bool { return false }}
	teach(t, o, func(l *lesson) {
		l.keys("n z Down Down Down Down Right Right Right")
		l.wantZoom("... .!. ...")
	})
}

func TestTheCaptionCountsOnlyACellInViewAndNoProgramsCell(t *testing.T) {
	saysCount := func(l *lesson) bool {
		picture := l.wn.Image()
		return bytes.Contains(picture.Pix[picture.PixOffset(0, 730):picture.PixOffset(0, 745)], []byte{0, 0, 0})
	}
	o := zoomed("(5,5)", 5, 5)
	teach(t, o, func(l *lesson) {
		l.keys("i")
		inView := saysCount(l)
		if l.keys(strings.Repeat("Right ", 6)); !inView || saysCount(l) {
			t.Errorf("in view: %v; out of view: %v", inView, saysCount(l))
		}
	})
	o.Boundary, o.Host = game.Constant, &observe.Host{Program: falling{}, StartPaused: true, Saved: func() bool { return false }}
	teach(t, o, func(l *lesson) {
		l.inspected = o.Zoom
		if l.keys("n"); saysCount(l) {
			t.Error("a program's cell has a count")
		}
	})
}

func TestAStepSaysWhatItWaitsFor(t *testing.T) {
	for keys, want := range map[string]string{
		"p": "P waits for a boundary. Press Space", "Return n": "N waits for a boundary", "space p": "P waits for a boundary. Press 1 or 2.",
		"1 plus Escape": "Stopped     1 or 2", "1 Escape Left": "Stopped     1 or 2", "1 p Escape": "Stopped after pass 1",
		"space 1 2": "Escape stops this run", "space 1 n x": "This changes the run", "space 1 x": "Click to change cells",
	} {
		teach(t, options(glider), func(l *lesson) {
			l.keys(keys)
			l.wait(200)
			if !strings.HasPrefix(l.hint.text, want) {
				t.Errorf("after %s the hint is %q", keys, l.hint.text)
			}
		})
	}
}
