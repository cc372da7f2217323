//go:build full

package mark

import (
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/starters"
)

// These are a beginner's answers, in another style than the checker's own test programs. They are model-written.
const (
	counting = `    count = 0
    for r in range(i - 1, i + 2):
        for c in range(j - 1, j + 2):
            if r == i and c == j:
                continue
            if boundaryCondition == PERIODIC:
                count = count + cells[r % 35][c % 35].state
            elif r >= 0 and r < 35 and c >= 0 and c < 35:
                count = count + cells[r][c].state
    return count
`
	firstPass = `    numbers = []
    for i in range(35):
        numbers.append([])
        for j in range(35):
            numbers[i].append(getNeighbors(i, j))
`
	secondPass = `    for i in range(35):
        for j in range(35):
            n = numbers[i][j]
            if cells[i][j].state == 1:
                if n < 2 or n > 3:
                    cells[i][j].state = 0
                    cells[i][j].color("gray90")
            elif n == 3:
                cells[i][j].state = 1
                cells[i][j].color("gray0")
`
	fading = `            elif cells[i][j].fillcolor() != "gray90":
                shade = int(cells[i][j].fillcolor()[4:])
                cells[i][j].color("gray" + str(shade + 10))
`
)

// beginners fills in the starter's two blanks, and then makes the edits.
func beginners(getNeighbors, updateCells string, edits ...string) string {
	program := strings.Replace(string(starters.Python()), "j):\n    pass\n", "j):\n"+getNeighbors, 1)
	program = strings.Replace(program, "updateCells():\n    pass\n", "updateCells():\n"+updateCells, 1)
	for n := 0; n < len(edits); n += 2 {
		if !strings.Contains(program, edits[n]) {
			panic("the program has no " + edits[n])
		}
		program = strings.Replace(program, edits[n], edits[n+1], 1)
	}
	return program
}

func TestTheManualsTableOfGrades(t *testing.T) {
	whole := func(edits ...string) string { return beginners(counting, firstPass+secondPass, edits...) }
	onePass := strings.Replace(secondPass, "numbers[i][j]", "getNeighbors(i, j)", 1)
	withFade := firstPass + strings.Replace(secondPass, "gray90", "gray50", 1) + fading
	const periodicCase = "if boundaryCondition == PERIODIC:\n                count = count + cells[r % 35][c % 35].state\n            el"
	notUnder := func(boundary string) string { return "    if boundaryCondition == " + boundary + ":\n        return\n" }
	table := []struct{ name, program, grade, allOrNothing, mended string }{
		{"right", whole(), "100", "100", ""},
		{"nothing of substance", beginners("    count = 0\n    return count\n", "    print('to do')\n"), "10", "10", ""},
		{"blank updateCells", beginners(counting, "    pass\n"), "50", "10", ""},
		{"misspelt name", whole("return count", "return cuont"), "90", "10", "return count"},
		{"missing colon", whole("elif n == 3:", "elif n == 3"), "90", "", "n == 3:"},
		{"rule", whole("n > 3", "n > 4"), "90", "20", "n > 3"},
		{"guard", whole("r >= 0", "r > 0"), "90", "60", "r >= 0"},
		{"crash in the bonus", beginners(counting, withFade, "[4:]", "[3:]"), "90", "20", "[4:]"},
		{"one pass", beginners(counting, onePass), "80", "20", ""},
		{"no periodic boundary", whole(periodicCase, ""), "80", "60", ""},
		{"blank periodic step", beginners(counting, notUnder("PERIODIC")+firstPass+secondPass), "80", "60", ""},
		{"blank constant step", beginners(counting, notUnder("CONSTANT")+firstPass+secondPass), "80", "60", ""},
		{"blank periodic step and case", beginners(counting, notUnder("PERIODIC")+firstPass+secondPass, periodicCase, ""), "80", "60", ""},
		{"one pass and no periodic boundary", beginners(counting, onePass, periodicCase, ""), "60", "20", ""},
		{"one pass and blank periodic step", beginners(counting, notUnder("PERIODIC")+onePass), "60", "20", ""},
		{"print for return", whole("return count", "print(count)"), "90", "10", "return count"},
		{"print for return and blank updateCells", beginners(counting, "    pass\n", "return count", "print(count)"), "40", "10", "return count"},
		{"guard and blank updateCells", beginners(counting, "    pass\n", "r >= 0", "r > 0"), "40", "10", "r >= 0"},
		{"one pass and guard", beginners(counting, onePass, "r >= 0", "r > 0"), "60", "20", ""},
	}
	o := Options{Submissions: t.TempDir(), Out: t.TempDir(), Settings: Settings{Maximum: 100}}
	for _, row := range table {
		save(t, filepath.Join(o.Submissions, row.name+".py"), row.program)
	}
	for _, allOrNothing := range []bool{false, true} {
		o.AllOrNothing = &allOrNothing
		markAll(t, o)
		grades, feedback := map[string]string{}, unzipped(filepath.Join(o.Out, "feedback.zip"))
		for _, row := range marksIn(o.Out) {
			grades[row["Name"]] = row["Grade"]
		}
		for _, row := range table {
			want, report := map[bool]string{false: row.grade, true: row.allOrNothing}[allOrNothing], feedback[row.name+"/feedback.txt"]
			if grades[row.name] != want {
				t.Errorf("%s, with all or nothing %t: got %q, want %q\n%.900s", row.name, allOrNothing, grades[row.name], want, report)
			}
			if row.mended != "" {
				wantNone(t, row.name, report, row.mended)
			}
		}
	}
}
