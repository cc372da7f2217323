//go:build full

package cli

// These tests play a student's program in a real window.

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game"
	"turtlelife/game/compare"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

const (
	aBlinker     = "(5,4) (5,5) (5,6)"
	upright      = "(4,5) (5,5) (6,5)"
	afterOnePass = "(4,5) (4,6) (5,4) (5,6)"
	wrongInOne   = "(4,6) (5,4) (5,5) (5,6) (6,5)"
)

// startTrying gives the command a folder for temporary files, which must be empty and unused at the end.
func startTrying(t *testing.T, args ...string) player {
	t.Helper()
	program, temporary := turtletest.Build(t, "turtlelife"), t.TempDir()
	display := turtletest.NewDisplay(t, 1280, 1024)
	display.StartWindowManager()
	t.Cleanup(func() {
		processes, _ := exec.Command("ps", "-eww", "-o", "args").Output()
		if left := must(os.ReadDir(temporary)); len(left) > 0 || strings.Contains(string(processes), temporary) {
			t.Errorf("it left %v, or a process", left)
		}
	})
	return startPlaying(t, display, "env", append([]string{"TMPDIR=" + temporary, program, "try"}, args...)...)
}

// waitForCells waits until just these cells are black, and just those are outlined in red.
func (p player) waitForCells(black, outlined string) *image.RGBA {
	p.t.Helper()
	return p.WaitFor(black+", with outlines on "+outlined, func(shot *image.RGBA) bool {
		var red game.Board
		for c := range grid.Places {
			if at := lifetest.Pixel(shot.Rect.Size(), c.I, c.J); shot.RGBAAt(at.X-7, at.Y) == (color.RGBA{255, 0, 0, 255}) {
				red[c.I][c.J] = 1
			}
		}
		return red == lifetest.Board(outlined) && lifetest.Shown(shot) == lifetest.Board(black)
	})
}

// keep saves a screenshot in the folder that TRY_PICTURES names, if it is set. The manual's picture is made so.
func keep(name string, shot *image.RGBA) {
	if folder := os.Getenv("TRY_PICTURES"); folder != "" {
		file := must(os.Create(filepath.Join(folder, name)))
		must(0, png.Encode(file, shot))
		must(0, file.Close())
	}
}

func TestTryingAOnePassProgramInAWindow(t *testing.T) {
	path := saveProgram(t, filepath.Join(t.TempDir(), "my_name.py"), inOnePass...)
	p := startTrying(t, path)
	p.WaitForOutput("Press N")
	p.waitForCells(aBlinker, "")
	p.Key("n")
	keep("try.png", p.waitForCells(afterOnePass, wrongInOne))
	p.RightClick(cellAt(4, 6))
	p.WaitForOutput("Look at line 79, in updateCells")
	keep("try-inspected.png", p.waitForCells(afterOnePass, wrongInOne))
	p.RightClick(image.Pt(5, 5))
	p.Key("n", "b")
	p.waitForCells(afterOnePass, wrongInOne)
	p.Key("b")
	p.waitForCells(aBlinker, "")

	// Each of these leaves the window open for the next save.
	saveProgram(t, path, "def esc():", "def esc()")
	p.WaitForOutput("SyntaxError on line 85")
	saveProgram(t, path, "# after a cell", "cells[i][j + 1]")
	turtletest.Eventually(t, "the second save", func() bool { return strings.Count(p.Output(), "was saved") == 2 })
	p.Key("n") // while it is being checked
	p.WaitForOutput("Next: Mend the IndexError at line 81")
	p.WaitForOutput("has stopped")
	hasPanel := func(shot *image.RGBA) bool { return shot.RGBAAt(735, 735).R == 255 }
	p.WaitFor("the message", hasPanel)
	p.RightClick(cellAt(5, 5))
	p.WaitForOutput("cells[5][5], from generation 0")
	keep("try-crash.png", p.WaitFor("the message still", hasPanel))
	p.RightClick(image.Pt(5, 5))

	saveProgram(t, path, "time.sleep(0.05)", "print('stepped'); time.sleep(0.05)")
	turtletest.Eventually(t, "the third save", func() bool { return strings.Count(p.Output(), "was saved") == 3 })
	p.Key("n")
	p.waitForCells(upright, "")
	p.WaitForOutput("stepped")

	must(0, os.WriteFile(filepath.Join(filepath.Dir(path), "notes.py"), nil, 0o666))
	p.Key("r") // a new seed
	p.waitForCells(aBlinker, "")
	p.Click(cellAt(5, 6), cellAt(6, 4))
	p.waitForCells("(5,4) (5,5) (6,4)", "")
	p.Key("2", "space")
	p.waitForCells("(5,4) (5,5) (6,4) (6,5)", "")
	p.Close()
	if p.wantQuietEnd(0); strings.Count(p.Output(), "was saved") != 3 {
		t.Errorf("another file was taken for the program:\n%s", p.Output())
	}
	t.Log(p.Output())
}

