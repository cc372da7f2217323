//go:build full && linux

package releasetest

// What a student and a teacher do with the Windows programs.

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

func testUnderWine(t *testing.T, release string) {
	l := newLaptop(t, release)
	l.try("version", version)
	l.try("pip", installWithPip)
	l.try("click, type and save", clickTypeAndSave)
	l.try("files", files)
	l.try("starter", starters)
	l.try("check", checkPrograms)
	l.try("mark", markAClass)
	l.try("closed pipe", closedPipe)
	l.try("escapes", escapes)
	l.try("double click", playByDoubleClick)
	l.try("no OpenGL", playInATab)
	l.try("error", errorAfterADoubleClick)
}

func words(line string) []string { return strings.Fields(line) }

func version(l laptop) {
	for _, edition := range editions {
		l.want(words(edition+".exe version"), 0, " windows/amd64 ("+edition+" edition)")
	}
}

// glider is about to cross the corner, so that the two boundaries differ.
var glider = lifetest.Board("(32,33) (33,34) (34,32) (34,33) (34,34)")

func gliderClicks() (points []image.Point) {
	for p := range grid.Places {
		if glider[p.I][p.J] == 1 {
			points = append(points, lifetest.Pixel(image.Pt(800, 800), p.I, p.J))
		}
	}
	return points
}

// clickGlider waits for the game's window, and clicks the glider's cells.
func (l laptop) clickGlider() *turtletest.Window {
	window := l.display.Window("Game of Life")
	waitForGrid(window, game.Board{})
	window.Click(gliderClicks()...)
	waitForGrid(window, glider)
	return window
}

func shows(board game.Board) func(*image.RGBA) bool {
	return func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, board) }
}

func waitForGrid(window *turtletest.Window, board game.Board) {
	window.WaitFor("the grid", shows(board))
}

func clickTypeAndSave(l laptop) {
	program := l.start("student.exe", "--generations", "7")
	window := l.clickGlider()
	program.Type("2\r")
	want := lifetest.After(l, glider, game.Periodic, 7)
	waitForGrid(window, want)

	window.Key("s")
	program.WaitForOutput("Saved life-1.rle")
	saved, err := pattern.ReadFile(l.path("life-1.rle"))
	must(l.T, err)
	lifetest.Want(l, "the saved board", saved.Board, want)
	window.Key("Escape", "Escape")
	if code := program.Wait(); code != 0 {
		l.Errorf("got exit code %d", code)
	}
}

func files(l laptop) {
	write(l.T, l.path("planeur é.rle"), "\ufeffx = 3, y = 3\r\nbo$2bo$3o!\r\n")
	write(l.T, l.path("выход/图.png"), "an old picture")
	l.want([]string{"student.exe", "run", "planeur é.rle", "--out", `выход\图.png`}, 0)
	onLinux := filepath.Join(l.TempDir(), "want.png")
	output(l.T, l.command(filepath.Join(l.release, "student", linux), "run", "planeur é.rle", "--out", onLinux))
	if string(read(l.T, l.path("выход/图.png"))) != string(read(l.T, onLinux)) {
		l.Error("the picture differs from Linux's")
	}
	wantFiles(l.T, l.path("выход"), []string{"图.png"})
	l.want(words(`student.exe run glider --out нет\a.rle`), 1, "there is no folder нет")
}

func checkPrograms(l laptop) {
	right := strings.ReplaceAll(string(read(l.T, top+"/game/check/testdata/right/starter.py")), "\n", "\r\n")
	write(l.T, l.path("класс/zoë.py"), "\ufeffprint('✓ 生命')\r\n"+right)
	write(l.T, l.path("класс/李.py"), "import turtle\r\nжизнь\r\n")
	l.want(words(`student.exe check класс\zoë.py --json`), 0, `"file":"класс\\zoë.py","status":"pass"`)
	l.want(words(`student.exe check класс\李.py`), 1, "NameError", "жизнь", "line 2")
	// Neither cmd nor PowerShell expands a wildcard.
	l.want(words(`student.exe check класс\*.py`), 1, "zoë.py", "李.py")

	for _, name := range []string{"case_by_case.py", "handout.py2"} {
		write(l.T, l.path("lab é.py"), string(read(l.T, top+"/game/check/internal/lab/testdata/right/"+name)))
		l.want([]string{"student.exe", "check", "lab é.py", "--json"}, 0, `"exercise":"lightsout"`)
	}
}

func markAClass(l laptop) {
	right := string(read(l.T, top+"/game/check/testdata/right/starter.py"))
	write(l.T, l.path("класс/zoë.py"), "import os\nos.system('cls')\n"+right)
	write(l.T, l.path("класс/bo.py"), "import turtle\nopen(r'C:\\outside.txt', 'w')\n")
	l.want(words("teacher.exe mark класс --out оценки"), 0)
	marks := string(read(l.T, l.path("оценки/marks.csv")))
	if !regexp.MustCompile(`(?m)^.*zoë.*,10\b`).MatchString(marks) || !regexp.MustCompile(`(?m)^.*bo\b.*needs a person`).MatchString(marks) {
		l.Errorf("the marks are\n%s", marks)
	}
	if _, err := os.Stat(filepath.Join(l.drive, "outside.txt")); err == nil {
		l.Error("a student's program wrote outside its folder")
	}
}

