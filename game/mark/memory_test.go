// --out remembers the assignment.

package mark

import (
	"encoding/gob"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOlderFilesNeverReplaceNewer(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo Li", labOneLight)
	m := newSite(t, handsIn("Ada", labNeverWon), bo)
	m.round()
	firstZip := read(m.Submissions)
	wantAll(t, "an e-mail", m.byEmail("bo_li.py", labRight), "Bo Li (12): 80, was 30; their files are new.", "The files of 1 student are from an earlier round.")
	m.wantRows("Bo Li")
	wantAll(t, "the feedback of one who is absent", m.feedback("Ada_11"), "Grade: 50 of 80")
	wantAll(t, "the same zip again", m.round(), "older files than an earlier round's, which stay marked: Bo Li (12).")
	m.wantGrades("50 80")

	m.resubmit(m.people[0], "lab.py", labRight)
	m.round()
	m.download()
	must(0, os.Chtimes(save(t, m.Submissions, firstZip), m.now, m.now)) // a copy, so its time says nothing
	m.mark()
	m.wantRows()

	m.resubmit(m.people[0], "lab.py", labNeverWon) // she does go back
	m.resubmit(bo, "lab.py", labNeverWon)          // before his e-mail, or after?
	wantAll(t, "the summary", m.round(), "lab.py (FAIL) or lab.py (2) (pass)", "lab.py (FAIL) or bo_li.py (pass)")
	m.decide("Ada,lab.py", "Bo Li,bo_li.py")
	m.round()
	m.wantGrades("50 80")
}

func TestAnEmailBesideTheZipIsASecondVersion(t *testing.T) {
	const folder = "Bo Li_11_assignsubmission_file/bo_li.py"
	for name, files := range map[string][]string{
		"unpacked":  {folder, labOneLight, "bo_li.py", labRight},
		"as a zip":  {"all.zip", zipped(folder, labOneLight), "bo_li.py", labRight},
		"in a pile": {"all/" + folder, labOneLight, "Bo-Li/bo_li.py", labRight},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newSite(t, &participant{name: "Bo Li", status: "Submitted", files: []string{"bo_li.py", labOneLight}})
			m.round()
			wantAll(t, "the summary", m.byEmail(files...), "1 student: 0 graded, 1 for a person.", "gives bo_li.py 30 of 80", "gives bo_li.py (2) 80 of 80")
			m.decide("Bo Li,bo_li.py (2)")
			m.round()
			m.wantGrades("80")
		})
	}
}

func TestAFileWithNoStudentsNameIsNotKept(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Bo Li", labOneLight))
	m.round()
	wantAll(t, "the summary", m.byEmail("final.py", labRight), "final: No one student in the worksheet has this name.")
	wantAll(t, "once it is renamed", m.byEmail("bo_li.py", labRight), "1 student: 1 graded")
}

func TestADecisionIsAboutTheFilesThatItSaw(t *testing.T) {
	for name, test := range map[string]struct {
		files         []string
		row           string
		before, again string // again is the grade once the row's comment is changed
	}{
		"0 for nothing": {nil, "Bo,,0,,", "0", "0"},
		"an appeal":     {[]string{"lab.py", labOneLight}, "Bo,,,-5,", "25", "75"},
		"a file":        {[]string{"a.py", labOneLight, "b.py", labNeverWon}, "Bo,b.py,,,", "50", "50?"},
		"a comment":     {[]string{"lab.py", labOneLight}, "Bo,,,,One light", "30", "80"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bo := &participant{name: "Bo", status: map[bool]string{true: "No submission", false: "Submitted"}[test.files == nil], files: test.files}
			m := newSite(t, handsIn("Ada", labRight), bo)
			m.round()
			m.decide(test.row)
			m.round()
			m.wantGrades("80 " + test.before)
			bo.status = "Submitted for grading - Extension granted until: Friday, 6 March 2026, 5:00 PM"
			m.resubmit(bo, "final.py", labRight)
			for range 2 {
				wantAll(t, "the summary", m.round(), "Bo (12): Their files have changed since line 2 of decisions.csv was written.")
				m.wantGrades("80 " + test.before + "?")
			}
			m.decide(test.row + ".")
			m.round()
			m.wantGrades("80 " + test.again)
			m.decide()
			m.round()
			m.wantGrades("80 80")
		})
	}
}

