package starters

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// cut returns the text that starts at from and stops before to.
func cut(t *testing.T, text, from, to string) string {
	t.Helper()
	start := strings.Index(text, from)
	length := strings.Index(text[max(start, 0):], to)
	if start < 0 || length < 0 {
		t.Fatalf("there is no %q with %q after it", from, to)
	}
	return text[start : start+length]
}

func wantSameLines(t *testing.T, starter, mirror string) {
	t.Helper()
	got, want := strings.Split(starter+"\n(the end)", "\n"), strings.Split(mirror+"\n(the end)", "\n")
	for n := range min(len(got), len(want)) {
		if got[n] != want[n] {
			t.Fatalf("the starter has drifted: it has\n%s\nwhere the mirror has\n%s", got[n], want[n])
		}
	}
}

func TestThePythonStarterIsWrittenAsTheCoursesIs(t *testing.T) {
	starter := string(Python())
	if found := regexp.MustCompile(`->|mypy|typing|def .*: .*`).FindString(starter); found != "" {
		t.Errorf("it has %q", found)
	}
	for _, want := range []string{
		"\ndef getNeighbors(i, j):\n    pass\n", "\ndef updateCells():\n    pass\n",
		"\ncells = ", "\nboundaryCondition = ", "\nonClick = ", "\nstop = ", "\nwn = ", "\npen = ",
	} {
		if !strings.Contains(starter, want) {
			t.Errorf("it lacks %q", want)
		}
	}
}

// withGlobals turns the mirror's methods and fields into the starter's functions and variables.
func withGlobals(mirror string) string {
	mirror = strings.NewReplacer(
		"func (g *Game) ", "func ",
		"g.input(", "wn.Input(",
		"g.BoundaryCondition", "boundaryCondition",
		"g.sleep(Delay)", "wn.Sleep(50 * time.Millisecond)",
	).Replace(mirror)
	return regexp.MustCompile(`\bg\.`).ReplaceAllString(mirror, "")
}

func TestTheGoStarterIsTheMirrorWithGlobals(t *testing.T) {
	starter, mirror := string(Go()["main.go"]), withGlobals(read(t, "../starter.go"))

	functions := cut(t, starter, "// initializeTheCells", "\n// ------")
	mirrorFunctions := cut(t, mirror, "// initializeTheCells", "\n// New sets up")
	wantSameLines(t, functions, mirrorFunctions)

	topLevel := cut(t, starter, "\twn.Setup(", "\tfmt.Println(")
	mirrorTopLevel := cut(t, mirror, "\twn.Setup(", "\treturn g\n")
	wantSameLines(t, topLevel, mirrorTopLevel)
}

func TestTheGoStarterHasNoPathOfOurs(t *testing.T) {
	for name, text := range Go() {
		if strings.HasSuffix(name, "_test.go") || name == "go.mod" && strings.Contains(string(text), "replace") ||
			strings.Contains(string(text), `"turtlelife/game`) {
			t.Errorf("%s needs this repository", name)
		}
	}
}
