package cli

import (
	"os"
	"os/exec"
	"path/filepath"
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
		{"class --out marked --worksheet grades.csv --columns id=a,grade=c --max 50", 1, "--columns status=HEADER"},
		{"class --out marked --worksheet grades.csv --columns id=a,grade=c,status=none,modified=none --max 50 --points toggling=1,winning=4", 0, "1 student: 1 graded"},
		{"class --out marked --all-or-nothing", 0, "--max 50"},
		{"class --out marked --worksheet grades.csv", 0, "--all-or-nothing"},
	} {
		if stdout, stderr, code := runLine("", "mark "+test.line); code != test.code || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: exit %d, want %d and %q\n%s%s", test.line, code, test.code, test.want, stdout, stderr)
		}
	}
	if page, _ := os.ReadFile("marked/index.html"); !strings.Contains(string(page), "board = [") {
		t.Error("the page lacks the lines that show the fault")
	}
	if got, _ := os.ReadFile("marked/worksheet.csv"); string(got) != "a,b,c\r\nP 7,Ada,40\r\n" {
		t.Errorf("the worksheet is %q", got)
	}
}

func TestMarkLeavesNoCopiesBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test looks for processes in /proc")
	}
	temporary := t.TempDir()
	folder := handIn(t, "class/ada.py", "import os, threading, turtle\nopen(f'pid-{os.getpid()}', 'w').close()\nthreading.Event().wait()", "other/bo.pdf", "%PDF-")
	start := func(class string) *turtletest.Process {
		cmd := exec.Command(turtletest.Build(t, "turtlelife"), "mark", class, "--out", "marked")
		cmd.Dir, cmd.Env = folder, append(os.Environ(), "TMPDIR="+temporary)
		return turtletest.Start(t, cmd)
	}
	stop := func(signal os.Signal) *turtletest.Process {
		process := start("class")
		defer waitForStart(t, filepath.Join(temporary, "*"))()
		process.Signal(signal)
		return process
	}
	left := func() []string {
		copies, _ := filepath.Glob(filepath.Join(temporary, "*"))
		drafts, _ := filepath.Glob(filepath.Join(folder, "marked", ".writing-*"))
		return append(copies, drafts...)
	}

	if process := stop(os.Interrupt); process.Wait() != 1 || !strings.Contains(process.Output(), "interrupted, and nothing was written") {
		t.Errorf("Ctrl-C gave\n%s", process.Output())
	}
	if beside, _ := os.ReadDir(folder); len(left()) > 0 || len(beside) != 2 {
		t.Errorf("Ctrl-C left %v and %v", left(), beside)
	}
	if stop(os.Kill).Wait(); len(left()) != 2 {
		t.Errorf("a run that was killed left %v", left())
	}
	if code := start("other").Wait(); code != 0 || len(left()) > 0 {
		t.Errorf("the next run gave the exit code %d, and left %v", code, left())
	}
}