func TestOptionsStand(t *testing.T) {
	t.Parallel()
	late := handsIn("Cy", labRight)
	late.status += " - 1 hour late"
	m := newSite(t, handsIn("Bo", labOneLight), late)
	m.download()
	withSheet, python := m.Worksheet, m.Python
	m.Worksheet, m.Maximum, m.AllOrNothing = "", 50, new(true)
	must(0, m.SetPoints("toggling=2,winning=8"))
	m.mark()
	marks := read(m.Out, "marks.csv")
	m.Settings = Settings{}
	wantAll(t, "the summary", m.mark(), "stand from an earlier round: --points toggling=2,winning=8 --max 50 --all-or-nothing --python "+python)
	if read(m.Out, "marks.csv") != marks || m.marksOf(0)["Grade"] != "40" {
		t.Errorf("the marks were\n%s\nand are\n%s", marks, read(m.Out, "marks.csv"))
	}

	m.Worksheet, m.AllOrNothing = withSheet, new(false)
	must(0, m.SetPoints("toggling=8"))
	wantNone(t, "the summary", m.round(), "--all-or-nothing")
	m.wantGrades("40 -?")
	m.Worksheet, m.Settings = "", Settings{}
	wantAll(t, "a round with no worksheet", m.mark(), "found changes for 0 students", "1 hour late")
}

func TestAnotherAssignmentIsRefused(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labOneLight), handsIn("Bo", labOneLight), handsIn("Cy", labOneLight))
	m.decide("Ada,,20")
	m.round()
	save(t, m.Worksheet, strings.ReplaceAll(read(m.Worksheet), "Participant 1", "Participant 9"))
	save(t, m.Submissions, zipped("Ada_91_assignsubmission_file/lab.py", labRight))
	wantAll(t, "with its worksheet", m.refusal(), "holds the marks of another assignment")
	m.Worksheet = ""
	wantAll(t, "its zip alone", m.refusal(), "holds the marks of another assignment")
}

func TestALateZipNeedsNoWorksheet(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labRight), handsIn("Cy", labOneLight))
	m.download("Ada", "Bo")
	m.Worksheet = ""
	m.mark()
	save(t, m.Submissions, zipped("Cy_13_assignsubmission_file/lab.py", labOneLight))
	wantAll(t, "the summary", m.mark(), "3 students: 3 graded")
}

func TestLostFilesInOutAreNotPassedOver(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labOneLight))
	m.decide("Ada,,,-5")
	m.round()
	must(0, os.RemoveAll(filepath.Join(m.Out, keptFolder)))
	wantAll(t, "the summary", m.round("Ada"), "Bo (12): The copy of their files in .files is gone.")
	m.round()
	m.wantGrades("75 30")
	must(0, os.Remove(filepath.Join(m.Out, decisionsFile)))
	wantAll(t, "the refusal", m.refusal(), "decisions.csv: it is gone, with its 1 decision")
	record := read(m.Out, recordFile)
	save(t, filepath.Join(m.Out, recordFile), record[:len(record)/2])
	wantAll(t, "the refusal", m.refusal(), "the record of earlier rounds, cannot be read")
	save(t, filepath.Join(m.Out, recordFile), `{"Version": 3}`)
	wantAll(t, "the refusal", m.refusal(), "a later release")
}

