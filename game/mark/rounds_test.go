package mark

import (
	"fmt"
	"strings"
	"testing"

	"turtlelife/game/compare"
)

func TestThreeRounds(t *testing.T) {
	t.Parallel()
	ada, bo, cy, di, ed, flo := handsIn("Ada", labRight), handsIn("Bo", labOneLight), handsIn("Cy", labOneLight),
		handsIn("Di", labRight), handsIn("Ed", labRight), &participant{name: "Flo", status: "No submission - Assignment is overdue by: 2 days"}
	cy.files = append(cy.files, "more.py", labNeverWon)
	di.status, ed.status = "Submitted for grading - 6 days 2 hours late", "Draft (not submitted)"
	m := newSite(t, ada, bo, cy, di, ed, flo)

	wantAll(t, "round 1", m.round(), "6 students: 2 graded, 4 for a person.", `2 hours late". The checker gives 80 of 80.`)
	m.wantGrades("80 30 -? -? -? -?")
	wantAll(t, "decisions.csv", read(m.Out, decisionsFile), "student,file,grade,adjust,comment,first round\r\nCy (13),,,,,It is unclear")
	wantAll(t, "the page", read(m.Out, "index.html"), "<td>Di (14)</td><td></td><td></td><td>0</td>", "<td>Cy (13)</td><td>more.py</td>",
		"gives lab.py 30 of 80. The checker gives more.py 50 of 80.")
	wantNone(t, "feedback before a person has looked", m.feedback("Di_14")+di.comment+m.feedback("Cy_13")+cy.comment, "of 80")

	m.decide("Cy (13),more.py", "late,,,-8,Two <days>", "15,,0,,Never submitted", "Bo,,,+5,On appeal", "Ada,,,,")
	decisions := read(m.Out, decisionsFile)
	summary := m.round()
	m.wantGrades("80 35 50 72 0 -?")
	m.wantRows("Bo", "Cy", "Di", "Ed")
	wantAll(t, "round 2", summary, "Ran 0 programs", "Bo (12): 35, was 30.", "Di (14): 72, was no grade.", "ignores a 0, so check these there: Ed (15).")
	wantNone(t, "round 2", summary, "Ada (11):", "are kept")
	wantAll(t, "the feedback", m.feedback("Di_14"), "Grade: 72 of 80. The marker adjusted the grade by -8. From the marker: Two <days>", "toggling: 50 of 50")
	wantAll(t, "the comment", di.comment, "The marker adjusted the grade by -8.", "From the marker: Two &lt;days&gt;")
	wantAll(t, "the page", read(m.Out, "index.html"), "<b>72</b> The marker adjusted", "Two &lt;days&gt;", ">decided, late<")
	wantAll(t, "marks.csv", fmt.Sprint(marksIn(m.Out)), "Comment:Two <days>", "Grade:72", "Result:decided")

	flo.status = di.status
	m.resubmit(flo, "lab.py", labNeverWon)
	wantAll(t, "round 3", m.round("Flo"), "6 graded, 0 for a person.", "Flo (16): 42, was no grade; their files are new.")
	m.wantRows("Flo")
	wantAll(t, "the whole class again", m.round(), "Ran 0 programs, and found changes for 0 students.", "has no rows")
	if read(m.Out, decisionsFile) != decisions {
		t.Error("decisions.csv was written again")
	}
}

func TestAStudentInNoZipIsLeftAlone(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labRight))
	wantAll(t, "the summary", m.round("Ada"), "so left alone: Bo (12).", "1 graded, 0 for a person, 1 left alone.")
	m.wantRows("Ada")
}

func TestTheHandoutsRulesAreNoted(t *testing.T) {
	life := func(name, file, program string) *participant {
		return &participant{name: name, status: "Submitted", files: []string{file, program}}
	}
	renamed := strings.NewReplacer("initializeTheCells", "a", "showTheUniverse", "b", "selectCells", "c", "getNeighbors", "d", "updateCells", "e")
	m := newSite(t, life("Ada King", "ada_king.py", renamed.Replace(right)), life("Bo", ".lab.py", labRight),
		life("Cy", "life.py", edited("wn.update()  # each step", "pass")))
	if solution := []byte(compare.Twin); len(solution) > 0 {
		m.people = append(m.people, life("Di", "di.py", "# All my own work.\n"+string(solution)))
		wantAll(t, "the summary", m.round(), "own solution, comments aside: Di (14).")
	}
	wantAll(t, "the summary", m.round(), "none of the starter's functions: Ada King (11).", "which hides it: Bo (12).",
		"window never changes or shows them wrongly: Cy (13).")
	m.people = m.people[:3]
	m.wantGrades("80 80 72")
}
