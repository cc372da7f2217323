package cli

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

func TestLightsOutSolvePrintsOnlyThePresses(t *testing.T) {
	const corners = "11000\n10000\n00000\n10000\n11000\n"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("corners.txt", []byte(corners), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"lightsout --solve":             "0 2\n0 3\n0 4\n1 1\n1 3\n2 0\n2 1\n4 0\n4 1\n4 2\n",
		"lightsout --level 1 --solve":   "2 2\n",
		"lightsout corners.txt --solve": "0 0\n4 0\n",
		"lightsout --solve -":           "0 0\n4 0\n",
	} {
		if stdout, stderr, code := runLine(corners, line); stdout != want || stderr != "" || code != 0 {
			t.Errorf("%s: exit %d, stderr %q, stdout %q, want %q", line, code, stderr, stdout, want)
		}
	}
}

func TestLightsOutSaysWhyThereAreNoPresses(t *testing.T) {
	for _, test := range []struct {
		stdin, line, want string
		code              int
	}{
		{"00000\n00100\n01111\n00100\n01010", "lightsout - --solve", "stdin: this board has no solution", 1},
		{strings.Repeat("0\n", 25), "lightsout - --solve", "every light is off already", 0},
		{"Dark board\n" + strings.Repeat("0\n", 25), "lightsout - --solve", "title", 0},
		{strings.Repeat("0\n", 24), "lightsout -", "stdin: it has 24 values, not 25", 1},
		{"", "lightsout missing.txt", "missing.txt: ", 1},
		{"", "lightsout .", "it is a folder", 1},
	} {
		stdout, stderr, code := runLine(test.stdin, test.line)
		if stdout != "" || !strings.Contains(stderr, test.want) || code != test.code {
			t.Errorf("%s: exit %d, stdout %q, stderr %q; want %d and %q", test.line, code, stdout, stderr, test.code, test.want)
		}
	}
}

func TestLightsOutTellsHowToGetARandomBoardAgain(t *testing.T) {
	for _, flags := range []string{"--random", "--presses 15", "--random --presses 15"} {
		first, note, _ := runLine("", "lightsout --solve "+flags)
		_, again, _ := strings.Cut(strings.TrimSuffix(note, ")\n"), "(")
		second, stderr, code := runLine("", "lightsout --solve "+again)
		if first == "" || second != first || stderr != "" || code != 0 {
			t.Errorf("%s gave %q, but %s gave %q and %q", flags, first, again, second, stderr)
		}
		if got := strings.Count(first, "\n"); flags != "--random" && got != 15 {
			t.Errorf("%s: got %d presses", flags, got)
		}
	}
}

func TestLightsOutSavesAPuzzleInTheLabsForm(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct{ stdin, flags, values, stdout, stderr string }{
		{"", "--level 1", "0000000100011100010000000", "", "Level 1 of 15. Fewest presses: 1."},
		{"11000 10000 00000 00000 00000", "- --solve", "1100010000000000000000000", "0 0\n", "Saved in set.txt"},
		{"01000 00000 00000 00000 00000", "-", "0100000000000000000000000", "", "It has no solution."},
		{"", "set.txt", "0100000000000000000000000", "", "It has no solution."},
	} {
		stdout, stderr, code := runLine(strings.ReplaceAll(test.stdin, " ", "\n"), "lightsout --out set.txt "+test.flags)
		saved, err := os.ReadFile("set.txt")
		if want := strings.Join(strings.Split(test.values, ""), "\n") + "\n"; err != nil || string(saved) != want {
			t.Errorf("%s: saved %q, %v; want %q", test.flags, saved, err, want)
		}
		if code != 0 || stdout != test.stdout || !strings.Contains(stderr, test.stderr) {
			t.Errorf("%s: exit %d, stdout %q, stderr %q", test.flags, code, stdout, stderr)
		}
	}
	if _, stderr, _ := runLine("", "lightsout --random --out set.txt"); !strings.Contains(stderr, "--random --seed ") {
		t.Errorf("a random board's seed is lost: %q", stderr)
	}
}

func TestLightsOutReplacesNothingButAPuzzle(t *testing.T) {
	const work = "from graphics import *\n"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("lab.py", []byte(work), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"lab.py": "is not a puzzle", ".": "it is a folder", "no/such.txt": "cannot write"} {
		if _, stderr, code := runLine("", "lightsout --out "+name); code != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, stderr %q; want 1 and %q", name, code, stderr, want)
		}
	}
	if kept, err := os.ReadFile("lab.py"); string(kept) != work {
		t.Errorf("lab.py now holds %q, %v", kept, err)
	}
}

