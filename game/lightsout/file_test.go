package lightsout

import (
	"strings"
	"testing"
)

// The example is symmetrical. This board is not, so it shows a flip or a turn.
const (
	lopsided     = "OO... ..O.. .OOOO ..O.. .O.O."
	lopsidedRows = "11000\n00100\n01111\n00100\n01010\n"
)

// joined writes the lopsided board with these texts between values and between rows.
func joined(betweenValues, betweenRows string) string {
	var rows []string
	for row := range strings.FieldsSeq(lopsidedRows) {
		rows = append(rows, strings.Join(strings.Split(row, ""), betweenValues))
	}
	return strings.Join(rows, betweenRows)
}

func TestEveryFormOfAFileGivesTheSameBoard(t *testing.T) {
	for name, text := range map[string]string{
		"the lab's form":  joined("\n", "\n") + "\n",
		"from Notepad":    "\ufeff" + joined(" \r\n", "\r\n"),
		"from PowerShell": "\xff\xfe" + strings.Join(strings.Split(joined("\r\n", "\r\n"), ""), "\x00") + "\x00",
		"from an old Mac": joined("\r", "\r"),
		"in paragraphs":   joined("\n", "\n\n"),
		"packed":          lopsidedRows,
		"spaces":          joined(" ", "\n"),
		"commas":          joined(",", "\r\n"),
		"semicolons":      joined(";", "\n"),
		"tabs":            joined("\t", "\n"),
		"a title":         "Puzzle 1\n\n" + joined(" ", "\n"),
		"a list of lists": "board = [[" + joined(", ", "],\n [") + "]]",
		"a flat list":     "[" + joined(", ", ", ") + "]",
		"one word":        joined("", ""),
		"a wrapped list":  "[1 1 0 0 0 0 0 1 0 0\n 0 1 1 1 1 0 0 1 0 0\n 0 1 0 1 0]",
	} {
		puzzle, err := Read(name, strings.NewReader(text))
		if got := picture(puzzle.Board); err != nil || got != lopsided {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, lopsided)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("0\n", n) }
	for _, test := range []struct{ text, want string }{
		{"", "no rows of 0 and 1"},
		{"hello\n", "no rows of 0 and 1"},
		{zeros(1), "it has 1 value, not 25"},
		{zeros(24), "it has 24 values, not 25"},
		{zeros(26), "it has 26 values, not 25"},
		{strings.Repeat("000000\n", 6), "it has 36 values, not 25"},
		{zeros(6) + "2\n" + zeros(18), `line 7: "2" is not 0 or 1`},
		{zeros(24) + "-1\n", `line 25: "-1" is not 0 or 1`},
		{"00000\n00O00\n00000\n00000\n00000", "line 2"},
		{"00000\n0000\n00000\n00000\n00000", "24 values, not 25; the lengths of its rows are [5 4 5 5 5]"},
		{"00000\n0000\n000000\n00000\n00000", "its rows differ in length: [5 4 6 5 5]"},
		{zeros(3) + "10\n" + zeros(20), "its rows differ in length: [1 1 1 2 1 "},
		{zeros(1 << 20), "1 MiB"},
	} {
		_, err := Read("mine.txt", strings.NewReader(test.text))
		if err == nil || !strings.HasPrefix(err.Error(), "mine.txt: ") || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: got %v, want the name and %q", test.text, err, test.want)
		}
	}
}

// testdata/saved holds files as releases wrote them, which must always open.
func TestASavedPuzzleOpensAndIsWhatFormatWrites(t *testing.T) {
	const path = "testdata/saved/puzzle.txt"
	puzzle, err := ReadFile(path)
	if got := picture(puzzle.Board); err != nil || got != lopsided {
		t.Errorf("%s: got %s, %v; want %s", path, got, err, lopsided)
	}
	if got, want := string(Format(puzzle.Board)), joined("\n", "\n")+"\n"; got != want {
		t.Errorf("Format gave %q, want %q", got, want)
	}
}
