package lightsout

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

var (
	black   = color.RGBA{0, 0, 0, 255}
	white   = color.RGBA{255, 255, 255, 255}
	yellow  = color.RGBA{255, 255, 0, 255}
	blue    = color.RGBA{0x00, 0x50, 0xc8, 255}
	magenta = color.RGBA{0xd0, 0x00, 0x6f, 255}
	green   = color.RGBA{0x14, 0x53, 0x2d, 255}
)

// play plays off-screen. Each word of the script is a key, or a click as "x,y".
func play(t *testing.T, puzzle Puzzle, script string) (shot *image.RGBA, printed string) {
	t.Helper()
	var out strings.Builder
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		for word := range strings.FieldsSeq(script) {
			var x, y int
			if _, err := fmt.Sscanf(word, "%d,%d", &x, &y); err == nil {
				wn.FeedClick(point(x, y))
			} else {
				wn.FeedKey(word)
			}
		}
		Play(wn, puzzle, &out, func(Puzzle, string) {})
		shot = wn.Image()
	})
	if err != nil {
		t.Fatal(err)
	}
	return shot, out.String()
}

// seen reads the pixels back: "won", or the lights with any marks and cursor.
func seen(shot *image.RGBA) string {
	if shot.RGBAAt(25, 75) == green {
		return "won"
	}
	var lights Board
	extras := ""
	for square := range 25 {
		row, col := square/5, square%5
		if shot.RGBAAt(col*50+10, row*50+25) == yellow {
			lights[row][col] = 1
		}
		if shot.RGBAAt(col*50+25, row*50+25) == blue {
			extras += fmt.Sprintf(" mark%d%d", row, col)
		}
		if shot.RGBAAt(col*50+10, row*50+2) == magenta {
			extras += fmt.Sprintf(" cursor%d%d", row, col)
		}
	}
	return picture(lights) + extras
}

func TestTheWindowLooksLikeTheLabs(t *testing.T) {
	shot, _ := play(t, Example(), "")
	if size := shot.Bounds().Size(); size != image.Pt(250, 250) || seen(shot) != example {
		t.Errorf("got %s in a window of %v", seen(shot), size)
	}
	want := map[image.Point]color.RGBA{{125, 102}: yellow, {125, 148}: yellow, {104, 104}: white, {25, 25}: white}
	for _, at := range []int{50, 100, 150, 200} {
		for _, along := range []int{2, 248} {
			want[image.Pt(at, along)], want[image.Pt(at-1, along)], want[image.Pt(at+1, along)] = black, white, white
			want[image.Pt(along, at)], want[image.Pt(along, at-1)], want[image.Pt(along, at+1)] = black, white, white
		}
	}
	for p, colour := range want {
		if got := shot.RGBAAt(p.X, p.Y); got != colour {
			t.Fatalf("%v: got %v, want %v; see %s", p, got, colour, turtletest.SavePicture(t, shot))
		}
	}
}

func TestAClickLandsInItsSquareAndIsPrinted(t *testing.T) {
	squareOf := map[int]int{0: 0, 49: 0, 50: 1, 199: 3, 200: 4, 249: 4}
	for x, col := range squareOf {
		for y, row := range squareOf {
			shot, printed := play(t, Example(), fmt.Sprintf("%d,%d", x, y))
			want := picture(after(board(example), Press{row, col}))
			if got := seen(shot); got != want || !strings.HasSuffix(printed, fmt.Sprintf("\n%d %d\n", x, y)) {
				t.Errorf("click at %d,%d: got %s, want %s; it printed\n%s", x, y, got, want, printed)
			}
		}
	}
}

