package pattern

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"
)

// live lists a board's live cells as "(row,column)", row by row.
func live(board Board) string {
	var cells []string
	for i, row := range board {
		for j, state := range row {
			if state != 0 {
				cells = append(cells, fmt.Sprintf("(%d,%d)", i, j))
			}
		}
	}
	return strings.Join(cells, " ")
}

func mustRead(t *testing.T, text string) Pattern {
	t.Helper()
	p, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

// waysOfSaving returns text as different editors and shells would save it.
func waysOfSaving(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + crlf)) {
		little = append(little, byte(unit), byte(unit>>8))
		big = append(big, byte(unit>>8), byte(unit))
	}
	return map[string]string{
		"as it is":         text,
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"BOM":              "\ufeff" + crlf,
		"UTF-16LE":         string(little),
		"UTF-16BE":         string(big),
		"trailing spaces":  strings.ReplaceAll(text, "\n", " \t \n"),
		"no final newline": strings.TrimSuffix(text, "\n"),
		"blank lines":      "\n \n" + text + "\n \n",
		"Latin-1":          strings.ReplaceAll(text, "é", "\xe9"),
	}
}

const centredGlider = "(16,17) (17,18) (18,16) (18,17) (18,18)"

var gliders = []string{
	"#N Planeur trouvé\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
	"x=3,y=3\nbo$2bo$3o!\n",
	"  x = 3, y = 3, rule = b3/s23\n  bob$2bo$3o!\n",
	"x = 3, y = 3, h = 0, v = 0, rule = 23/3, skip = 10\nbo$2bo$3o!\n",
	"X = 3 Y = 3 Rule = s23/b3\nbo$2bo$3o!\n",
	"x = 1, y = 2, rule = b3s23\nbo$2bo$3o!\n",
	"x = 0, y = -4, rule = Life\nbo$2bo$3o!\n",
	"x = 300, y = 99999999999999999999\nbo$2bo$3o!\n",
	"#r 23/3\n#R -5 7\nx = 3, y = 3\n.A$2.A$3A!\n",
	"#P 10 10\nx = 3, y = 3\nbx$2by$oxy!\n",
	"#P 10 10\nbo$2bo$3o!\n",
	"x = 3, y = 3\n#C one\nbo$\n#C two!\n\n2bo$ # three\n3o\n",
	"x = 3, y = 3\nbo$2\nbo$3\no! And 40o, é\nx = 5, y = 5, rule = B2/S\n",
	"Code: Select all\nx = 3, y = 3\nb o $ 2b o $ 3o $ !\n",
	"bo$2bo$3o!\nx = 9, y = 9\n9o!\n",
	"bo\n$bbo\n$ooo\n",
	".o$..o$ooo\n",
	"BO$2BO$3O!\n",
	"#C Capitals\nX = 3, Y = 3, RULE = B3/S23\nBOB$2BO$\n3O! The end\n",
	"0bo0$02b00o$3o2!\n",
	"```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\n",
	"```\n.O\n..O\nOOO\n```\n",
	"A glider:\n\n```text\n0 1 0\n0 0 1\n1 1 1\n```\n",
	"~~~python\n[[0, 1, 0], [0, 0, 1], [1, 1, 1]]\n~~~\n",
	",,\n0,1,0\n0,0,1\n1,1,1\n,,\n",
	"0\t1\t0\n\n0\t0\t1\n1\t1\t1\n\t\t\n",

	"!Name: Planeur trouvé\n!\n.O.\n..O\nOOO\n",
	"!Rule: B3/S23\n!Rule of thumb: it moves\n.O\n..O\nOOO\n",
	".o.\n!in the middle\n..o\nooo\n!\n",
	".*\n..*\n***\n",
	"    .O.\n    ..O\n    OOO\n",

	"#Life 1.05\n#D trouvé\n#N\n#P -1 -1\n.*\n..*\n***\n",
	"#Life 1.05\n#R 23/3\n#P -1 1\n***\n\n#P 0 -1\n*\n\n.*\n",
	"#P -1 -1\n.*\n..*\n***\n",
	"#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n+1\t1\n1 0\n",
	"#Life 1.06\n1000 -1001\n1001 -1000\n999 -999\n1000 -999\n1001 -999\n",

	"010\n001\n111\n",
	"[[0, 1, 0], [0, 0, 1], [1, 1, 1]]\n",
	"x = [[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]\n",
	"Mon planeur trouvé!\n\n0 1 0\n0 0 1\n\n1 1 1\n",
	"0,1,0\n0,0,1\n1,1,1\n",
	"0;1;0\n0;0;1\n1;1;1\n",
	"0\t1\t0\n0\t0\t1\n1\t1\t1\n",
}

