// What you read is what runs: these tests edit a copy of the mirror, as a teacher does in a lecture, and look.

package game_test

import (
	"encoding/json"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

var (
	editedAlive = color.RGBA{255, 0, 0, 255}
	editedDead  = color.RGBA{0xcc, 0xee, 0xff, 255}

	// The built-in blinker, and what follows it when a birth takes two neighbours and not three.
	blinker      = lifetest.Board("(17,16) (17,17) (17,18)")
	afterBlinker = lifetest.Board("(16,16) (16,18) (17,17) (18,16) (18,18)")
)

// editMirror returns a setting that makes the go command use edited copies of starter.go and solution.go.
func editMirror(t *testing.T) string {
	t.Helper()
	edits := strings.NewReplacer(
		`"gray0"`, `"red"`,
		`"gray90"`, `"#cceeff"`,
		"50 * time.Millisecond", "10 * time.Minute",
		"state == 0 && neighbors == 3", "state == 0 && neighbors == 2",
		`"Return"`, `"g"`,
		"Boundary condition? Type 1", "Boundary condition? Say 1",
		`case "1", "constant":`, `case "1", "flat":`,
		"\tg.pass1()\n", "\tprintln(\"a step\")\n\tg.pass1()\n",
	)
	folder, copies := t.TempDir(), map[string]string{}
	for _, name := range []string{"starter.go", "solution.go"} {
		path, err := filepath.Abs(name)
		must(t, err)
		text, err := os.ReadFile(path)
		must(t, err)
		copies[path] = filepath.Join(folder, name)
		must(t, os.WriteFile(copies[path], []byte(edits.Replace(string(text))), 0o666))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": copies})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o666))
	return "GOFLAGS='-overlay=" + filepath.Join(folder, "overlay.json") + "'"
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// showsEdited reports whether the window, which fills area of a picture, has a board in the edited colours.
func showsEdited(picture image.Image, area image.Rectangle, board game.Board) bool {
	for p := range grid.Places {
		at := area.Min.Add(lifetest.Pixel(area.Size(), p.I, p.J))
		if color.RGBAModel.Convert(picture.At(at.X, at.Y)) != [2]color.RGBA{editedDead, editedAlive}[board[p.I][p.J]] {
			return false
		}
	}
	return true
}

func TestEditsToTheMirrorTakeEffect(t *testing.T) {
	program := turtletest.BuildWith(t, "turtlelife", editMirror(t))
	t.Run("in exports", func(t *testing.T) { editedExports(t, program) })
	t.Run("in the window", func(t *testing.T) { editedWindow(t, program) })
	t.Run("once for each generation", func(t *testing.T) {
		process := turtletest.NewDisplay(t, 1280, 1024).Start(program, "blinker", "--boundary", "1", "--delay", "0", "--generations", "3", "--exit")
		if code := process.Wait(); code != 0 || process.Output() != "a step\na step\na step\n" {
			t.Errorf("got exit code %d", code)
		}
	})
}

func editedExports(t *testing.T, program string) {
	export := func(name string, flags ...string) *os.File {
		path := filepath.Join(t.TempDir(), name)
		if output, err := exec.Command(program, append(flags, "--generations", "1", "--out", path)...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		file, err := os.Open(path)
		must(t, err)
		t.Cleanup(func() { _ = file.Close() })
		return file
	}

	picture, err := png.Decode(export("a.png", "run", "blinker"))
	must(t, err)
	if !showsEdited(picture, picture.Bounds(), afterBlinker) {
		t.Errorf("the picture is %s", turtletest.SavePicture(t, picture))
	}

	animation, err := gif.DecodeAll(export("a.gif", "run", "blinker"))
	must(t, err)
	if first := animation.Image[0]; !showsEdited(first, first.Rect, blinker) || animation.Delay[0] != 60_000 {
		t.Errorf("the GIF shows %s for %d hundredths of a second", turtletest.SavePicture(t, first), animation.Delay[0])
	}

	cropped, err := png.DecodeConfig(export("a.png", "run", "blinker", "--crop"))
	if err != nil || cropped.Width != 600 {
		t.Errorf("the crop is %d pixels wide, want five cells and the margins: %v", cropped.Width, err)
	}
}

func editedWindow(t *testing.T, program string) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	process, window := display.Start(program, "blinker"), display.Window("Game of Life")
	waitFor := func(what string, board game.Board) {
		window.WaitFor(what, func(shot *image.RGBA) bool { return showsEdited(shot, shot.Rect, board) })
	}
	cell := func(i, j int) image.Point { return lifetest.Pixel(image.Pt(800, 800), i, j) }

	waitFor("the pattern", blinker)
	window.Drag(cell(3, 3), cell(3, 5))
	waitFor("the painted cells", lifetest.Board("(17,16) (17,17) (17,18) (3,3) (3,4) (3,5)"))
	window.Drag(cell(3, 3), cell(3, 5))
	waitFor("the pattern alone", blinker)

	window.Key("g")
	window.Click(cell(9, 9)) // too late
	process.WaitForOutput("Boundary condition? Say 1")
	process.Type("flat")
	time.Sleep(time.Second) // twenty generations, at the old delay
	waitFor("generation 0, still", blinker)
	window.Key("n")
	waitFor("generation 1", afterBlinker)
}
