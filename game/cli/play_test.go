package cli

// These tests play the built program in a real window.

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

// A player has the program running, with its window open.
type player struct {
	*turtletest.Process
	*turtletest.Window
	t *testing.T
}

func startPlaying(t *testing.T, display *turtletest.Display, program string, args ...string) player {
	t.Helper()
	process := display.Start(program, args...)
	return player{process, display.Window("Game of Life"), t}
}

func (p player) waitForGrid(board game.Board) *image.RGBA {
	p.t.Helper()
	return p.WaitFor("the grid", func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, board) })
}

// toggle clicks cells at random, anywhere within each, and returns what board should become.
func (p player) toggle(board game.Board, clicks int, seed uint64) game.Board {
	size := p.Screenshot().Rect.Size()
	reach := 8 * min(size.X, size.Y) / 800
	random := rand.New(rand.NewPCG(seed, 0))
	var points []image.Point
	for range clicks {
		i, j := random.IntN(35), random.IntN(35)
		board[i][j] = 1 - board[i][j]
		within := image.Pt(random.IntN(2*reach+1)-reach, random.IntN(2*reach+1)-reach)
		points = append(points, lifetest.Pixel(size, i, j).Add(within))
	}
	p.Click(points...)
	return board
}

func (p player) wantQuietEnd(code int) {
	p.t.Helper()
	if got := p.Wait(); got != code || strings.Contains(p.Output(), "goroutine") {
		p.t.Errorf("got exit code %d, want %d and no trace", got, code)
	}
}

func TestPlayingInAWindow(t *testing.T) {
	program := turtletest.Build(t, "turtlelife")
	for name, play := range map[string]func(*testing.T, string){
		"200 quick clicks, a wrong answer, then 2": quickClicksThenAnswer,
		"Return, then the answer":                  returnThenAnswer,
		"the window's keys after stdin has ended":  keysAfterStdinHasEnded,
		"a small screen, then a projector":         smallScreenThenProjector,
		"pause, one pass and save":                 pausePassAndSave,
		"a burst of keys, and held keys":           burstAndHeldKeys,
		"lines typed during and after the run":     linesTypedDuringAndAfterTheRun,
		"Ctrl-Z, bg and fg":                        intoTheBackgroundAndBack,
		"exit at the last generation":              exitAtTheLastGeneration,
		"random clicks, keys and resizes":          randomClicksKeysAndResizes,
	} {
		t.Run(name, func(t *testing.T) { play(t, program) })
	}
}

func quickClicksThenAnswer(t *testing.T, program string) {
	p := startPlaying(t, turtletest.NewDisplay(t, 1280, 1024), program, "--generations", "7")
	p.waitForGrid(game.Board{})
	p.WaitForOutput("1 (constant) or 2 (periodic)")
	p.Click(image.Pt(50, 400), image.Pt(750, 400), image.Pt(400, 50), image.Pt(400, 750), image.Pt(5, 5))
	board := p.toggle(game.Board{}, 200, 1)
	p.Type("three")
	p.Type("2") // at once: no click may be overtaken
	p.waitForGrid(lifetest.After(t, board, game.Periodic, 7))
	p.WaitForOutput(`not "three"`)
	p.Key("Escape")
	p.wantQuietEnd(0)
}

func returnThenAnswer(t *testing.T, program string) {
	p := startPlaying(t, turtletest.NewDisplay(t, 1280, 1024), program, "--generations", "3")
	board := p.toggle(game.Board{}, 300, 2)
	banner := func(shot *image.RGBA) string { return string(shot.Pix[:45*shot.Stride]) }
	first := banner(p.waitForGrid(board))
	p.Key("Return", "Return")
	p.WaitFor("a new banner", func(shot *image.RGBA) bool { return banner(shot) != first })
	p.toggle(board, 50, 3) // too late
	p.Type(" Constant \r")
	p.waitForGrid(lifetest.After(t, board, game.Constant, 3))
}

func keysAfterStdinHasEnded(t *testing.T, program string) {
	p := startPlaying(t, turtletest.NewDisplay(t, 1280, 1024), program, "--random", "0.3", "--seed", "4", "--generations", "2")
	p.CloseStdin()
	p.WaitForOutput("keys 1 and 2 in the window still work")
	p.Key("2")
	p.waitForGrid(lifetest.After(t, pattern.Random(0.3, 4), game.Periodic, 2))
}