func TestEveryFormatSavedInEveryWay(t *testing.T) {
	for _, text := range gliders {
		for way, saved := range waysOfSaving(text) {
			if p, err := Read(strings.NewReader(saved)); err != nil || live(p.Board) != centredGlider {
				t.Errorf("%q, %s: got %s, %v", text, way, live(p.Board), err)
			}
		}
	}
}

func TestPlacement(t *testing.T) {
	for text, want := range map[string]string{
		"4o!":                                 "(17,15) (17,16) (17,17) (17,18)",
		"3o":                                  "(17,16) (17,17) (17,18)",
		"\ufeffx=3, y=1, rule=B3/S23\n3o!":    "(17,16) (17,17) (17,18)",
		"o$$o!":                               "(16,17) (18,17)",
		"o3$o!":                               "(15,17) (18,17)",
		"o1\n0bo!":                            "(17,11) (17,22)",
		"O\n\nO":                              "(16,17) (18,17)",
		"O....\n.":                            "(16,15)",
		"x = 35, y = 35\no!":                  "(0,0)",
		"x = 35, y = 35\n34$34bo!":            "(34,34)",
		"x = 36, y = 37\n$bo!":                "(0,0)",
		"x = 1, y = 1\n500$500b2o500b!":       "(17,16) (17,17)",
		strings.Repeat("0", 99) + "1":         "(17,17)",
		strings.Repeat(".\n", 99) + "O":       "(17,17)",
		"#Life 1.06\n1 0":                     "(17,18)",
		"#Life 1.06\n-17 -17\n17 17":          "(0,0) (34,34)",
		"#Life 1.06\n18 3":                    "(17,17)",
		"#Life 1.05\n#P 5 5\n*\n#P\n.*":       "(17,18) (22,22)",
		"#Life 1.05\n#P -40 0\n**":            "(17,16) (17,17)",
		"#CXRLE Pos=-17,2 Gen=5\nx=2,y=1\nbo": "(19,1)",
		"#CXRLE Pos=17,0\nx=2,y=1\n2o!":       "(17,16) (17,17)",
		"x = 35, y = 35\n!":                   "",
	} {
		if got := live(mustRead(t, text).Board); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	const noMark = "it has no ! at its end, so look that its last row is whole"
	for text, want := range map[string]string{
		"x = 3, y = 3\nb2o$2o$bo":       noMark,
		"x = 3, y = 3\nb2o$2o$bob":      "",
		"x = 3, y = 3\nb2o$2o$bo$":      "",
		"x = 3, y = 3\nbo$2bo$3o":       "",
		"x = 3, y = 3\nbo$2bo$!":        "",
		"bo$2bo$3o":                     "",
		"#N Glider\n\nx = 1, y = 1\no!": "",
		"Code:\nx = 2, y = 2\n2o$o":     `line 1, "Code:", was skipped as a title; ` + noMark,
		"\nWeek 1\n010":                 `line 2, "Week 1", was skipped as a title`,
		"Mine\n----\na,b\n0,1":          `line 1, "Mine", and 2 more were skipped as titles`,
		"sep=;\n# mine\n;\n0;1":         "",
		"```text\n01\n```":              "",
	} {
		for way, saved := range waysOfSaving(text) {
			if got := mustRead(t, saved).Note; got != want && way != "blank lines" { // which move the line numbers
				t.Errorf("%q, %s: got the note %q, want %q", text, way, got, want)
			}
		}
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	saved := string(Plaintext(Board{3: {4: 1}, 30: {2: 1}}, "Generation 4\nPopulation 2\nBoundary periodic"))
	for text, want := range map[string]string{
		"x = 3, y = 3\nbo$2bo$":  "gives 3 rows, but it stops after 2",
		"x = 3, y = 3\nbo$2bo":   "gives 3 rows, but it stops after 2",
		"x = 3, y = 2\nbo$o":     "gives 3 columns, but it stops with 2",
		"x = 3, y = 3\nb2o$2o$b": "in the middle of a row",
		"bo$2bo$":                "it stops at a $",
		saved[:len(saved)-10*36]: "saved with 2 live cells, but has 1",
	} {
		for way, saved := range waysOfSaving(text) {
			if _, err := Read(strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), "cut short") || !strings.Contains(err.Error(), want) {
				t.Errorf("%q, %s: got %v, want %q", text, way, err, want)
			}
		}
	}
}

func TestNoPieceOfASavedBoardOpensAsAnotherBoard(t *testing.T) {
	board := Board{3: {4: 1, 34: 1}, 20: {0: 1, 1: 1}, 30: {2: 1}}
	for _, saved := range [][]byte{RLE(board, periodic), Plaintext(board, "Generation 4\nPopulation 5\nBoundary periodic")} {
		for n := range saved {
			if p, err := Read(strings.NewReader(string(saved[:n]))); err == nil && (p.Board != board || p.Boundary != periodic) {
				t.Errorf("%q opened as %s, with boundary %d", saved[:n], live(p.Board), p.Boundary)
			}
		}
	}
}

func TestAt(t *testing.T) {
	for _, test := range []struct {
		text     string
		row, col int
		want     string
	}{
		{"bo$o!", 0, 0, "(0,1) (1,0)"},
		{"bo$o!", 33, 33, "(33,34) (34,33)"},
		{"bo$o!", 34, 0, "the pattern would run off the grid; its top left can go from 0,0 to 33,33"},
		{"...\n.O.\n...", 33, 2, "(34,3)"},
		{"...\n.O.\n...", 0, 34, "the pattern would run off the grid; its top left can go from 0,0 to 33,33"},
		{"#Life 1.06\n-9 500", 3, 4, "(3,4)"},
		{"500$500bo!", 3, 4, "(3,4)"},
	} {
		board, err := mustRead(t, test.text).At(test.row, test.col)
		got := live(board)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q at %d,%d: got %s, want %s", test.text, test.row, test.col, got, test.want)
		}
	}
}