func TestKeysAndClicks(t *testing.T) {
	const (
		level2  = "..... O...O OO.OO O...O ....."
		left    = "..... O.... OO... O.... ....."
		right   = "..... ....O ...OO ....O ....."
		blunder = "OO... ....O OO.OO O...O ....."
		win     = "25,125 225,125 "
	)
	for _, test := range []struct{ script, want string }{
		{"-1,100 100,-1 250,100 100,250", level2}, // the margins of a stretched window
		{"h", level2 + " mark20"},
		{"H H", level2 + " mark20"},
		{"h 25,125", right},
		{"25,125 h", right + " mark24"},
		{"25,125 h u", level2},
		{"s", level2 + " mark20 mark24"},
		{"s h", level2 + " mark20 mark24"},
		{"h S s", level2},
		{"s 225,125", left + " mark20"},
		{"s 5,5", blunder + " mark00 mark20 mark24"},
		{"s 5,5 U", level2 + " mark20 mark24"},
		{"25,125 5,5 u", right},
		{"5,5 u u u", level2},
		{"s 5,5 70,5 R u", level2},
		{"s 5,5 N u", "..... .OOO. O.O.O .OOO. ....."},
		{"Up Left", level2 + " cursor00"},
		{"Down Down Right Right Up Left", level2 + " cursor11"},
		{strings.Repeat("Down Right ", 6), level2 + " cursor44"},
		{"space", blunder + " cursor00"},
		{"Down Down space", right + " cursor20"},
		{"Down 25,125", right},
		{"Down Down space Right Right Right Right space", "won"},
		{win, "won"},
		{win + "5,5 space Down h s", "won"},
		{win + "u", right},
		{win + "r", level2},
	} {
		shot, printed := play(t, Level(2), test.script)
		if got := seen(shot); got != test.want {
			t.Errorf("%s:\ngot  %s\nwant %s\nsee  %s", test.script, got, test.want, turtletest.SavePicture(t, shot))
		}
		if test.want == "won" && strings.Count(printed, "\nYOU WIN!\nGAME OVER\n") != 1 {
			t.Errorf("%s: want one win, got\n%s", test.script, printed)
		}
	}
}

func TestTheTitleCountsFromThePuzzlesStart(t *testing.T) {
	for start, want := range map[string]string{example: "Lights Out: 1/10 ", misprint: "Lights Out: 1/none "} {
		w := window{attempt: attempt{puzzle: Puzzle{Board: board(start)}, presses: []Press{{0, 0}}}}
		if got := w.title(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		for _, help := range helps {
			if !strings.Contains(w.title(), " "+help.letter+" ") {
				t.Errorf("%q lacks the key %s", w.title(), help.letter)
			}
		}
	}
}

func TestABoardWithNoLightsIsWonAtOnce(t *testing.T) {
	if shot, printed := play(t, Puzzle{}, "5,5"); seen(shot) != "won" || !strings.HasSuffix(printed, "GAME OVER\n") {
		t.Errorf("got %s, and\n%s", seen(shot), printed)
	}
}

func TestThePictureStaysTrueUnderRandomPlay(t *testing.T) {
	for seed := range 4 {
		numbers := rand.New(rand.NewPCG(uint64(seed), 0))
		puzzle, script := Level(15), ""
		history := []Board{puzzle.Board}
		for range 60 {
			now := history[len(history)-1]
			x, y := numbers.IntN(290)-20, numbers.IntN(290)-20
			key := []string{"", "", "", "", "", "", "u", "u", "r", "n", "h", "s", "Down", "x"}[numbers.IntN(14)]
			script += " " + key
			switch key {
			case "":
				script += fmt.Sprintf("%d,%d", x, y)
				if min(x, y) >= 0 && max(x, y) < 250 && now != (Board{}) {
					history = append(history, after(now, Press{y / 50, x / 50}))
				}
			case "u":
				history = history[:max(1, len(history)-1)]
			case "r":
				history = history[:1]
			case "n":
				puzzle = puzzle.next()
				history = []Board{puzzle.Board}
			}
		}
		shot, _ := play(t, Level(15), script)
		want := strings.Replace(picture(history[len(history)-1]), dark, "won", 1)
		if got := seen(shot); !strings.HasPrefix(got, want) {
			t.Errorf("seed %d: got %s, want %s", seed, got, want)
		}
	}
}
