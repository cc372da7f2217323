package game_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/source/gomodule"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

func TestEachCellIsItsOwnTurtle(t *testing.T) {
	lifetest.WithGame(t, func(wn *turtle.Screen, g *game.Game) {
		if got := len(wn.Turtles()); got != 35*35+1 {
			t.Errorf("got %d turtles, want 1,225 and the pen", got)
		}
		if x, y := g.Cell(2, 34).Position(); x != 340 || y != 300 {
			t.Errorf("cells[2][34] is at (%v, %v), want (340, 300)", x, y)
		}
		if !lifetest.IsGrid(wn.Image(), game.Board{}) {
			t.Error("the picture is not the starter's empty grid")
		}
	})
}

func TestSelectCells(t *testing.T) {
	for _, test := range []struct {
		x, y float64
		want string
	}{
		{-350, 0, ""}, {350, 0, ""}, {0, 350, ""}, {0, -350, ""}, {-400, 400, ""}, {351, -351, ""},
		{-349.9, 349.9, "(0,0)"}, {349.9, 349.9, "(0,34)"}, {-349.9, -349.9, "(34,0)"}, {349.9, -349.9, "(34,34)"},
		{-330.1, 330.1, "(0,0)"}, {-330, 330, "(1,1)"}, // a border belongs to the right and the lower cell
		{0, 0, "(17,17)"}, {-10, 10, "(17,17)"}, {10, -10, "(18,18)"}, {-170, 290, "(3,9)"},
	} {
		lifetest.WithGame(t, func(wn *turtle.Screen, g *game.Game) {
			for _, want := range []game.Board{lifetest.Board(test.want), {}} { // on, then off again
				wn.FeedClick(test.x, test.y)
				wn.Mainloop()
				lifetest.Want(t, "the states", g.Board(), want)
				lifetest.Want(t, "the picture", lifetest.Shown(wn.Image()), want)
			}
		})
	}
}

func TestAGenerationEvery50MillisecondsUntilEscape(t *testing.T) {
	glider := lifetest.Board("(0,1) (1,2) (2,0) (2,1) (2,2)")
	stillOpen, tooLate := false, false
	var last game.Board
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.OnTimer(func() {
			for p := range grid.Places {
				if glider[p.I][p.J] == 1 {
					wn.FeedClick(float64(-340+20*p.J), float64(340-20*p.I))
				}
			}
			wn.FeedLine("2")
		}, 1)
		wn.OnTimer(func() { wn.FeedKey("Escape") }, 990)
		wn.OnTimer(func() { stillOpen = true; wn.FeedKey("Escape") }, 5000)
		wn.OnTimer(func() { tooLate = true }, 6000)
		game.Main(wn)
		last = lifetest.Shown(wn.Image())
	})
	lifetest.Want(t, "the picture", last, lifetest.After(t, glider, game.Periodic, 20))
	if err != nil || !stillOpen || tooLate {
		t.Errorf("error %v; open after one Escape: %v; open after two: %v", err, stillOpen, tooLate)
	}
}

// buildAlone builds starter.go and solution.go in a module that has nothing else but turtle.
func buildAlone(t *testing.T) string {
	folder, files := t.TempDir(), gomodule.Files()
	files["game/starter.go"], files["game/solution.go"] = []byte(game.StarterText), []byte(game.SolutionText)
	files["main.go"] = []byte(`package main
		import ("turtlelife/game"; "turtlelife/turtle")
		func main() { if err := turtle.Run(game.Main); err != nil { panic(err) } }`)
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(folder, name), text, 0o666))
	}
	if output, err := exec.Command("go", "-C", folder, "build", "-o", "life").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(folder, "life")
}

func TestTheTwoFilesAreTheWholeGame(t *testing.T) {
	turtletest.Need(t, "Xvfb")
	program := buildAlone(t)
	// Three corners make a block only if the corners meet, and then every generation is the same.
	const corners, block = "(0,0) (0,34) (34,0)", " (9,9) (9,10) (10,9) (10,10)"
	for _, test := range []struct{ key, answer, want string }{
		{"x", "\ufeff1", block},
		{"Return", " Periodic\r", corners + " (34,34)" + block},
	} {
		display := turtletest.NewDisplay(t, 1280, 1024)
		process, window := display.Start(program), display.Window("Game of Life")
		waitFor := func(cells string) {
			window.WaitFor(cells, func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, lifetest.Board(cells)) })
		}
		process.WaitForOutput("Click cells in the window")
		for p := range grid.Places {
			if lifetest.Board(corners + block)[p.I][p.J] == 1 {
				window.Click(lifetest.Pixel(image.Pt(800, 800), p.I, p.J))
			}
		}
		waitFor(corners + block)
		window.Key(test.key)
		process.Type("\x1b[2J")
		process.WaitForOutput(`Expected 1 or 2 (or constant or periodic), not "\x1b[2J".`)
		process.Type(test.answer)
		waitFor(test.want)
		window.Key("Escape", "Escape")
		if code := process.Wait(); code != 0 || strings.Count(process.Output(), "Expected") != 1 {
			t.Errorf("%q: exit code %d", test.answer, code)
		}
	}

	process := turtletest.NewDisplay(t, 1280, 1024).Start(program)
	if process.CloseStdin(); process.Wait() != 1 || !strings.Contains(process.Output(), "The console's input has ended.") {
		t.Error("the end of the input did not end the game, as it does in Python")
	}
}