func TestBoundary(t *testing.T) {
	for grid, want := range map[string]int{
		"": 0, ":T35,35": 2, ":t35,35": 2, ":T35": 2, ":T35, 35, h = 0": 2, ":P35,35": 1,
	} {
		if got := mustRead(t, "x = 1, y = 1, rule = B3/S23"+grid+"\no!").Boundary; got != want {
			t.Errorf("%q: got boundary %d, want %d", grid, got, want)
		}
	}
}

const gosperGun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"

var refusals = map[string]string{
	"40o!":                           "the pattern is 40×1 (columns by rows), but the grid is 35×35",
	strings.Repeat("O\n", 36):        "1×36",
	strings.Repeat("1", 36):          "36×1",
	"#Life 1.06\n-20 0\n20 1":        "41×2",
	"#P\n*\n#P 0 35\n*":              "1×36",
	gosperGun:                        "36×9 (columns by rows), but the grid is 35×35; for a gun that fits, use the built-in Simkin gun, simkin-gun",
	"#N A big gun\n50o!":             "simkin-gun",
	"x=1,y=1,rule = B36/S23\no!":     `line 1: the rule "B36/S23" is not Conway's rule`,
	"#C\nx=1,y=1,rule = 3/23\no!":    `line 2: the rule "3/23" is not Conway's rule`,
	"x=1,y=1,rule = B3/S23V\no!":     "not Conway's rule",
	"x=1,y=1,rule=LifeHistory\nA!":   "not Conway's rule",
	"#r 23/36\nx=1,y=1\no!":          "line 1: the rule",
	"#Life 1.05\n#R 125/36\n*":       "line 2: the rule",
	"#Life 1.06\n#R 125/36\n0 0":     "line 2: the rule",
	"#Life 1.05\n#R B234\n#P\n**":    `line 2: the rule "B234" is not Conway's rule`,
	"#R HighLife\n3o!":               "line 1: the rule",
	"!Rule: B36/S23\nOO":             "line 1: the rule",
	"#R 125/36\n**":                  "line 1: the rule",
	"x=2,y=1\nAB!":                   "line 2: 'B' belongs to a rule with more than two states, which is not Conway's rule",
	"x=2,y=1\nxA!":                   "not Conway's rule",
	".A$2.C!":                        "not Conway's rule",
	"2A.B!":                          "not Conway's rule",
	"x=1,y=1,rule=B3/S23:K35,35\no!": `line 1: the grid ":K35,35" differs`,
	"x=1,y=1,rule=B3/S23:T50,50\no!": `line 1: the grid ":T50,50" differs`,
	"hello":                          `line 1: "hello" does not start a pattern; expected RLE, plaintext`,
	".x.\n..x\nxxx":                  "does not start a pattern",
	"":                               "it is empty",
	"\ufeff \r\n":                    "it is empty",
	"!Name: nothing\n":               "it has comments but no cells",
	"#Life 1.06\n":                   "it has comments but no cells",
	"x = 3, y = 3\n":                 "it has an RLE header but no cells",
	"x = 3, y = 1 3o!":               "line 1: the cells must start on a new line",
	"x = 3, y = 3\nbo$2":             "it stops at the count 2",
	"0,1,1,0\n,,,\n0,1,1,0":          "line 2: the row is empty",
	"1;1\n\n\"\";\"\"\n;\n1;1":       "line 3: the row is empty",
	"0\t1\t1\n\t\t\n0\t1\t1":         "line 2: the row is empty",
	"O 1 O\n0 0 1\n1 1 1":            `line 1: "O" is not 0 or 1: it has a letter in place of a digit`,
	"Glider\nOlO\n001\n111":          `line 2: "OlO" is not 0 or 1`,
	"O,O,O\n1,1,1":                   `line 1: "O" is not 0 or 1`,
	"x 1 x\n0 0 1":                   `line 1: "x" is not 0 or 1`,
	"BO$2BO$3A!":                     "not Conway's rule",
	".B$2.O!":                        "not Conway's rule",
	"2B$B!":                          "not Conway's rule",
	"x=3,y=1,rule=B2/S/C16\nBOB!":    "not Conway's rule",
	"```\n01\n```\n```\n10\n```":     "line 4: a second Markdown block",
	"x = 3, y = 3\n\nbo$2bq!":        "line 3: found 'q' where RLE has",
	"!c\n.O.\n.0.":                   "line 3: found '0' where a row has",
	"..0\n.O.":                       "line 1: found '0' where a row has",
	"..o ! top\nooo":                 "line 1: found ' ' where a row has",
	".O.\n###":                       "line 2: found '#' where a row has",
	" O\nOOO":                        "line 2: the row is not lined up",
	"#Life 1.05\n#P 1\n*":            `line 2: expected two whole numbers, x and y, but found "1"`,
	"#Life 1.06\n0 0\n1 2 3":         "line 3: expected two whole numbers",
	"010\n021":                       `line 2: "021" is not 0 or 1`,
	"<!DOCTYPE html>\nx=1,y=1\no!":   "it is a web page",
	"[M2] (golly 4.2)\n#R B3/S23":    "it is a macrocell file",
	"99999999999999999999o!":         "line 1: the number 99999999999999999999 is past the limit of 1000000000",
	"999999999$999999999$o!":         "line 1: the counts add up to more than the limit",
	"#Life 1.06\n0 -99999999999":     "line 2: the number -99999999999 is past the limit",
	"#CXRLE Pos=99999999999,0\no!":   "line 1: the number 99999999999 is past the limit",
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		if p, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want an error with %q", text, live(p.Board), err, want)
		}
	}
}

func TestHugePatternsTakeLittleMemory(t *testing.T) {
	for _, text := range []string{"999999999o!", strings.Repeat("99999o$", 100_000), strings.Repeat("O", 1<<20)} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(strings.NewReader(text))
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), "but the grid is") {
			t.Errorf("%.20s: got %v, want the size", text, err)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 32<<20 {
			t.Errorf("%.20s: allocated %d bytes", text, used)
		}
	}
}