func smallScreenThenProjector(t *testing.T, program string) {
	laptop := turtletest.NewDisplay(t, 1366, 768)
	laptop.StartWindowManager()
	small := startPlaying(t, laptop, program)
	if size := small.Screenshot().Rect.Size(); size.Y >= 768 || size.Y < 700 {
		t.Errorf("on a laptop the window is %v", size)
	}
	large := startPlaying(t, turtletest.NewDisplay(t, 4000, 2200), program)
	large.Resize(1920, 1080)

	// One click at a time, since a busy openbox drops a click that follows another too closely.
	var clicked game.Board
	for seed := range uint64(40) {
		clicked = small.toggle(clicked, 1, seed)
		small.WaitFor("the click", func(shot *image.RGBA) bool { return lifetest.Shown(shot) == clicked })
	}

	for p, board := range map[player]game.Board{small: clicked, large: large.toggle(game.Board{}, 40, 5)} {
		p.WaitFor("crisp cells where the clicks were", func(shot *image.RGBA) bool {
			size := shot.Rect.Size()
			grid := image.Rectangle{Min: lifetest.Pixel(size, 0, 0), Max: lifetest.Pixel(size, 34, 34)}
			for y := grid.Min.Y; y < grid.Max.Y; y++ {
				for x := grid.Min.X; x < grid.Max.X; x++ {
					if grey := shot.RGBAAt(x, y).R; grey != 0 && grey != 229 && grey != 255 {
						return false
					}
				}
			}
			return lifetest.Shown(shot) == board
		})
	}
}

func pausePassAndSave(t *testing.T, program string) {
	blinker, turned := lifetest.Board("(5,4) (5,5) (5,6)"), lifetest.Board("(4,5) (5,5) (6,5)")
	p := startPlaying(t, turtletest.NewDisplay(t, 1280, 1024), program, "blinker", "--at", "5,4", "--boundary", "2", "--delay", "1m")
	p.waitForGrid(blinker)
	p.Key("space", "plus", "plus", "plus", "plus", "plus", "plus", "plus", "p") // fast, if it were not paused
	p.WaitFor("a birth marked at (4,5)", func(shot *image.RGBA) bool {
		return shot.RGBAAt(154, 140) == color.RGBA{50, 205, 50, 255}
	})
	p.RightClick(image.Pt(160, 140), image.Pt(160, 140))
	p.WaitForOutput("getNeighbors(4, 5) = 3")
	p.Key("p")
	p.waitForGrid(turned)
	p.Drag(image.Pt(400, 400), image.Pt(440, 400))
	turned[17][17], turned[17][18], turned[17][19] = 1, 1, 1
	p.waitForGrid(turned)

	p.Key("s")
	p.WaitForOutput("Saved life-1.rle")
	saved, err := pattern.ReadFile(filepath.Join(p.Cmd.Dir, "life-1.rle"))
	if err != nil || saved.Boundary != game.Periodic {
		t.Fatalf("boundary %d, error %v", saved.Boundary, err)
	}
	lifetest.Want(t, "the saved board", saved.Board, turned)
}

func burstAndHeldKeys(t *testing.T, program string) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	p := startPlaying(t, display, program, "--random", "0.3", "--seed", "1")
	p.WaitForOutput("then Enter:") // the burst answers the question, so it must have been asked
	p.Key("--delay", "0", "space", "1", "n", "n", "n")
	p.waitForGrid(lifetest.After(t, pattern.Random(0.3, 1), game.Constant, 3))

	hold := strings.Fields("keydown s sleep 1 keyup s keydown Escape sleep 1 keyup Escape key question")
	if err := display.Command("xdotool", hold...).Run(); err != nil {
		t.Fatal(err)
	}
	p.WaitForOutput("Right click") // so the window is still open
	if saved := strings.Count(p.Output(), "Saved"); saved != 1 {
		t.Errorf("holding S saved %d files", saved)
	}
}

func linesTypedDuringAndAfterTheRun(t *testing.T, program string) {
	turtletest.Need(t, "script") // which gives the program a terminal
	p := startPlaying(t, turtletest.NewDisplay(t, 1280, 1024), "script", "-qc", program+" blinker --at 0,4 --generations 3", "/dev/null")
	p.WaitForOutput("then Enter:") // so a read is under way when the key answers
	p.Key("space", "1", "question", "question")
	p.WaitForOutput("Right click")
	p.Type("2")
	p.WaitForOutput("This run has the constant boundary. To stop it, press Escape in the window.")
	p.Key("space")
	p.WaitForOutput("Stopped at generation 3. Type 1 (constant) or 2 (periodic) to play the same seed again.")
	p.waitForGrid(game.Board{})
	p.Type("2")
	p.WaitForOutput("Playing the same seed again, with the periodic boundary.")
	p.waitForGrid(lifetest.Board("(34,5) (0,5) (1,5)"))
	p.Key("r")
	p.waitForGrid(lifetest.Board("(0,4) (0,5) (0,6)"))
	p.Key("Escape", "Escape")
	p.wantQuietEnd(0)
}

