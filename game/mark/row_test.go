// A row that a person has touched is theirs.

package mark

import (
	"path/filepath"
	"strings"
	"testing"
)

const richComment = `<p>See <a href="https://example.org/notes">the notes</a>.</p><p>Test i&lt;len(cells) and j&gt;0 first</p>`

// Bo's lab earns 30, and that is uploaded. Then a teacher changes the row in Moodle, before or after Bo mends the lab.
func TestWhatIsChangedInMoodleStays(t *testing.T) {
	for name, test := range map[string]struct {
		grade, comment   string // OURS is the comment that was there
		same, afterwards string
	}{
		"a grade":                    {"45", "OURS", "45", "45?"},
		"a link and two paragraphs":  {"30", richComment, "30", "30?"},
		"a line above ours":          {"30", "<p>See me</p>OURS", "30", "30?"},
		"a line below ours":          {"30", "OURS<p>See me</p>", "30", "30?"},
		"a sign with no letters":     {"30", "OURS👍", "30", "30?"},
		"our comment is taken away":  {"30", "", "30", "30?"},
		"our grade is taken away":    {"", "OURS", "-?", "-?"},
		"a comment with no grade":    {"", richComment, "-?", "-?"},
		"a grade that is close":      {"30.01", "OURS", "30.01", "30.01?"},
		"a 0 for a right submission": {"0", "<p>Copied</p>", "0", "0?"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bo := handsIn("Bo", labOneLight)
			m := newSite(t, bo)
			m.round()
			comment := strings.Replace(test.comment, "OURS", bo.comment, 1)
			m.teach(bo, test.grade, comment)
			for _, want := range []string{test.same, test.afterwards, test.afterwards} {
				m.round()
				m.wantGrades(want)
				if m.wantRows(); bo.comment != comment {
					t.Errorf("the comment is now %q", bo.comment)
				}
				m.resubmit(bo, "lab.py", labRight)
			}
			wantNone(t, "the feedback", m.feedback("Bo_11"), "Grade:")
			m.teach(bo, "70", comment)
			wantAll(t, "the summary", m.round(), "left out of worksheet.csv: Bo (11) has 70, where the checker gives 80.")
			m.wantGrades("70")
			if comment == richComment {
				wantAll(t, "the feedback", m.feedback("Bo_11"), "Grade: 70 of 80", "From the marker: See the notes. Test i<len(cells) and j>0 first")
			}
		})
	}
}

func TestATeacherGoesBackToAnEarlierGrade(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.round()
	m.resubmit(bo, "lab.py", labRight)
	m.round()
	m.wantGrades("80")
	for _, comment := range []string{bo.comment, "<p>It came too late.</p>"} {
		m.teach(bo, "30", comment)
		m.round()
		m.wantGrades("30")
		m.wantRows()
	}
	m.teach(bo, "", "") // which hands the row back
	m.round()
	m.wantGrades("80")
}

func TestARoundedGradeIsStillOurs(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.maximum, m.decimals = 12, 0
	m.round()
	m.wantGrades("4.5")
	wantNone(t, "the summary", m.round(), "a person's row")
	m.wantRows()
	m.resubmit(bo, "lab.py", labRight)
	m.round()
	m.wantGrades("12")
}

func TestWhatIsTypedIntoAFileGoesUp(t *testing.T) {
	const typed = "Test i<len(cells) & j>0 first"
	for name, between := range map[string]func(m *site) (file string){
		"the first download":         func(m *site) string { return m.Worksheet },
		"the same file, after a run": func(m *site) string { m.mark(); return m.Worksheet },
		"a download after an upload": func(m *site) string { m.round(); m.download(); return m.Worksheet },
		"a download that was read":   func(m *site) string { m.round(); m.round(); return m.Worksheet },
		"our worksheet.csv":          func(m *site) string { m.mark(); return filepath.Join(m.Out, sheetFile) },
		"ours, given as the worksheet": func(m *site) string {
			m.mark()
			m.Worksheet = save(m.t, m.Worksheet, read(m.Out, sheetFile))
			return m.Worksheet
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bo := handsIn("Bo", labOneLight)
			m := newSite(t, handsIn("Ada", labOneLight), bo)
			m.download()
			m.typeInto(between(m), "Bo", "72,5", typed)
			wantAll(t, "the summary", m.mark(), "go up as they were typed: Bo (12) has 72.5")
			wantAll(t, "the feedback", m.feedback("Bo_12"), "Grade: 72.5 of 80. The marker's grade is kept. From the marker: "+typed)
			m.round() // the marker forgot to upload, and has downloaded over that file
			m.wantGrades("30 72.5")
			wantAll(t, "the comment", bo.comment, "Test i&lt;len(cells) &amp; j&gt;0 first")
			m.round()
			m.wantRows()
		})
	}
}

