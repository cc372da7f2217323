// Colours, against Tk's.

package turtle_test

import (
	"encoding/json"
	"image/color"
	"os"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

// namesIn returns the first group of each match of a pattern.
func namesIn(t *testing.T, text []byte, pattern string) (names []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		names = append(names, string(match[1]))
	}
	if len(names) < 750 {
		t.Fatalf("found only %d names", len(names))
	}
	return names
}

// compareColors checks that we paint each name as Tk does, and refuse those that Tk refuses.
func compareColors(t *testing.T, names []string) {
	t.Helper()
	cmd := pythonCommand(t, turtletest.NewDisplay(t, 100, 100), "colors.py")
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(names, "\n")), os.Stderr
	output, err := cmd.Output()
	var tk map[string]*color.RGBA
	if err != nil || json.Unmarshal(output, &tk) != nil {
		t.Fatalf("Python printed %q: %v", output, err)
	}
	for _, name := range names {
		var got color.RGBA
		err := turtle.RunOffscreen(func(wn *turtle.Screen) {
			wn.Setup(2, 2)
			wn.BgColor(name)
			got = wn.Image().RGBAAt(0, 0)
		})
		if want := tk[name]; (want == nil) != (err != nil) || want != nil && got != *want {
			t.Errorf("%q: got %v, %v; Tk gave %v", name, got, err, want)
		}
	}
}

func TestEveryColorIsTks(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("internal/tkcolor/names.go")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, name := range namesIn(t, table, `"(.*)": +0x`) {
		names = append(names, name, strings.ToUpper(name))
	}
	compareColors(t, append(names,
		"Light Blue", "light  blue", " red", "red ", "r ed", "gray 90", "light blue1", "dark slategray", "gray101",
		"RebeccaPurple", "#f80", "#123", "#A1b2C3", "#", "#12", "#1234", "#12345g", "#+12345", "#1234567", "fff"))
}

func TestNoColorInTksManualIsMissing(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("testdata/tk-colors.txt")
	if err != nil {
		t.Fatal(err)
	}
	compareColors(t, namesIn(t, manual, `(?m)^(\w[\w ]*)`))
}

func TestColorsKeepTheirSpelling(t *testing.T) {
	mustRun(t, func(wn *turtle.Screen) {
		tom := wn.NewTurtle()
		tom.Color("Light Blue", turtle.RGB(255, 8, 0))
		if pen, fill := tom.Colors(); pen != "Light Blue" || fill != "#ff0800" {
			t.Errorf("got %q and %q", pen, fill)
		}
	})
}
