package cli

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

func TestMarkFlags(t *testing.T) {
	const functions = "def update_board(board, row, column):\n    board[row][column] = 1 - board[row][column]\n" +
		"def check_for_winner(board):\n    return sum(map(sum, board)) == 0\n"
	t.Chdir(handIn(t, "class/Ada_7_assignsubmission_file/lab.py", functions, "grades.csv", "a,b,c\nP 7,Ada,\n"))
	for _, test := range []struct {
		line string
		code int
		want string
	}{
		{"--out marked", 2, "expected the name of Moodle's zip"},
		{"class", 2, "expected --out DIR"},
		{"class --out marked --points speed=1", 2, `"speed" earns no points`},
		{"class --out marked --max 0", 2, "above 0"},
		{"class --out marked --columns grade=c", 2, "expected --worksheet"},
		{"missing.zip --out marked", 1, "missing.zip: "},
		{"class --out marked --worksheet grades.csv", 1, "--columns grade=HEADER"},
		{"class --out marked --worksheet grades.csv --columns id=a,grade=c --max 50 --points toggling=1,winning=4", 0, "1 student: 1 graded"},
	} {
		if stdout, stderr, code := runLine("", "mark "+test.line); code != test.code || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: exit %d, want %d and %q\n%s%s", test.line, code, test.code, test.want, stdout, stderr)
		}
	}
	if page, _ := os.ReadFile("marked/index.html"); !strings.Contains(string(page), "<pre>board = [") {
		t.Error("the page lacks the lines that show the fault")
	}
	if got, _ := os.ReadFile("marked/worksheet.csv"); string(got) != "a,b,c\r\n\"P 7\",Ada,40\r\n" {
		t.Errorf("the worksheet is %q", got)
	}
}

func TestCtrlCDuringMarkLeavesNothing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test looks for processes in /proc")
	}
	temporary := t.TempDir()
	cmd := exec.Command(turtletest.Build(t, "turtlelife"), "mark", "class", "--out", "marked")
	cmd.Dir = handIn(t, "class/ada.py", "import os, threading, turtle\nopen(f'pid-{os.getpid()}', 'w').close()\nthreading.Event().wait()")
	cmd.Env = append(os.Environ(), "TMPDIR="+temporary)
	process := turtletest.Start(t, cmd)
	defer waitForStart(t, temporary)()
	process.Signal(os.Interrupt)
	if code := process.Wait(); code != 1 || !strings.Contains(process.Output(), "interrupted, and nothing was written") {
		t.Errorf("exit code %d\n%s", code, process.Output())
	}
	left, _ := os.ReadDir(temporary)
	if beside, _ := os.ReadDir(cmd.Dir); len(left) > 0 || len(beside) != 1 {
		t.Errorf("left behind: %v and %v", left, beside)
	}
}