func TestATypedGradeDoesNotFlattenAComment(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.teach(bo, "", richComment)
	m.round()
	m.typeInto(m.Worksheet, "Bo", "50", "-")
	wantAll(t, "the summary", m.mark(), "could spoil what a person wrote in Moodle")
	m.wantRows()
}

func TestAGradeThatIsNoGradeIsRefused(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labRight))
	for _, grade := range []string{"Jul 50", "150", "-1", "A+", "50%", "7.500"} {
		m.download()
		m.typeInto(m.Worksheet, "Bo", grade, "")
		wantAll(t, grade, m.refusal(), `grades.csv: line 3: the grade "`+grade+`" is not a number from 0 to 80`)
	}
}

func TestADecisionAndAPersonsRow(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo, handsIn("Cy", labOneLight))
	m.decide("Bo,,,5")
	m.round()
	m.teach(bo, "60", richComment)
	m.round()
	m.wantGrades("60 30") // the row is the later word
	m.decide("Bo,,,10")
	wantAll(t, "the summary", m.round(), "A person gave 60 in Moodle, and decisions.csv comes to 40.")
	m.wantGrades("60? 30")
	m.resubmit(bo, "lab.py", labRight)
	m.round()
	m.decide("Bo,,60")
	m.round()
	m.wantGrades("60 30")

	m.typeInto(m.Worksheet, "Cy", "20", "-")
	m.mark()
	m.decide("Bo,,60", "Cy,,,0")
	wantAll(t, "while it is in the file", m.mark(), "A person gave 20 in the worksheet")
	m.round()
	m.wantGrades("60 30")
}

func TestAChangeAfterTheDownloadIsSkippedInAnyLanguage(t *testing.T) {
	t.Parallel()
	ada, bo := handsIn("Ada", labOneLight), handsIn("Bo", labOneLight)
	for _, isDutch := range []bool{false, true} {
		m := newSite(t, new(*ada), new(*bo))
		m.isDutch = isDutch
		m.round()
		m.decide("Ada,,50", "Bo,,50")
		m.download()
		m.teach(m.people[1], "10", richComment)
		m.mark()
		m.upload()
		m.wantGrades("50 10")
	}
}

func TestAnOlderWorksheetUndoesNothing(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.round()
	first := read(m.Worksheet)
	m.teach(bo, "45", richComment)
	m.round()
	save(t, m.Worksheet, first)
	wantAll(t, "the summary", m.mark(), "The worksheet is older than one that an earlier round read", "Bo (11) has 45")
	m.wantRows()
}

func TestAZeroThatMoodleIgnores(t *testing.T) {
	t.Parallel()
	ada, bo := handsIn("Ada", labRight), &participant{name: "Bo", status: "No submission"}
	m := newSite(t, ada, bo)
	m.ignoresZero = true
	m.round()
	m.decide("Ada,,0", "Bo,,0")
	wantAll(t, "the summary", m.round(), "ignores a 0, so check these there: Ada (11); Bo (12).")
	wantAll(t, "the next summary", m.round(), "Ada (11): Moodle has 80 beside the comment that went with a 0", "check these there: Bo (12).")
	m.teach(ada, "0", ada.comment)
	m.round()
	m.wantGrades("0 -")
}

func TestAGradeThatNoLongerHoldsKeepsItsComment(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.round()
	m.resubmit(bo, "lab.py", labOneLight, "new.py", labRight)
	for range 2 {
		wantAll(t, "the summary", m.round(), "Moodle may still have 30.")
		m.wantRows()
	}
	m.decide("Bo,new.py")
	m.round()
	m.wantGrades("80")
}

func TestALockedRow(t *testing.T) {
	t.Parallel()
	ada, bo := handsIn("Ada", labRight), handsIn("Bo", labRight)
	m := newSite(t, ada, bo)
	bo.locked = true
	wantAll(t, "the summary", m.round(), "Bo (12): Moodle says that the grade cannot be changed.", "marking workflow")
	m.wantRows("Ada")
	ada.locked = true // once its grade is right, that is no matter
	m.round()
	m.wantGrades("80 -?")
}

func TestATypedGradeIsTakenBack(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Bo", labOneLight))
	m.download()
	m.typeInto(m.Worksheet, "Bo", "7", "-")
	m.mark()
	m.typeInto(filepath.Join(m.Out, sheetFile), "Bo", "", "")
	m.round()
	m.wantGrades("30")
}

func TestARowForManyDoesNotMoveAPersonsGrade(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, bo)
	m.round()
	m.teach(bo, "30", "<p>See me</p>")
	m.decide(m.marksOf(0)["Mistakes"] + ",,,5,Five for all")
	wantAll(t, "the summary", m.round(), "Bo (11) has 30, where decisions.csv comes to 35.")
	wantNone(t, "the feedback", m.feedback("Bo_11"), "Five for all")
}
