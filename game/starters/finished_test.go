// A student goes from nothing to a running Life, in a real window.

package starters

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

// These answers wait for a line after the eighth step, so that the test can look.
const (
	pythonCount = `def getNeighbors(i, j):
    around = [(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    return sum(cells[r % 35][c % 35].state for r, c in around
               if boundaryCondition == PERIODIC or (r % 35, c % 35) == (r, c))
`
	pythonStep = `def updateCells(steps=[]):
    steps.append(1)
    if len(steps) == 9:
        input("eight steps")
    counts = [[getNeighbors(i, j) for j in range(35)] for i in range(35)]
    for i in range(35):
        for j in range(35):
            alive = counts[i][j] == 3 or counts[i][j] == 2 and cells[i][j].state == 1
            cells[i][j].state = int(alive)
            cells[i][j].color("gray0" if alive else "gray90")
`
	goCount = `func getNeighbors(i, j int) int {
	count := -cells[i][j].State
	for k := range 9 {
		r, c := i+k/3-1, j+k%3-1
		if boundaryCondition == Periodic || min(r, c) >= 0 && max(r, c) < 35 {
			count += cells[(r+35)%35][(c+35)%35].State
		}
	}
	return count
}`
	goStep = `var steps int

func updateCells() {
	if steps++; steps == 9 {
		ask("eight steps")
	}
	var counts [35 * 35]int
	for k := range counts {
		counts[k] = getNeighbors(k/35, k%35)
	}
	for k, count := range counts {
		cell := cells[k/35][k%35]
		if count == 3 {
			cell.State = 1
		} else if count != 2 {
			cell.State = 0
		}
		cell.Color([]string{"gray90", "gray0"}[cell.State])
	}
}`
)

func writeStarter(t *testing.T, args ...string) (folder string) {
	t.Helper()
	command := exec.Command(turtletest.Build(t, "turtlelife"), append([]string{"starter"}, args...)...)
	command.Dir = t.TempDir()
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return command.Dir
}

func fillIn(t *testing.T, path, blank, answer string) {
	t.Helper()
	text := read(t, path)
	if strings.Count(text, blank) != 1 {
		t.Fatalf("%s does not have the blank %q", path, blank)
	}
	if err := os.WriteFile(path, []byte(strings.Replace(text, blank, answer, 1)), 0o666); err != nil {
		t.Fatal(err)
	}
}

// playGlider clicks a glider that is about to cross the corner, and answers 2.
func playGlider(t *testing.T, display *turtletest.Display, command *exec.Cmd) {
	t.Helper()
	process := turtletest.Start(t, command)
	window := display.Window("Game of Life")
	window.WaitFor("the banner, which comes last", func(shot *image.RGBA) bool {
		return shot.Rect.Dy() >= 800 && strings.Contains(string(shot.Pix[10*shot.Stride:][300*4:500*4])+
			string(shot.Pix[22*shot.Stride:][300*4:500*4]), "\x00\x00\x00\xff")
	})

	process.WaitForOutput(Greeting)

	glider := lifetest.Board("(32,33) (33,34) (34,32) (34,33) (34,34)")
	for p := range grid.Places {
		if glider[p.I][p.J] == 1 {
			window.Click(lifetest.Pixel(image.Pt(800, 800), p.I, p.J))
		}
	}
	window.WaitFor("the glider", func(shot *image.RGBA) bool { return lifetest.Shown(shot) == glider })
	window.Key("Return")
	process.Type("2")
	process.WaitForOutput("eight steps")
	want := lifetest.After(t, glider, game.Periodic, 8)
	window.WaitFor("generation 8", func(shot *image.RGBA) bool { return lifetest.Shown(shot) == want })

	process.Type("")
	window.Key("Escape", "Escape")
	if code := process.Wait(); code != 0 {
		t.Errorf("exit %d", code)
	}
}

func TestTwoFunctionsFinishThePythonStarter(t *testing.T) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	path := filepath.Join(writeStarter(t, "my_name.py"), "my_name.py")
	fillIn(t, path, "def getNeighbors(i, j):\n    pass\n", pythonCount)
	fillIn(t, path, "def updateCells():\n    pass\n", pythonStep)
	playGlider(t, display, display.Command(turtletest.Python(t), "-u", path))
}

func TestTwoFunctionsFinishTheGoStarter(t *testing.T) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	folder := filepath.Join(writeStarter(t, "--go", "my life"), "my life")
	fillIn(t, filepath.Join(folder, "main.go"), "func getNeighbors(i, j int) int {\n\treturn 0\n}", goCount)
	fillIn(t, filepath.Join(folder, "main.go"), "func updateCells() {\n}", goStep)

	// This is go run, in two steps, so that the test can end the program.
	if output, err := exec.Command("go", "-C", folder, "build", "-o", "life", ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	playGlider(t, display, display.Command(filepath.Join(folder, "life")))
}
