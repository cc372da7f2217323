package compare

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"turtlelife/game/internal/source/listing"
)

var whole = wholeCourse()

func wholePairs() []pair { return whole.ownPairs(whole.topics) }

func printed(pairs []pair, width int, color bool) string {
	var out strings.Builder
	page{&out, width, color}.print(pairs)
	return out.String()
}

var example = []pair{{
	topic:  topic{name: "f", notes: []note{{"return", "Python's `a // b` rounds down."}}},
	python: side{snippets: []listing.Snippet{{Name: "f", File: "my.py", Numbers: []int{3, 4}, Code: "def f():\n\treturn '生命'  # 細胞を数えます。e\u0301 and then some more words"}}},
	golang: side{snippets: []listing.Snippet{{Name: "f", File: "f.go", Numbers: []int{7, 8, 9}, Code: "func f() string {\n\treturn \"x\" // y\n}"}}},
}}

func TestTwoColumns(t *testing.T) {
	want := "f " + strings.Repeat("─", 98) + `
Python: my.py, line 3                            │ Go: f.go, line 7
def f():                                         │ func f() string {
    return '生命'  # 細胞を数えます。` + "e\u0301" + ` and then  │     return "x" // y
      ↳ some more words                          │ }

• Python's ` + "`a // b`" + ` rounds down.
`
	if got := printed(example, 100, false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestStacked(t *testing.T) {
	want := "f " + strings.Repeat("─", 22) + `
Python: my.py, line 3
def f():
    return '生命'  #
      ↳ 細胞を数えます。
      ↳ ` + "e\u0301" + ` and then some
      ↳ more words

Go: f.go, line 7
func f() string {
    return "x" // y
}

• Python's ` + "`a // b`" + `
  rounds down.
`
	if got := printed(example, 24, false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestJoinedEmojiAreMeasuredAndWrappedWhole(t *testing.T) {
	const family = "👩\u200d👩\u200d👧"
	if lines := wrapCode(strings.Repeat(family, 4), 7); len(lines) != 2 || lines[0] != strings.Repeat(family, 3) || !strings.HasSuffix(lines[1], plain+family) {
		t.Errorf("got the lines %q", lines)
	}
}

func TestALineWithNoSpacesBreaksBeforeAName(t *testing.T) {
	if lines := wrapCode("cells[i][j].state+cells[i][j].state", 24); len(lines) != 2 || !strings.HasSuffix(lines[1], plain+"cells[i][j].state") {
		t.Errorf("got the lines %q", lines)
	}
}

func TestNoColourRunsIntoTheOtherColumnOrTheNextLine(t *testing.T) {
	for line := range strings.SplitSeq(printed(wholePairs(), 100, true), "\n") {
		for _, piece := range strings.Split(line, faint+" │"+plain) {
			if codes := colorCode.FindAllString(piece, -1); len(codes) > 0 && codes[len(codes)-1] != plain {
				t.Fatalf("got %q", line)
			}
		}
	}
}

func TestColoursLeaveTheCodeWhereItWas(t *testing.T) {
	colored := printed(example, 100, true)
	for _, want := range []string{"\x1b[35mdef\x1b[0m f", "\x1b[32m'生命'\x1b[0m", "\x1b[35mfunc\x1b[0m", "\x1b[36m// y\x1b[0m\n"} {
		if !strings.Contains(colored, want) {
			t.Errorf("there is no %q in %q", want, colored)
		}
	}
	want := strings.ReplaceAll(printed(example, 100, false), "`", "")
	if got := colorCode.ReplaceAllString(colored, ""); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// screenWidth knows only the characters of these tests, and shares nothing with columns.
func screenWidth(line string) int {
	return len([]rune(line)) + strings.Count(line, "生") + strings.Count(line, "😀") - strings.Count(line, "\u0301")
}

func checkFits(t *testing.T, output string, width int) {
	t.Helper()
	for line := range strings.SplitSeq(output, "\n") {
		left, _, isDivided := strings.Cut(line, "│")
		if screenWidth(line) > width || isDivided && (width < 100 || screenWidth(left) != (min(width, 203)-3)/2+1) {
			t.Fatalf("in %d columns this line is out of place:\n%s", width, line)
		}
	}
}

func TestTheTwinFitsEveryWidth(t *testing.T) {
	for _, width := range []int{20, 21, 40, 79, 80, 99, 100, 101, 140, 202, 203, 500} {
		checkFits(t, printed(wholePairs(), width, false), width)
	}
}

func withoutSpaces(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '↳' {
			return -1
		}
		return r
	}, s)
}

// Whatever the file, the page fits and every character of the file is on it.
func TestRandomFilesLoseNothing(t *testing.T) {
	pieces := []string{"\n", "\n", "\n    ", "\n\t", "\ndef start(", "\ndef g():", "\n  def esc():", "\n@", "#", "'", `"""`, `\`,
		"(", ")", " ", "\t", "Ж", "生生生生生生生", "😀", "Ж\u0301", strings.Repeat("Ж", 70), strings.Repeat(" ", 70)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		source := "import turtle\n"
		for range random.IntN(60) {
			source += pieces[random.IntN(len(pieces))]
		}
		width := 20 + random.IntN(140)
		pairs, err := whole.studentPairs(whole.topics, "my.py", source)
		if err != nil {
			t.Fatalf("%q: %v", source, err)
		}
		output := printed(pairs, width, false)
		checkFits(t, output, width)
		for _, char := range []string{"Ж", "生", "😀", "\u0301", "@"} {
			if got, want := strings.Count(output, char), strings.Count(source, char); got < want {
				t.Fatalf("%q in %d columns: got %d of %s, want %d", source, width, got, char, want)
			}
		}

		var left string
		for _, line := range (side{snippets: []listing.Snippet{{Code: source, Numbers: make([]int, len(source))}}}).lines("", listing.ScanPython, width)[1:] {
			left += colorCode.ReplaceAllString(line, "")
		}
		if withoutSpaces(left) != withoutSpaces(source) {
			t.Fatalf("%q in %d columns became %q", source, width, left)
		}
	}
}

func TestAStudentsTextStaysText(t *testing.T) {
	const nasty = "\x1b[2J\a\b\u009b\u202e\u2028\f"
	pairs, err := whole.studentPairs(whole.topics, "a\nb"+nasty, "def selectCells():\n  pass # c"+nasty)
	if err != nil {
		t.Fatal(err)
	}
	output := printed(pairs, 140, false)
	if strings.ContainsAny(output, "\x1b\a\b\u009b\u202e\u2028\f") || !strings.Contains(output, "a\ufffdb") || !strings.Contains(output, "# c\ufffd[2J") {
		t.Errorf("got %q", output)
	}
}
