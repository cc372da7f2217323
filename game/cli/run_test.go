package cli

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"turtlelife/game/pattern"
)

// runLine carries out a command line, which is split at its spaces.
func runLine(stdin, line string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = execute(console{strings.NewReader(stdin), &out, &errs}, strings.Fields(line))
	return out.String(), errs.String(), code
}

var printedBoard = regexp.MustCompile(`^(?:!.*\n)+((?:[.O]{35}\n)+)$`)

// cellsAfter lists, as "(row,column)", the live cells that a command line prints.
func cellsAfter(t *testing.T, stdin, line string) string {
	t.Helper()
	stdout, stderr, code := runLine(stdin, line)
	match := printedBoard.FindStringSubmatch(stdout)
	if code != 0 || stderr != "" || match == nil || len(match[1]) != 35*36 {
		t.Fatalf("%s: exit %d, stderr %q, stdout:\n%s", line, code, stderr, stdout)
	}
	var cells []string
	for at, letter := range match[1] {
		if letter == 'O' {
			cells = append(cells, fmt.Sprintf("(%d,%d)", at/36, at%36))
		}
	}
	return strings.Join(cells, " ")
}

func TestRunPrintsTheLastBoard(t *testing.T) {
	const onTorus = "x = 35, y = 35, rule = B3/S23:T35,35\n4$o$o$o!"
	for _, test := range []struct{ stdin, line, want string }{
		{"", "run figure3 --generations 0", "(3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3)"},
		{"", "run --generations=2 FIGURE3", "(2,3) (3,2) (3,4) (4,2) (4,4) (4,5) (5,4)"},
		{"", "run glider --at 0,0", "(25,26) (26,27) (27,25) (27,26) (27,27)"},
		{"4o!", "run - --generations 0", "(17,15) (17,16) (17,17) (17,18)"},
		{".O\nOO", "run - --at 0,0 --generations 1", "(0,0) (0,1) (1,0) (1,1)"},
		{"o$o$o!", "run - --at 4,0 --generations 1", "(5,0) (5,1)"},
		{"o$o$o!", "run - --at 4,0 --generations 1 --boundary 2", "(5,0) (5,1) (5,34)"},
		{onTorus, "run - --generations 1", "(5,0) (5,1) (5,34)"},
		{onTorus, "run - --generations 1 --boundary constant", "(5,0) (5,1)"},
		{"o!", "run - --generations 1 --fade", ""},
	} {
		if got := cellsAfter(t, test.stdin, test.line); got != test.want {
			t.Errorf("%s: got %s, want %s", test.line, got, test.want)
		}
	}
	const want = "!Generation 100\n!Population 5\n!Boundary periodic\n"
	if stdout, _, _ := runLine("", "run glider --boundary periodic"); !strings.HasPrefix(stdout, want) {
		t.Errorf("got\n%swant it to start with\n%s", stdout, want)
	}
}

func TestRunGoesOnFromTheFileThatItSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	const start = "run --random 0.3 --seed 7 --boundary 2"
	want := cellsAfter(t, "", start+" --generations 20")
	for name, flags := range map[string]string{"half.rle": "", "half.cells": " --boundary 2"} {
		if stdout, stderr, code := runLine("", start+" --generations 10 --out "+name); code != 0 || stdout+stderr != "" {
			t.Fatalf("%s: exit %d, %s%s", name, code, stdout, stderr)
		}
		if got := cellsAfter(t, "", "run --generations 10 "+name+flags); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRunTellsTheSeedThatItPicked(t *testing.T) {
	const line = "run --random 0.5 --generations 0"
	first, stderr, _ := runLine("", line)
	seed := regexp.MustCompile(`--seed \d+`).FindString(stderr)
	if again, stderr, _ := runLine("", line+" "+seed); again != first || stderr != "" {
		t.Errorf("%q gave another board, or said %q", seed, stderr)
	}
}

func TestRunSaysWhenTheFirstBoardIsEmpty(t *testing.T) {
	for line, want := range map[string]string{"run": "the board is empty", "run -": "stdin has no live cells"} {
		if stdout, stderr, code := runLine("...\n", line); code != 0 || !printedBoard.MatchString(stdout) || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, stderr %q; want %q", line, code, stderr, want)
		}
	}
}

