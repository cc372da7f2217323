//go:build full

package mark

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/starters"
)

func otherClass(precious string) []pupil {
	goRight := read("../check/internal/golang/testdata/right/sets.go")
	var blank, finished []string
	for name, text := range starters.Go() {
		blank = append(blank, "life/"+name, string(text))
		if name == "main.go" {
			text = []byte(goRight)
		}
		finished = append(finished, own+"life/"+name, string(text))
	}
	lab := read("../check/internal/lab/testdata/right/case_by_case.py")
	blankLab, puzzle := starters.LightsOut()
	return []pupil{
		{"Go Folder", finished, "20", "life/main.go", ""},
		{"Go File", []string{own + "main.go.txt", "// Mine.\n" + goRight}, "20", "main.go.txt", "group 1"},
		{"Go Starter", []string{own + "life.zip", zipped(blank...)}, "", "life.zip/life/main.go", "nothing written"},
		{"Go Deletes", []string{own + "main.go", fmt.Sprintf(
			"package main\nimport (\"os\"; _ \"turtlelife/turtle\")\nfunc main() { os.Remove(%q) }", precious)}, "", "main.go", "stopped"},
		{"Lab", []string{own + "lab.py", lab, own + "start.py", string(blankLab), own + "lights.txt", string(puzzle),
			own + "graphics.py", "class GraphicsError: pass\nclass GraphWin: pass"}, "20", "lab.py", "Zelle's graphics"},
		{"Lab In Python 2", []string{own + "lab.py", read("../check/internal/lab/testdata/right/handout.py2")}, "20", "lab.py", ""},
		{"Lab Wraps", []string{own + "lab.py", `def update_board(board, row, column):
    for r, c in (row, column), (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if r < 5 and c < 5:
            board[r][c] = 1 - board[r][c]


def check_for_winner(board):
    return sum(map(sum, board)) == 0
`}, "7.5", "lab.py", ""},
	}
}

func TestAClassOfGoAndTheLab(t *testing.T) {
	precious := save(t, filepath.Join(t.TempDir(), "thesis.txt"), "years of work")
	class := otherClass(precious)
	o := download(t, class)
	wantAll(t, "the summary", markAll(t, o), "7 students: 5 graded", "Marked as Lights Out, while the rest of the class did Life: Lab (105)")
	testMarks(t, class, o)
	testWorksheet(t, class, o)
	if read(precious) != "years of work" {
		t.Error("a program changed the marker's file")
	}
}

func TestThePageInChromium(t *testing.T) {
	tab := chromium.Start(t)
	o := download(t, append(untidyClass(filepath.Join(t.TempDir(), "thesis.txt")),
		pupil{name: "In Place", files: []string{own + "life.py", edited(slips[0]...)}},
		pupil{name: "One Too Far", files: []string{own + "life.py", edited(slips[4]...)}}))
	markAll(t, o)
	tab.Open("file://" + filepath.ToSlash(filepath.Join(o.Out, "index.html")))

	wantAll(t, "needs a person", tab.Text("#person"), "Two Versions", formula, markup)
	wantAll(t, "the mistakes", tab.Text("#mistakes"), "in-place", "index-error")
	if same := tab.Text("#same"); !strings.Contains(same, "Ada Lovelace") || strings.Contains(same, "Starter Only") {
		t.Errorf("the same files are %s", same)
	}
	const of = `[...document.querySelectorAll("article")].find(a => a.innerText.startsWith(%q))`
	for what, script := range map[string]string{
		"each student is there once":   `document.querySelectorAll("article").length == 33`,
		"no text became markup":        `!document.querySelector("img, script")`,
		"every link leads somewhere":   `[...document.links].every(a => document.querySelector(a.hash))`,
		"a board is drawn":             fmt.Sprintf(of, "In Place") + `.querySelector(".report").innerText.includes("(O is alive")`,
		"nothing is red beside a slip": `[...document.querySelectorAll("tr")].filter(row => row.innerText.includes("one slip")).every(row => !row.querySelector(".fail")) && document.querySelector(".marks").innerText.includes("one slip")`,
		"the line is marked":           fmt.Sprintf(of, "One Too Far") + `.querySelector("mark").textContent.includes("0 <= c <= 35")`,
		"the crash is shown":           fmt.Sprintf(of, "One Too Far") + `.querySelector(".report").innerText.includes("| count += cells[r][c].state")`,
	} {
		var holds bool
		if tab.Eval("Boolean("+script+")", &holds); !holds {
			t.Errorf("it is not so that %s", what)
		}
	}
	tab.Resize(390, 844, 1)
	var overflow int
	if tab.Eval("document.documentElement.scrollWidth - innerWidth", &overflow); overflow > 0 {
		t.Errorf("the page is %d pixels too wide for a phone", overflow)
	}
	const inView = `document.querySelector(".wide").scrollLeft = 1000; [...document.querySelectorAll(".marks tr > :nth-child(-n+2)")].every(cell => {
		const box = cell.getBoundingClientRect(); return box.left >= 0 && box.right <= innerWidth })`
	var holds bool
	if tab.Eval(inView, &holds); !holds {
		t.Error("on a phone, a name or a grade scrolls out of view")
	}
	if requests := tab.Requests(); len(requests) != 1 {
		t.Errorf("the page asked for %q", requests)
	}
	tab.WantNoErrors()
}
