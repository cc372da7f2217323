// Playing the twin and the Go game in real windows.

package compare

import (
	"bytes"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

const question = "Boundary condition?"

// pacer runs the twin unchanged, but for its sleep. Each sleep says which
// generation the window shows, and the one that is asked for lasts until a line is typed.
const pacer = `
import itertools, runpy, sys, time
shown, held = itertools.count(), int(sys.argv[2])
def sleep(seconds):
    generation = next(shown)
    print(f"generation {generation}.", flush=True)
    if generation == held:
        input()
time.sleep = sleep
runpy.run_path(sys.argv[1], run_name="__main__")`

// A player is a game on a display of its own.
type player struct {
	*turtletest.Process
	*turtletest.Window
}

func play(t *testing.T, program string, args ...string) player {
	t.Helper()
	display := turtletest.NewDisplay(t, 1280, 1024)
	p := player{display.Start(program, args...), display.Window("Game of Life")}
	// Both games have bound their keys and clicks by the time that they write a banner.
	p.WaitFor("the grid and the banner", func(shot *image.RGBA) bool {
		return grid(shot) != nil && hasGray(shot.SubImage(image.Rect(100, 5, 700, 45)).(*image.RGBA), 0)
	})
	return p
}

func playTwin(t *testing.T, heldAt int, flags ...string) player {
	t.Helper()
	path := filepath.Join(t.TempDir(), "life.py")
	if err := os.WriteFile(path, []byte(Twin), 0o600); err != nil {
		t.Fatal(err)
	}
	return play(t, turtletest.Python(t), append([]string{"-u", "-c", pacer, path, strconv.Itoa(heldAt)}, flags...)...)
}

// grid cuts the cells, with a white edge, out of a screenshot. Tk's frame shifts
// the picture a little, so it looks for the corner of cell (0, 0). It returns nil if there is none.
func grid(shot *image.RGBA) *image.RGBA {
	for corner := 50; corner < 56; corner++ {
		if shot.Bounds().Dy() >= 800 && shot.RGBAAt(corner, corner).R != 255 {
			cells := image.NewRGBA(image.Rect(0, 0, 701, 701))
			draw.Draw(cells, cells.Bounds(), shot, image.Pt(corner-1, corner-1), draw.Src)
			return cells
		}
	}
	return nil
}

func hasGray(picture *image.RGBA, level uint8) bool {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); c.R == level && c.G == level && c.B == level && c.A != 0 {
				return true
			}
		}
	}
	return false
}

func (p player) waitForGrid(t *testing.T, want *image.RGBA) {
	t.Helper()
	matched := false
	defer func() {
		if !matched {
			t.Logf("the twin's grid is %s", turtletest.SavePicture(t, want))
		}
	}()
	p.WaitFor("the twin's grid", func(shot *image.RGBA) bool {
		got := grid(shot)
		return got != nil && bytes.Equal(got.Pix, want.Pix)
	})
	matched = true
}

// seedClicks returns clicks whose cells keep changing, at every edge and corner.
func seedClicks() []image.Point {
	points := []image.Point{{20, 400}, {780, 400}, {400, 30}, {400, 780}} // the margins
	for n, cell := range [][2]int{
		{3, 2}, {3, 3}, {4, 3}, {4, 4}, {5, 4}, {6, 2}, {7, 3}, // the handout's Figure 3
		{16, 17}, {16, 18}, {17, 16}, {17, 17}, {18, 17}, // an R-pentomino
		{0, 0}, {0, 34}, {34, 0}, // a block to be, if the corners meet
		{0, 10}, {0, 11}, {0, 12}, {34, 20}, {34, 21}, {34, 22}, // blinkers on the four edges
		{20, 0}, {21, 0}, {22, 0}, {10, 34}, {11, 34}, {12, 34},
		{25, 26}, {26, 27}, {27, 25}, {27, 26}, {27, 27}, // a glider
		{17, 19}, {17, 19}, // on, and off again
	} {
		offCentre := image.Pt(n%3*7-7, n/3%3*7-7)
		points = append(points, image.Pt(61+20*cell[1], 61+20*cell[0]).Add(offCentre))
	}
	return points
}