func TestRunPrefersAFileToABuiltinButNotAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if os.WriteFile("glider", []byte("o!"), 0o600) != nil || os.Mkdir("blinker", 0o700) != nil {
		t.Fatal("cannot make the files")
	}
	for name, want := range map[string]string{"glider": "(17,17)", "blinker": "(17,16) (17,17) (17,18)"} {
		if got := cellsAfter(t, "", "run --generations 0 "+name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRunRefusesWrongUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, lines := range map[string][]string{
		"from 0 to 10000000":       {"--generations -1", "--generations 1.5", "--generations 99999999999999999999"},
		"a time from 0 to 60s":     {"--delay -1s", "--delay 50", "--delay NaN", "--delay 9999h"},
		"from 0 to 1":              {"--random -0.1", "--random NaN", "--random Inf", "--random 30", "--random glider"},
		"1, 2, constant or":        {"--boundary 0", "--boundary 3", "--boundary="},
		"each from 0 to 34":        {"tub --at 35,0", "tub --at 0,-1", "tub --at 3", "tub --at 1,2,3"},
		"can go from 0,0 to 32,32": {"tub --at 33,0"},
		"--at needs a pattern":     {"--at 1,1", "--at 1,1 --random 0.3"},
		"--seed needs --random":    {"--seed 1", "tub --seed 1"},
		"not both":                 {"tub --random 0.3"},
		"expected one pattern":     {"tub boat"},
		"must end in .cells":       {"tub --out a.jpg", "tub --out a", "tub --out="},
		"at most 5000":             {"tub --out a.gif --generations 5001"},
	} {
		for _, line := range lines {
			if stdout, stderr, code := runLine("", "run "+line); code != 2 || stdout != "" || !strings.Contains(stderr, want) {
				t.Errorf("run %s: exit %d, stderr %q; want exit 2 and %q", line, code, stderr, want)
			}
		}
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("a refused command left %v", files)
	}
}

func TestRunNamesWhatFailed(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("high.rle", []byte("#C\nx = 1, y = 1, rule = \x1b[31m\no!"), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"run high.rle":           `high.rle: line 2: the rule "\x1b[31m" is not Conway's rule`,
		"run -":                  "stdin: the pattern is 40×1",
		"run .":                  ".: it is a folder",
		"run no/such.rle":        "no/such.rle: ",
		"run tub --out no/a.rle": "there is no folder no",
		"run glidr":              `no file or built-in pattern "glidr"; the nearest pattern is glider`,
		"run Pulsar.rle":         "the nearest pattern is pulsar",
		"run gun":                "the nearest pattern is simkin-gun",
		"run lightout":           `"lightout"; 'turtlelife patterns' lists`,
	} {
		if stdout, stderr, code := runLine("40o!", line); code != 1 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, stderr %q; want exit 1 and %q", line, code, stderr, want)
		}
	}
}

func TestAMisspeltCommandIsNotTakenForAPattern(t *testing.T) {
	for word, want := range map[string]string{
		"lightout": "the nearest command is 'turtlelife lightsout'",
		"pattern":  "the nearest command is 'turtlelife patterns'",
		"glidr":    "the nearest pattern is glider",
	} {
		life := declareLifeFlags(pflag.NewFlagSet(playCommand.fullName(), pflag.ContinueOnError), -1)
		if _, _, err := life.board(console{}, word); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", word, err, want)
		}
	}
}

func TestEveryListedPatternRuns(t *testing.T) {
	stdout, _, code := runLine("", "patterns")
	if code != 0 || strings.Count(stdout, "\n") != len(pattern.Builtins()) || !strings.Contains(stdout, "(Richard Guy, 1970)") {
		t.Fatalf("exit %d:\n%s", code, stdout)
	}
	for line := range strings.Lines(stdout) {
		if name := strings.Fields(line)[0]; cellsAfter(t, "", "run --generations 0 "+name) == "" {
			t.Errorf("%s is empty", name)
		}
	}
}

func TestRunPassesOnTheReadersNote(t *testing.T) {
	stdout, stderr, code := runLine("Mine\nx = 3, y = 1\n3o", "run - --generations 0")
	if code != 0 || !strings.Contains(stdout, "!Population 3\n") || !strings.HasPrefix(stderr, `turtlelife: note: stdin: line 1, "Mine", was skipped`) {
		t.Errorf("exit %d, stderr %q, stdout:\n%s", code, stderr, stdout)
	}
}

func TestAPatternThatIsCutShortIsNeitherPlayedNorSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	_, stderr, code := runLine("x = 3, y = 3\nbo$2bo$", "run - --out cut.rle")
	if _, err := os.Stat("cut.rle"); code != 1 || err == nil || !strings.Contains(stderr, "stdin: it is cut short") {
		t.Errorf("exit %d, stderr %q", code, stderr)
	}
}

func TestASavedGameGoesOnUnderItsOwnBoundary(t *testing.T) {
	t.Chdir(t.TempDir())
	want := cellsAfter(t, "", "run glider --boundary 2 --generations 100")
	for _, file := range []string{"g.cells", "g.rle"} {
		runLine("", "run glider --boundary 2 --generations 40 --out "+file)
		if got := cellsAfter(t, "", "run --generations 60 "+file); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
		if got := cellsAfter(t, "", "run --generations 60 --boundary 1 "+file); got != "(33,33) (33,34) (34,33) (34,34)" {
			t.Errorf("%s, with the flag: got %s", file, got)
		}
	}
}