func intoTheBackgroundAndBack(t *testing.T, program string) {
	turtletest.Need(t, "script", "bash")
	display := turtletest.NewDisplay(t, 1280, 1024)
	shell := display.Start("script", "-qc", "HISTFILE= bash --norc -i", "/dev/null")
	shell.Type(program + " blinker --at 0,4 --generations 1")
	p := player{shell, display.Window("Game of Life"), t}
	p.WaitForOutput("then Enter:")
	p.Type("\x1a")
	p.WaitForOutput("Stopped")
	p.Type("bg")
	p.Key("question", "question")
	p.WaitForOutput("Right click") // the window is alive in the background
	p.Type("echo back$((1+1)); fg")
	p.WaitForOutput("back2")
	p.Type("1")
	p.waitForGrid(lifetest.Board("(0,5) (1,5)"))
	if strings.Contains(p.Output(), "can't be read") {
		t.Error("it gave up on the console")
	}
	p.Key("Escape")
}

func exitAtTheLastGeneration(t *testing.T, program string) {
	process := turtletest.NewDisplay(t, 1280, 1024).Start(program, "glider", "--boundary", "1", "--generations", "5", "--exit")
	if code := process.Wait(); code != 0 || process.Output() != "" {
		t.Errorf("got exit code %d", code)
	}
}

func randomClicksKeysAndResizes(t *testing.T, program string) {
	p := startPlaying(t, turtletest.NewDisplay(t, 2000, 1600), program, "--random", "0.3", "--seed", "1", "--delay", "10ms")
	random := rand.New(rand.NewPCG(7, 0))
	keys := strings.Fields("space space n n p p b b plus minus f r c 1 2 1 2 Return x Up")
	for range 40 {
		size := image.Pt(20+random.IntN(900), 20+random.IntN(900))
		p.Resize(size.X, size.Y)
		var points []image.Point
		for range 45 {
			points = append(points, image.Pt(random.IntN(size.X), random.IntN(size.Y)))
		}
		var typed []string
		for range 10 {
			typed = append(typed, keys[random.IntN(len(keys))])
		}
		p.Click(points[:40]...)
		p.Key(typed...)
		p.Drag(points[40], points[41:]...)
	}

	// The file tells the states, and the window the colours.
	p.Resize(800, 800)
	p.Key("1", "n", "n", "s")
	p.WaitForOutput("Saved life-1.rle")
	p.Key("n", "n", "s") // by now the run has surely started, so these pause it
	p.WaitForOutput("Saved life-2.rle")
	saved, err := pattern.ReadFile(filepath.Join(p.Cmd.Dir, "life-2.rle"))
	if err != nil {
		t.Fatal(err)
	}
	p.WaitFor("the saved board", func(shot *image.RGBA) bool { return lifetest.Shown(shot) == saved.Board })
	p.Key("Escape", "Escape")
	p.wantQuietEnd(0)
}

func TestWithNoWindowItSaysWhyAndPlaysInTheConsole(t *testing.T) {
	display := turtletest.NewDisplay(t, 800, 600)
	withCgo := turtletest.Build(t, "turtlelife")
	withoutCgo := filepath.Join(t.TempDir(), "turtlelife")
	build := exec.Command("go", "build", "-o", withoutCgo, "turtlelife")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	for _, test := range []struct{ program, setting, cause, remedy string }{
		{withCgo, "DISPLAY=", "there is no display", "ssh -X"},
		{withCgo, "MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3 is not available", "graphics driver"},
		{withoutCgo, "", "without cgo", "C compiler"},
	} {
		cmd := display.Command(test.program, "--delay", "0")
		cmd.Env = append(cmd.Env, test.setting)
		cmd.Stdin = strings.NewReader("5 4\n5 5\n5 6\n1\n")
		var stderr strings.Builder
		cmd.Stderr = &stderr
		stdout, err := cmd.Output()
		first, rest, _ := strings.Cut(stderr.String(), "\n")
		if err != nil || !strings.Contains(first, test.cause) || !strings.Contains(first, test.remedy) ||
			rest != "Playing in the console instead.\n" || !strings.Contains(string(stdout), "repeats with period 2") {
			t.Errorf("%s: error %v, stderr:\n%s", test.cause, err, &stderr)
		}
	}
}
