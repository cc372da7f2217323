package export

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/internal/tkcolor"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

const widestCell = 100

var figure3 = lifetest.Board("(3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3)")

func pictureOf(t *testing.T, run Run) *image.RGBA {
	t.Helper()
	picture, err := run.picture()
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// asText draws a picture of cells that are step pixels apart: O alive, . dead, + born, x dying.
// It looks beside the middle of each, to miss the count.
func asText(picture *image.RGBA, step int) string {
	letters := map[color.RGBA]string{}
	for name, letter := range map[string]string{"gray0": "O", "gray90": ".", "gray50": "5", "lime green": "+", "red3": "x"} {
		c, _ := tkcolor.Lookup(name)
		letters[c] = letter
	}
	var rows []string
	for y := picture.Rect.Min.Y + margin + step/2; y < picture.Rect.Max.Y-margin; y += step {
		row := ""
		for x := picture.Rect.Min.X + margin + step/6; x < picture.Rect.Max.X-margin; x += step {
			row += letters[picture.RGBAAt(x, y)]
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestWhatACropShows(t *testing.T) {
	action := Figure{CropToAction: true}
	for name, test := range map[string]struct {
		run  Run
		want string
	}{
		"the action":      {Run{Board: figure3, Figure: action}, "..... .OO.. ..OO. ...O. .O... ..O.. ....."},
		"the last board":  {Run{Board: lifetest.Board("(5,4) (5,5) (5,6)"), Generations: 1, Figure: action}, "... .O. .O. .O. ..."},
		"a corner":        {Run{Board: lifetest.Board("(34,0)"), Figure: action}, ".. O."},
		"a fading cell":   {Run{Board: lifetest.Board("(9,9)"), Generations: 1, Fade: true, Figure: action}, "... .5. ..."},
		"an outline":      {Run{Figure: Figure{CropToAction: true, Neighbors: &grid.Place{}}}, "... ... ..."},
		"rows 3-4, 1-4":   {Run{Board: figure3, Figure: Figure{Crop: image.Rect(1, 3, 5, 5)}}, ".OO. ..OO"},
		"pass 1's marks":  {Run{Board: figure3, Figure: Figure{CropToAction: true, Counts: true}}, "..... .OO+. .+xO. ...O. .x+.. ..x.. ....."},
		"cut by the crop": {Run{Board: figure3, Figure: Figure{Crop: image.Rect(4, 3, 5, 5), Counts: true}}, "+ O"},
	} {
		test.run.Boundary = game.Constant
		if picture := pictureOf(t, test.run); asText(picture, widestCell) != test.want {
			t.Errorf("%s: got %s, want %s; see %s", name, asText(picture, widestCell), test.want, turtletest.SavePicture(t, picture))
		}
	}
	if !lifetest.IsGrid(pictureOf(t, Run{Boundary: game.Constant, Figure: action}), game.Board{}) {
		t.Error("an empty board is not shown whole")
	}
	wrapped := Run{Board: lifetest.Board("(9,0)"), Boundary: game.Periodic, Figure: Figure{CropToAction: true, Counts: true}}
	if got := pictureOf(t, wrapped).Rect.Size(); got != image.Pt(800, 160) {
		t.Errorf("got %v, want three whole rows, with the counts in column 34", got)
	}
}

func TestACropOfAnySizeIsCrispAndHasTheRightCells(t *testing.T) {
	board := pattern.Random(0.5, 1)
	for size := 1; size <= grid.Size; size++ {
		picture := pictureOf(t, Run{Board: board, Boundary: game.Constant, Figure: Figure{Crop: image.Rect(0, 35-size, (size+1)/2, 35)}})
		var want []string
		for _, row := range board[35-size:] {
			want = append(want, strings.NewReplacer("0", ".", "1", "O", " ", "", "[", "", "]", "").Replace(fmt.Sprint(row[:(size+1)/2])))
		}
		if got := asText(picture, (picture.Rect.Dy()-2*margin)/size); got != strings.Join(want, " ") || picture.Rect.Dy() > 800 {
			t.Errorf("%d rows: got %s in %v, want %s", size, got, picture.Rect, want)
		}
		for _, level := range picture.Pix {
			if level != 0 && level != 229 && level != 255 {
				t.Fatalf("%d rows: an edge is blurred to %d", size, level)
			}
		}
	}
}

func TestAStripHasEachGenerationInOneCrop(t *testing.T) {
	strip := pictureOf(t, Run{Board: lifetest.Board("(5,4) (5,5) (5,6)"), Boundary: game.Constant, Generations: 6, Figure: Figure{Strip: true, CropToAction: true}})
	if strip.Rect.Size() != image.Pt(4*600, 2*600) {
		t.Fatalf("the strip is %v, want two lines of four", strip.Rect)
	}
	const across, down = "..... ..... .OOO. ..... .....", "..... ..O.. ..O.. ..O.. ....."
	captions := map[string]bool{}
	for n, want := range []string{across, down, across, down, across, down, across, "    "} {
		area := image.Rect(0, 0, 600, 600).Add(image.Pt(n%4*600, n/4*600))
		if got := asText(strip.SubImage(area).(*image.RGBA), widestCell); got != want {
			t.Errorf("picture %d: got %q, want %q", n, got, want)
		}
		area.Min.Y = area.Max.Y - margin
		caption := ""
		for y := area.Min.Y; y < area.Max.Y; y++ {
			caption += string(pixels(strip, area, y))
		}
		captions[caption] = true
	}
	if len(captions) != 8 {
		t.Errorf("got %d different captions, want 7 and a blank", len(captions))
	}
}

func TestACornersOutlinesUnderEachBoundary(t *testing.T) {
	blue, _ := tkcolor.Lookup("dodger blue")
	orange, _ := tkcolor.Lookup("dark orange")
	for boundary, want := range map[int]string{
		game.Constant: "[cells[0][33] cells[0][34] cells[1][33] cells[1][34]]",
		game.Periodic: "[cells[0][0] cells[0][33] cells[0][34] cells[1][0] cells[1][33] cells[1][34] cells[34][0] cells[34][33] cells[34][34]]",
	} {
		picture := pictureOf(t, Run{Boundary: boundary, Figure: Figure{Neighbors: &grid.Place{J: 34}}})
		inked := func(x, y int) bool { return picture.RGBAAt(x, y) == blue || picture.RGBAAt(x, y) == orange }
		var got []grid.Place
		for p := range grid.Places {
			if x, y := 60+20*p.J, 60+20*p.I; inked(x-10, y) && inked(x+10, y) && inked(x, y-10) && inked(x, y+10) {
				got = append(got, p)
			}
		}
		if fmt.Sprint(got) != want || picture.RGBAAt(740, 50) != orange {
			t.Errorf("boundary %d: got %v, want %s", boundary, got, want)
		}
	}
}

func TestAZoomShowsWhatLiesBeyondEachEdge(t *testing.T) {
	board := pattern.Random(0.5, 2)
	for _, boundary := range []int{game.Constant, game.Periodic} {
		for _, first := range []grid.Place{{I: -1, J: -1}, {I: -1, J: 25}, {I: 25, J: -1}, {I: 25, J: 25}, {I: 0, J: 24}} {
			after, want := lifetest.After(t, board, boundary, 2), ""
			for n := range 121 {
				i, j := first.I+n/11, first.J+n%11
				letters := ".O"
				if min(i, j) < 0 || max(i, j) > 34 {
					letters = map[int]string{game.Constant: "--", game.Periodic: "-@"}[boundary]
				}
				want += string(letters[after[(i+35)%35][(j+35)%35]]) + strings.Repeat(" ", n%11/10)
			}
			picture := pictureOf(t, Run{Board: board, Boundary: boundary, Generations: 2, Figure: Figure{Zoom: &grid.Place{I: first.I + 5, J: first.J + 5}}})
			if got := lifetest.ShownInZoom(picture, 11, 11); got+" " != want {
				t.Errorf("boundary %d, from %v:\n got %s\nwant %s", boundary, first, got, want)
			}
		}
	}
}

func TestAFiguresGIFIsItsPicturesToWithinAShade(t *testing.T) {
	cell := &grid.Place{I: 4, J: 4}
	wantGIFLikePictures(t, Figure{Crop: image.Rect(1, 1, 7, 9), Labels: true, Counts: true, Neighbors: cell})
	wantGIFLikePictures(t, Figure{Zoom: cell})
}

func wantGIFLikePictures(t *testing.T, figure Figure) {
	run := Run{Board: figure3, Boundary: game.Constant, Generations: 2, Fade: true, Figure: figure}
	_, frames := playGIF(t, saved(t, run, "a.gif"))
	if len(frames) != 3 {
		t.Fatalf("got %d frames", len(frames))
	}
	for n, frame := range frames {
		run.Generations = n
		want, inexact := pictureOf(t, run), 0
		for at, level := range want.Pix {
			off := max(level, frame.Pix[at]) - min(level, frame.Pix[at])
			if off > 64 {
				t.Fatalf("frame %d has a wrong colour: see %s", n, turtletest.SavePicture(t, frame))
			}
			inexact += min(int(off), 1)
		}
		if inexact > len(want.Pix)/50 {
			t.Errorf("frame %d differs in %d places, which is more than the soft edges", n, inexact)
		}
	}
}