func TestTryLeavesNothingWhenItsReaderGoes(t *testing.T) {
	path, temporary := saveProgram(t, filepath.Join(t.TempDir(), "a.py"), inOnePass...), t.TempDir()
	pipeline := exec.Command("sh", "-c", `"$0" try "$1" --generations 50 2>&1 | head -1`, turtletest.Build(t, "turtlelife"), path)
	pipeline.Env, pipeline.Stdin = append(os.Environ(), "TMPDIR="+temporary, "DISPLAY="), strings.NewReader("")
	if printed, left := must(pipeline.Output()), must(os.ReadDir(temporary)); !strings.HasSuffix(string(printed), "a.py: FAIL\n") || len(left) > 0 {
		t.Errorf("it printed %q, and left %v", printed, left)
	}
}

func TestTryingAGoProgramInAWindow(t *testing.T) {
	folder := t.TempDir()
	for name, text := range compare.GoTwin() {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		edited := strings.Replace(string(text), "nextState(cell.State, neighbors[i][j])", "nextState(cell.State, getNeighbors(i, j))", 1)
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(strings.Replace(edited, "\tpass2()", "\tpass2(); fmt.Println(`stepped`)", 1)), 0o666))
	}
	p := startTrying(t, folder)
	p.waitForCells(aBlinker, "")
	p.Key("n")
	p.waitForCells(afterOnePass, wrongInOne)
	p.WaitForOutput("stepped")
	p.RightClick(cellAt(4, 6))
	p.WaitForOutput("getNeighbors(4, 6) gives 2")

	time.Sleep(11 * time.Second) // a pause that is longer than the limit on waiting is no hang
	p.Key("space")
	turtletest.Eventually(t, "20 generations", func() bool { return strings.Count(p.Output(), "stepped") > 20 })
	p.Signal(os.Interrupt)
	p.wantQuietEnd(0)
	t.Log(p.Output())
}

func TestTryingARightProgramInATab(t *testing.T) {
	path := saveProgram(t, filepath.Join(t.TempDir(), "a.py"), `"gray0" if cell.state == 1 else "gray90"`, `"gray0" if cell.state == 1 else "gray80"`)
	p := startInTab(t, chromium.Start(t), "", turtletest.Build(t, "turtlelife"), "try", path, "--browser", "--generations", "1")
	p.waitForGrid(game.Board{})
	p.Click(cellAt(5, 4), cellAt(5, 5), cellAt(5, 6))
	p.waitForGrid(lifetest.Board(aBlinker))
	p.Type("1")
	p.WaitForPicture("its own grey", func(shot *image.RGBA) bool {
		return lifetest.Shown(shot) == lifetest.Board(upright) && shot.RGBAAt(400, 400).R == 204
	})
	p.program.Signal(os.Interrupt)
	p.wantQuietEnd()
}

func TestCtrlCEndsTryAtTheConsolesQuestion(t *testing.T) {
	cmd := exec.Command(turtletest.Build(t, "turtlelife"), "try", saveProgram(t, filepath.Join(t.TempDir(), "a.py")))
	turtletest.Need(t, "Xvfb") // so this is a system whose desktop DISPLAY names
	cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
	process := turtletest.Start(t, cmd)
	process.WaitForOutput("Type ROW COL")
	process.Signal(os.Interrupt)
	if code := process.Wait(); code != 1 || !strings.HasSuffix(process.Output(), "turtlelife: interrupted\n") {
		t.Errorf("got exit code %d", code)
	}
}

func TestEndingTryWhileTheProgramHangs(t *testing.T) {
	for name, end := range map[string]func(player){"close": player.Close, "Ctrl-C": func(p player) { p.Signal(os.Interrupt) }} {
		t.Run(name, func(t *testing.T) {
			path := saveProgram(t, filepath.Join(t.TempDir(), "a.py"), "# after a cell", "open('started', 'w'); time.sleep(0); exec('while True: pass')")
			p := startTrying(t, path, "glider", "--boundary", "1")
			p.WaitForOutput("Wrong cells are outlined")        // so the check is over
			turtletest.Eventually(t, "the hang", func() bool { // beside the program's folder is the temporary one
				return must(filepath.Glob(filepath.Join(path, "../../*/*/*/*/started"))) != nil
			})
			end(p)
			if p.wantQuietEnd(0); strings.Contains(p.Output(), "has stopped") {
				t.Error("it blamed the program")
			}
		})
	}
}