func closedPipe(l laptop) {
	write(l.T, l.path("head.py"), `import subprocess as s
program = s.Popen("teacher.exe compare", stdout=s.PIPE, stderr=s.PIPE)
program.stdout.readline()
program.stdout.close()
print("stderr", program.stderr.read(), "code", program.wait())
`)
	l.want(words("python head.py"), 0, "stderr b'' code 1")
}

func starters(l laptop) {
	l.want([]string{"student.exe", "starter", "моя жизнь.py"}, 0, `py "моя жизнь.py"`)
	l.want([]string{"student.exe", "check", "моя жизнь.py", "--json"}, 1, `"clicking":{"status":"pass"}`, `"not-started"`)

	write(l.T, l.path("mine.py"), "precious")
	l.want(words("student.exe starter MINE.py"), 1, "MINE.py") // Windows takes it for the same name
	if got := read(l.T, l.path("mine.py")); string(got) != "precious" {
		l.Errorf("the student's file now holds %.40q", got)
	}

	l.want(words(`student.exe starter --go жизнь`), 0, `жизнь\main.go`)
	onLinux := l.path("linux")
	output(l.T, exec.Command(filepath.Join(l.release, "student", linux), "starter", "--go", onLinux))
	output(l.T, exec.Command("diff", "--recursive", l.path("жизнь"), onLinux))
}

func escapes(l laptop) {
	write(l.T, l.path("mode.py"), `import ctypes, subprocess
kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
kernel.SetConsoleMode(kernel.GetStdHandle(-11), 3)
subprocess.run("teacher.exe compare --func esc")
kernel.GetConsoleMode(kernel.GetStdHandle(-11), ctypes.byref(mode))
open("mode.txt", "w").write(str(mode.value))
`)
	l.want(words("start /wait python mode.py"), 0)
	if got := read(l.T, l.path("mode.txt")); string(got) != "7" {
		l.Errorf("the console's mode is %s, want 3 and virtual terminal processing, which is 4", got)
	}
}

func playByDoubleClick(l laptop) {
	program := l.doubleClick("student.exe", "--generations", "7")
	window := l.clickGlider()
	l.turnTo(console).Key("2", "Return")
	waitForGrid(window, lifetest.After(l, glider, game.Periodic, 7))
	l.turnTo("Game of Life").Key("Escape", "Escape")
	if code := program.Wait(); code != 0 { // with no Enter in the console
		l.Errorf("got exit code %d", code)
	}
}

func playInATab(l laptop) {
	// Wine hands an address to xdg-open, so this one stands for the user's browser.
	write(l.T, l.path("bin/xdg-open"), "#!/bin/sh\necho \"$1\" >\"$0.address\"\n")
	must(l.T, os.Chmod(l.path("bin/xdg-open"), 0o700))
	l.settings = append(slices.Clone(l.settings), "PATH="+l.path("bin")+":"+os.Getenv("PATH"),
		"MESA_GL_VERSION_OVERRIDE=2.1", "BROWSER=", "SSH_CONNECTION=")
	program := l.doubleClick("student.exe", "--generations", "7")
	var address []byte
	turtletest.Eventually(l, "the browser to be opened", func() bool {
		address, _ = os.ReadFile(l.path("bin/xdg-open.address"))
		return len(address) > 0
	})

	tab := chromium.Start(l)
	tab.Resize(800, 800, 1)
	tab.Open(strings.TrimSpace(string(address)))
	tab.WaitForPicture("the grid", shows(game.Board{}))
	tab.Click(gliderClicks()...)
	tab.WaitForPicture("the glider", shows(glider))
	l.turnTo(console).Key("2", "Return")
	tab.WaitForPicture("generation 7", shows(lifetest.After(l, glider, game.Periodic, 7)))
	tab.Type(kb.Escape)
	if code := program.Wait(); code != 0 {
		l.Errorf("got exit code %d", code)
	}
}

func errorAfterADoubleClick(l laptop) {
	program := l.doubleClick("student.exe", "--fdae")
	l.display.Window(console).WaitFor("the error, a pointer to --help, and a request for Enter", func(shot *image.RGBA) bool { return linesOfText(shot) == 3 })
	l.turnTo(console).Key("Return")
	if code := program.Wait(); code != 2 {
		l.Errorf("got exit code %d", code)
	}

	// In a shell's console, nothing waits.
	if code := l.start(words("start /wait cmd /c student.exe --fdae")...).Wait(); code != 2 {
		l.Errorf("in a shell, got exit code %d", code)
	}
}

// linesOfText counts the bands of light pixels at the left of a black console.
func linesOfText(shot *image.RGBA) (lines int) {
	wasLit := false
	for y := range shot.Rect.Dy() {
		isLit := false
		for x := range 200 {
			isLit = isLit || shot.RGBAAt(x, y).G > 100
		}
		if isLit && !wasLit {
			lines++
		}
		wasLit = isLit
	}
	return lines
}
