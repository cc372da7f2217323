package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"turtlelife/game/check"
	"turtlelife/game/turtletest"
)

// handIn writes files, given as names and texts, in a new folder.
func handIn(t *testing.T, files ...string) (folder string) {
	t.Helper()
	turtletest.Need(t, "python3")
	folder = t.TempDir()
	for n := 0; n < len(files); n += 2 {
		path := filepath.Join(folder, files[n])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[n+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func runCheck(args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = execute(console{strings.NewReader(""), &out, &errs}, append([]string{"check"}, args...))
	return out.String(), errs.String(), code
}

func finishedStarter(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../check/testdata/right/starter.py")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCheckGivesATableForAFolder(t *testing.T) {
	t.Chdir(handIn(t, "class/ada.py", finishedStarter(t), "class/bo/Life.PY", "def f(:", "class/cy.py", "",
		"class/notes.txt", "", "class/.hidden.py", "", "class/__MACOSX/ada.py", "", "class/env/pyvenv.cfg", "", "class/env/x.py", ""))
	stdout, stderr, code := runCheck("class", "missing.py", "./class/ada.py")
	want := []string{
		"FILE RESULT CLICKING CONSTANT PERIODIC COLOURS FADE",
		"class/ada.py pass pass pass pass pass -",
		"class/bo/Life.PY FAIL - - - - - SyntaxError on line 1",
		"class/cy.py FAIL - - - - - not-started",
		"missing.py cannot tell - - - - - The file cannot be read",
		"",
		"1 pass, 2 fail, 1 cannot tell.",
		"",
		"Skipped:",
		"class/notes.txt: it does not look like Python or Go",
	}
	withNotesJoined := strings.ReplaceAll(stdout, "\n    ", " ")
	lines := strings.Split(filepath.ToSlash(strings.TrimSpace(withNotesJoined)), "\n")
	if code != 1 || stderr != "" || len(lines) != len(want) {
		t.Fatalf("exit code %d\n%s%s", code, stdout, stderr)
	}
	for n, line := range lines {
		if !strings.HasPrefix(strings.Join(strings.Fields(line), " "), want[n]) {
			t.Errorf("got %q, want %q", line, want[n])
		}
	}
}

func TestCheckGivesJSON(t *testing.T) {
	t.Chdir(handIn(t, "a.py", "\nprint(nothing)"))
	stdout, _, code := runCheck("a.py", "--json")
	stdout = regexp.MustCompile(`"version":"3\.[0-9.]+"`).ReplaceAllString(stdout, `"version":"3"`)
	want := `[
{"file":"a.py","status":"fail","exercise":"life","language":"python","version":"3","warnings":[],` +
		`"next":{"text":"Mend the NameError at line 2. No line has given nothing a value by the time that this one runs.","line":2},` +
		`"program":{"status":"fail","reason":"NameError on line 2: name 'nothing' is not defined",` +
		`"hint":"No line has given nothing a value by the time that this one runs.","error":"NameError","line":2,"code":"print(nothing)"},"clicking":{"status":"unknown"},"neighbours":{"status":"unknown"},` +
		`"rule":{"status":"unknown"},"passes":{"status":"unknown"},` +
		`"constant":{"status":"unknown"},"periodic":{"status":"unknown"},"colours":{"status":"unknown"},"fade":{"status":"unknown"}}
]
`
	if stdout != want || code != 1 {
		t.Errorf("exit code %d\ngot  %swant %s", code, stdout, want)
	}
}

func TestCheckKeepsStudentsTextPlain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no such file name")
	}
	const name = "a\x1b[2J\u009b\u202e\nada.py\tpass.py"
	t.Chdir(handIn(t, name, `print("\x1b[31m"); raise Exception("\x1b]0;x\x07\nada.py: pass\r\x9b\ud800")`))
	for _, args := range [][]string{{name}, {"."}, {".", "--json"}} {
		stdout, _, _ := runCheck(args...)
		if strings.ContainsFunc(stdout, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }) ||
			strings.Contains(stdout, "\nada.py") || !strings.Contains(stdout, "Exception on line 1") {
			t.Errorf("%q printed %q", args, stdout)
		}
		var results []check.Result
		if len(args) == 2 && (json.Unmarshal([]byte(stdout), &results) != nil || results[0].File != name) {
			t.Errorf("the JSON loses the file's name: %s", stdout)
		}
	}
}

func TestCheckRefusals(t *testing.T) {
	folder := handIn(t, "a.py", "")
	t.Setenv("PATH", t.TempDir())
	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{nil, 2, "expected the name of a Python file"},
		{[]string{folder, "--watch", "--json"}, 2, "--watch takes one program"},
		{[]string{folder, "--python", "python4"}, 1, "there is no program called python4"},
		{[]string{t.TempDir()}, 1, "there is no .py file in this folder"},
		{[]string{folder}, 1, "checking needs Python 3.8 or later, and none of python3, python and py is on the PATH"},
	} {
		if stdout, stderr, code := runCheck(test.args...); code != test.code || stdout != "" || !strings.Contains(stderr, test.want) {
			t.Errorf("%q: got exit code %d, %q and %q; want %d and %q", test.args, code, stdout, stderr, test.code, test.want)
		}
	}
}

// The built program, away from its source, with a temporary folder that the test can watch.
func TestCheckLeavesNothingBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test looks for processes in /proc")
	}
	program := turtletest.Build(t, "turtlelife")
	const waits = "import os, threading\nopen(f'pid-{os.getpid()}', 'w').close()\nthreading.Event().wait()"
	for _, test := range []struct {
		name, source string
		signal       os.Signal
		code         int
		want         string
	}{
		{"a pass", finishedStarter(t), nil, 0, "a.py: pass"},
		{"a flood", "while True: print('x' * 999)", nil, 1, "floods its output"},
		{"Ctrl-C", waits, os.Interrupt, 1, "the check was interrupted"},
		{"SIGTERM", waits, syscall.SIGTERM, 1, "the check was interrupted"},
	} {
		t.Run(test.name, func(t *testing.T) {
			temporary := t.TempDir()
			cmd := exec.Command(program, "check", "a.py")
			cmd.Dir = handIn(t, "a.py", test.source)
			cmd.Env = append(os.Environ(), "TMPDIR="+temporary)
			process := turtletest.Start(t, cmd)
			if test.signal != nil {
				defer waitForStart(t, temporary)()
				process.Signal(test.signal)
			}
			if code := process.Wait(); code != test.code || !strings.Contains(process.Output(), test.want) {
				t.Errorf("exit code %d, want %d and %q\n%s", code, test.code, test.want, process.Output())
			}
			if left, _ := os.ReadDir(temporary); len(left) > 0 {
				t.Errorf("left behind: %v", left)
			}
		})
	}
}

// waitForStart waits for a program to make its file pid-N. It returns a function that waits for that process to end.
func waitForStart(t *testing.T, temporary string) (waitForEnd func()) {
	var marks []string
	turtletest.Eventually(t, "the student's program to start", func() bool {
		marks, _ = filepath.Glob(filepath.Join(temporary, "turtlelife-check-*", "*", "*", "pid-*"))
		return len(marks) > 0
	})
	return func() {
		turtletest.Eventually(t, "the student's program to end", func() bool {
			stat, err := os.ReadFile("/proc/" + strings.TrimPrefix(filepath.Base(marks[0]), "pid-") + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}