func TestTheTwinAndTheGoShowTheSamePixels(t *testing.T) {
	turtletest.Need(t, "Xvfb")
	turtlelife := turtletest.Build(t, "turtlelife")
	const generations = 9
	endings := map[string]bool{}
	for _, line := range []string{"1", "2", "1 --fade", "2 --fade"} {
		t.Run(line, func(t *testing.T) {
			answer, flags := line[:1], strings.Fields(line[1:])
			python := playTwin(t, generations, flags...)
			golang := play(t, turtlelife, append(flags, "--generations", strconv.Itoa(generations))...)
			for _, p := range []player{python, golang} {
				p.Click(seedClicks()...)
				p.Key("Return")
				p.WaitForOutput(question) // the twin asks only once it has dealt with the clicks
			}
			seed := grid(python.Screenshot())
			golang.waitForGrid(t, seed)

			python.Type(answer)
			golang.Type(answer)
			python.WaitForOutput("generation " + strconv.Itoa(generations) + ".")
			last := grid(python.Screenshot())
			golang.waitForGrid(t, last)

			// Two games that did nothing would agree too.
			for level, want := range map[uint8]bool{0: true, 127: len(flags) > 0, 153: len(flags) > 0, 179: len(flags) > 0, 204: len(flags) > 0, 229: true} {
				if hasGray(last, level) != want {
					t.Errorf("grey %d is in %s: want %v", level, turtletest.SavePicture(t, last), want)
				}
			}
			if bytes.Equal(last.Pix, seed.Pix) || endings[string(last.Pix)] {
				t.Errorf("%s is the first picture, or another game's last", turtletest.SavePicture(t, last))
			}
			endings[string(last.Pix)] = true
		})
	}
}

func (p player) checkEndsQuietly(t *testing.T) {
	t.Helper()
	if code := p.Wait(); code != 0 || strings.Contains(p.Output(), "Traceback") {
		t.Errorf("exit %d", code)
	}
}

func TestTheTwinChecksTheAnswerAndIgnoresASecondReturn(t *testing.T) {
	p := playTwin(t, 1)
	p.Click(image.Pt(400, 400), image.Pt(420, 400), image.Pt(400, 420), image.Pt(420, 420)) // a block
	p.Key("Return")
	for _, answer := range []string{"3", "", " Periodic "} {
		p.Type(answer)
	}
	p.WaitForOutput("generation 1.")
	before := grid(p.Screenshot())
	// Too late. Were they taken, these would make a second block, which would stay.
	p.Click(image.Pt(200, 200), image.Pt(220, 200), image.Pt(200, 220), image.Pt(220, 220))
	p.Key("Return")
	p.Type("")
	p.WaitForOutput("generation 3.")
	if !hasGray(before, 0) || !bytes.Equal(grid(p.Screenshot()).Pix, before.Pix) {
		t.Error("a click changed the running game")
	}

	p.Key("Escape", "Escape")
	p.checkEndsQuietly(t)
	if output := p.Output(); strings.Count(output, question) != 3 || strings.Count(output, "Expected 1 or 2") != 2 {
		t.Error("want three questions and two complaints")
	}
}

func TestTheTwinsWindowCanBeClosedDuringTheRun(t *testing.T) {
	// A still board and a changing one meet the closed window in different calls.
	for name, clicks := range map[string][]image.Point{"still": {{400, 400}}, "changing": {{380, 400}, {400, 400}, {420, 400}}} {
		t.Run(name, func(t *testing.T) {
			p := playTwin(t, -1)
			p.Click(clicks...)
			p.Key("Return")
			p.Type("1")
			p.WaitForOutput("generation 2.")
			p.Close()
			p.checkEndsQuietly(t)
		})
	}
}

func TestTheTwinSaysWhenItsInputHasEnded(t *testing.T) {
	p := playTwin(t, -1)
	p.CloseStdin()
	p.Key("Return")
	if code := p.Wait(); code != 1 || !strings.HasSuffix(p.Output(), ":\nThe console's input has ended.\n") {
		t.Errorf("exit %d", code)
	}
}
