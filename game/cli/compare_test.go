package cli

import (
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"turtlelife/game/compare"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/turtletest"
)

// compared returns what a compare command prints, having checked that it succeeds.
func compared(t *testing.T, args string) string {
	t.Helper()
	stdout, stderr, code := runLine("", "compare "+args)
	if code != 0 || stderr != "" {
		t.Fatalf("compare %s: exit %d, stderr %q", args, code, stderr)
	}
	return stdout
}

func savePython(t *testing.T, name, source string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestCompareShowsTheTwinBesideTheGo(t *testing.T) {
	t.Setenv("COLUMNS", "")
	const row = "            j = math.floor((x + 350) / 20)                           │             j := int(math.Floor((x + 350) / 20))\n"
	all, one := compared(t, ""), compared(t, "--func select_cells")
	if !strings.Contains(one, row) || !strings.Contains(all, one) || strings.Contains(one, "def start") || !strings.Contains(all, "def update_board") {
		t.Errorf("--func gave\n%s\nout of\n%s", one, all)
	}
	t.Setenv("COLUMNS", "80")
	if stacked := compared(t, "--func selectCells"); !strings.Contains(stacked, "\n            j := int(") {
		t.Errorf("in 80 columns:\n%s", stacked)
	}
	if got := compared(t, "--python"); got != compare.Twin {
		t.Errorf("--python gave\n%s", got)
	}
}

func TestCompareTakesItsFlagsTogether(t *testing.T) {
	t.Chdir(t.TempDir())
	savePython(t, "my.py", "def getNeighbors(i, j):\n    return mine < 1\n")
	page := compared(t, "my.py --html --given --func getNeighbors")
	if !strings.HasPrefix(page, "<!DOCTYPE html>") || !strings.Contains(page, "mine &lt; 1") || !strings.Contains(page, "only what the course gives") ||
		strings.Contains(page, "stateAt") || strings.Contains(page, "selectCells") {
		t.Errorf("got\n%s", page)
	}
}

// The checker tries each neighbour at each edge and corner, which one game in a window cannot.
func TestTheTwinThatComparePrintsPassesCheck(t *testing.T) {
	turtletest.Python(t)
	t.Chdir(t.TempDir())
	twin := compared(t, "--python")
	for fade, source := range map[string]string{"not attempted": twin, "pass": strings.Replace(twin, `"--fade" in sys.argv`, "True", 1)} {
		savePython(t, "life.py", source)
		stdout, stderr, code := runLine("", "check life.py")
		if code != 0 || !strings.Contains(strings.Join(strings.Fields(stdout), " "), "fade (bonus) "+fade) {
			t.Errorf("exit %d, want the fade as %q:\n%s%s", code, fade, stdout, stderr)
		}
	}
}

func TestCompareReadsAFileHoweverItWasSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "") // there is no Python
	t.Setenv("COLUMNS", "")
	const clean = "import turtle\n\ndef update_cells():\n    # 細胞\n    print(1\n"
	savePython(t, "my.py", clean)
	want := compared(t, "my.py")
	for _, words := range []string{"Python: my.py, line 3", "    # 細胞 ", "no function called getNeighbors", "func (g *Game) pass2"} {
		if !strings.Contains(want, words) || strings.Contains(want, "life.py") {
			t.Fatalf("want %q, and none of the twin, in\n%s", words, want)
		}
	}

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for how, source := range map[string]string{
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":            strings.ReplaceAll(clean, "    ", "\t"),
		"trailing spaces": strings.ReplaceAll(clean, "\n", "  \n"),
		"no last newline": strings.TrimSpace(clean),
		"UTF-16":          string(wide),
	} {
		savePython(t, "my.py", source)
		if got := compared(t, "my.py"); got != want {
			t.Errorf("%s: got\n%s", how, got)
		}
	}
}

func TestCompareNamesWhatIsWrong(t *testing.T) {
	t.Chdir(t.TempDir())
	savePython(t, "hello.py", "print('hello')")
	savePython(t, "big.py", strings.Repeat("import turtle\n", 80_000))
	for _, test := range []struct {
		args, want string
		code       int
	}{
		{"--func getNeigbors", `no function "getNeigbors" to compare; the nearest is getNeighbors`, 2},
		{"--func=", "--func needs the name", 2},
		{"--python hello.py", "takes no file", 2},
		{"--python --func esc", "no --func", 2},
		{"--python --html", "no --html", 2},
		{"--python --given", "turtlelife starter", 2},
		{"--given --func stateAt", `"stateAt" to compare in what the course gives`, 2},
		{"--html missing.py", "missing.py: ", 1},
		{"a.py b.py", "expected one file", 2},
		{"missing.py", "missing.py: ", 1},
		{".", "folder", 1},
		{"big.py", "1 MiB", 1},
		{"hello.py", "hello.py: expected Python that imports turtle", 1},
	} {
		if stdout, stderr, code := runLine("", "compare "+test.args); code != test.code || stdout != "" || !strings.Contains(stderr, test.want) {
			t.Errorf("%s: exit %d, stderr %q; want exit %d and %q", test.args, code, stderr, test.code, test.want)
		}
	}
}

// A screenRecorder passes for a terminal of 80 columns, and keeps what it is sent.
type screenRecorder struct {
	strings.Builder
	pty *os.File
}

func (s *screenRecorder) Fd() uintptr { return s.pty.Fd() }

func TestCompareSuitsTheTerminal(t *testing.T) {
	pty, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if _, isTerminal := terminal.Width(pty); err != nil || !isTerminal {
		t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer func() { _ = pty.Close() }()

	t.Setenv("COLUMNS", "")
	for _, test := range []struct {
		term, noColor    string
		piped, wantColor bool
	}{
		{term: "xterm", wantColor: true},
		{term: "xterm", noColor: "1"},
		{term: "dumb"},
		{term: "xterm", piped: true},
	} {
		t.Setenv("TERM", test.term)
		t.Setenv("NO_COLOR", test.noColor)
		screen := &screenRecorder{pty: pty}
		c := console{stdout: screen, stderr: screen}
		if test.piped {
			c.stdout = &screen.Builder
		}
		execute(c, []string{"compare", "--func", "esc"})
		got := screen.String()
		if strings.Contains(got, "\x1b") != test.wantColor || strings.Count(got, "─") != 80-len("esc ") {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