func TestLightsOutRefusesWrongUsage(t *testing.T) {
	for flags, want := range map[string]string{
		"--level 0":                      "from 1 to 15",
		"--level 16":                     "from 1 to 15",
		"--level NaN":                    "from 1 to 15",
		"--level":                        "needs a value",
		"--presses -1":                   "from 1 to 15",
		"--presses 0":                    "from 1 to 15",
		"--presses 16":                   "from 1 to 15",
		"--presses 1.5":                  "from 1 to 15",
		"--random --seed -1":             "whole number",
		"--random --seed 99999999999999": "whole number",
		"--random=0.3":                   "takes no value",
		"--seed 1":                       "--seed needs --random or --presses",
		"--level 2 --seed 1":             "--seed needs --random or --presses",
		"a.txt --level 2":                `either the file "a.txt" or --level`,
		"--random a.txt":                 `either the file "a.txt" or --random`,
		"a.txt --presses 2 --solve":      `either the file "a.txt" or --presses`,
		"--level 2 --random":             "either --level or --random",
		"--level 2 --presses 2":          "either --level or --presses",
		"--out=":                         "--out needs the name of a file",
		"--out -":                        "--out needs the name of a file",
		"a.txt b.txt":                    "one puzzle file",
	} {
		if stdout, stderr, code := runLine("", "lightsout "+flags); code != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, stdout %q, stderr %q; want 2 and %q", flags, code, stdout, stderr, want)
		}
	}
}

func TestLightsOutAsBuilt(t *testing.T) {
	program := turtletest.Build(t, "turtlelife")
	solution, _, _ := runLine("", "lightsout --solve")

	t.Run("with no display", func(t *testing.T) {
		if runtime.GOOS != "linux" {
			t.Skip("only on Linux can the display be taken away")
		}
		cmd := exec.Command(program, "lightsout")
		cmd.Env = append(os.Environ(), "DISPLAY=")
		game := turtletest.Start(t, cmd)
		game.WaitForOutput("cannot open a window")
		game.Type(solution + "q")
		game.WaitForOutput("10 presses, fewest 10\nYOU WIN!\nGAME OVER\n")
		if code := game.Wait(); code != 0 {
			t.Errorf("exit %d:\n%s", code, game.Output())
		}
	})

	t.Run("played to a win", func(t *testing.T) {
		game, window := startLightsOut(t, program)
		waitForLightsOutTitle(t, window, "0/10")
		for line := range strings.Lines(solution) {
			row, col := int(line[0]-'0'), int(line[2]-'0')
			window.Click(image.Pt(col*50+3, row*50+46)) // in the square, but outside its circle
		}
		game.WaitForOutput("103 246\nYOU WIN!\nGAME OVER\n")
		waitForLightsOutTitle(t, window, "10/10")
		window.WaitFor("the win", func(shot *image.RGBA) bool { return shot.RGBAAt(25, 75) == color.RGBA{0x14, 0x53, 0x2d, 255} })

		window.Key("Caps_Lock", "n", "Caps_Lock", "Down", "Down", "Right", "Right", "space")
		waitForLightsOutTitle(t, window, "1/1")
		game.WaitForOutput("in 1 press.\nYOU WIN!\n")
		window.Key("Escape")
		if code := game.Wait(); code != 0 {
			t.Errorf("exit %d:\n%s", code, game.Output())
		}
	})

	t.Run("clicked at the edges of squares", func(t *testing.T) {
		game, window := startLightsOut(t, program, "--level", "15")
		for _, fit := range []struct{ width, height, scale, margin int }{{250, 250, 1, 0}, {700, 500, 2, 100}} {
			window.Resize(fit.width, fit.height)
			for _, click := range []struct{ x, y, row, col int }{{49, 50, 1, 0}, {50, 49, 0, 1}, {249, 249, 4, 4}, {0, 1, 0, 0}} {
				pixel := func(x, y int) image.Point { return image.Pt(fit.margin+x*fit.scale, y*fit.scale) }
				isOff := func(shot *image.RGBA, row, col int) bool {
					at := pixel(col*50+25, row*50+25)
					return shot.RGBAAt(at.X, at.Y) != color.RGBA{255, 255, 0, 255}
				}
				// Every light starts on, so those that go off show where the press was.
				waitForCross := func(reach int) {
					window.WaitFor(fmt.Sprintf("%+v in %+v", click, fit), func(shot *image.RGBA) bool {
						for square := range 25 {
							down, across := square/5-click.row, square%5-click.col
							if isOff(shot, square/5, square%5) != (down*down+across*across <= reach) {
								return false
							}
						}
						return true
					})
				}
				waitForCross(-1)
				before := game.Output()
				window.Click(pixel(click.x, click.y))
				game.WaitForOutput(before + fmt.Sprintln(click.x, click.y))
				waitForCross(1)
				window.Key("u")
			}
		}
		window.Click(image.Pt(99, 10), image.Pt(600, 10), image.Pt(300, 10), image.Pt(599, 10)) // two are in the margins
		game.WaitForOutput("\n0 1\n100 5\n249 5\n")
		waitForLightsOutTitle(t, window, "2/15")

		window.Close()
		if code := game.Wait(); code != 0 {
			t.Errorf("exit %d:\n%s", code, game.Output())
		}
	})
}

func startLightsOut(t *testing.T, program string, flags ...string) (*turtletest.Process, *turtletest.Window) {
	t.Helper()
	display := turtletest.NewDisplay(t, 1600, 1200)
	game := display.Start(program, append([]string{"lightsout"}, flags...)...)
	game.WaitForOutput("presses.\n")
	return game, display.Window("Lights Out")
}

func waitForLightsOutTitle(t *testing.T, window *turtletest.Window, score string) {
	t.Helper()
	turtletest.Eventually(t, "the title to say "+score, func() bool { return strings.HasPrefix(window.Title(), "Lights Out: "+score+" ") })
}