func TestOnlyWhatHasChangedIsRunAgain(t *testing.T) {
	t.Parallel()
	ada := handsIn("Ada", "from rules import *\n"+labWins+"def update_board(b, r, c):\n    toggle(b, r, c)\n")
	ada.files = append(ada.files, "rules.py", strings.Replace(labToggles, "update_board", "toggle", 1))
	m := newSite(t, ada, handsIn("Bo", labOneLight))
	m.round()
	wantAll(t, "unchanged", m.mark(), "Ran 0 programs", "are as they were")
	ada.files[3] = "def toggle(b, r, c):\n    b[r][c] = 1 - b[r][c]\n"
	wantAll(t, "a changed helper", m.round(), "Ran 1 program,", "Ada (11): 30, was 80")

	path := filepath.Join(m.Out, runsFile)
	for what, change := range map[string]func(*savedRuns){
		"another build":  func(saved *savedRuns) { saved.Build += "0" },
		"another Python": func(saved *savedRuns) { saved.Python += "0" },
	} {
		saved, text := readSavedRuns(path), new(strings.Builder)
		change(&saved)
		must(0, gob.NewEncoder(text).Encode(saved))
		save(t, path, text.String())
		wantAll(t, what, m.round(), "Ran 2 programs")
	}
	save(t, path, read(path)[:len(read(path))/2])
	wantAll(t, "a damaged file", m.round(), "Ran 2 programs")
}

func TestOneDownloadThatIsOlderThanTheOther(t *testing.T) {
	t.Parallel()
	bo := handsIn("Bo", labOneLight)
	m := newSite(t, handsIn("Ada", labRight), bo)
	keep := func(path string) string { // under another name, with its time
		m.download()
		must(0, os.Rename(path, path+m.tick().Format("-1504")+filepath.Ext(path)))
		return path + m.now.Format("-1504") + filepath.Ext(path)
	}
	neverMarked := keep(m.Submissions)
	m.resubmit(bo, "lab.py", labNeverWon)
	marked, sheet := m.Options, keep(m.Worksheet)
	marked.Submissions, marked.Worksheet = keep(m.Submissions), sheet
	markAll(t, marked)

	bo.status += " - 1 day late"
	m.resubmit(bo, "lab.py", labRight)
	m.download()
	oldSheet := m.Options
	for _, oldSheet.Worksheet = range []string{sheet, ""} {
		wantAll(t, "an old worksheet", markAll(t, oldSheet), "Bo (12): Their files are newer than the worksheet", "1 for a person")
	}
	m.decide("late,,,-10")
	m.round()
	m.wantGrades("80 70")

	m.resubmit(m.people[0], "lab.py", labOneLight)
	m.download()
	marked.Worksheet = m.Worksheet
	wantAll(t, "an old zip", markAll(t, marked), "Ada (11): The worksheet shows a submission of Monday", "1 for a person")
	m.round()
	m.wantGrades("30 70")

	m.Submissions = neverMarked
	wantAll(t, "an old zip that was never marked", m.mark(), "Bo (12): It is unclear which program to mark")
}

func TestAnEmailUnderTheWrongName(t *testing.T) {
	t.Parallel()
	m := newSite(t, &participant{name: "Bo", status: "Submitted", files: []string{"bo.py", labRight}}, handsIn("Al", labRight), handsIn("Al", labRight))
	m.round()
	m.byEmail("bo.py", labOneLight, "al.py", labOneLight)
	wantNone(t, "the page", read(m.Out, "index.html"), "<td>al</td>")
	wantAll(t, "the summary", m.byEmail("bo.py", labRight, "al_13.py", labOneLight), "al: no longer listed")
	m.wantGrades("80 80 30")
}

func TestAGradeTypedIntoMarksIsNotLost(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Bo", labOneLight))
	m.round()
	save(t, filepath.Join(m.Out, "marks.csv"), strings.Replace(read(m.Out, "marks.csv"), "FAIL,30", "FAIL,45", 1))
	wantAll(t, "the refusal", m.refusal(), "marks.csv: line 2: someone has typed the grade 45 for Bo (11)")
	m.decide("Bo,,45")
	m.round()
	m.wantGrades("45")
}
