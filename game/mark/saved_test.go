// The folders in testdata/saved were written by mark, and every later release must go on from them.

package mark

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// resume copies a sample to the site's --out, and uploads each of its worksheets in turn.
func (m *site) resume(sample string) {
	must(0, os.CopyFS(m.Out, os.DirFS(filepath.Join("testdata", "saved", sample))))
	out := m.Out
	for _, m.Out = range append(must(filepath.Glob(filepath.Join(out, "earlier-*"))), out) {
		for _, p := range m.people {
			p.graded = time.Time{} // the older manuals had the marker allow updating
		}
		m.upload()
	}
	for _, p := range m.people {
		p.graded = m.tick()
	}
}

// smallSample is the class of two samples. Ada and Cy handed in a lab that earns 30, Bo a PDF, and a person gave Cy 30.
func smallSample(t *testing.T, sample string) *site {
	m := newSite(t, handsIn("Ada", labOneLight), &participant{name: "Bo", status: "Submitted", files: []string{"lab.pdf", "%PDF-\n"}}, handsIn("Cy", labOneLight))
	m.resume(sample)
	return m
}

func TestMarkingIntoAFolderFrom45fb296(t *testing.T) {
	t.Parallel()
	m := smallSample(t, "45fb296")
	m.resubmit(m.people[0], "lab.py", labRight)
	m.decide("Bo,,10")
	m.round()
	m.wantGrades("80 10 30")
	wantNone(t, "the comments", m.people[0].comment+m.people[1].comment, "FAIL", "Not marked automatically")
	wantAll(t, "a person's comment", m.people[2].comment, "Marked by hand.")
	// A spreadsheet's formulas go by a column's place, so new columns must come last.
	if columns := rowsOf(read("testdata/saved/45fb296", "marks.csv"))[0]; !strings.HasPrefix(read(m.Out, "marks.csv"), "\ufeff"+strings.Join(columns, ",")) {
		t.Errorf("marks.csv no longer begins with %s", columns)
	}
	for name := range strings.FieldsSeq(namesIn("testdata/saved/45fb296")) {
		if read(m.Out, "earlier-1", name) != read("testdata/saved/45fb296", name) {
			t.Errorf("the earlier %s was changed", name)
		}
	}
}

func TestSavedDecisionsAndRoundsAreRead(t *testing.T) {
	t.Parallel()
	m := smallSample(t, "with-decisions")
	wantAll(t, "the summary", m.round(), "found changes for 0 students")
	m.wantGrades("28 12.5 30")
	wantAll(t, "the feedback", m.feedback("Bo_12"), "From the marker: I read the PDF, and it is a start.")
	wantNone(t, "a comment that was ours", m.people[1].comment, "turtlelife")
}

// sampleClass is that of the samples fad361b and version-2, each of three rounds with --points toggling=6,winning=2.
// The second round had decisions, and a teacher's 45 for Di. The third had a right file from Ed by e-mail.
func sampleClass() []*participant {
	late := handsIn("Bo", labRight)
	late.status += " - 2 days late"
	return []*participant{handsIn("Ada", labOneLight), late, {name: "Cy", status: "No submission"}, handsIn("Di", labOneLight), handsIn("Ed", labOneLight), handsIn("Flo", labRight)}
}

func TestMarkingIntoAFolderFromFad361b(t *testing.T) {
	t.Parallel()
	m := newSite(t, sampleClass()...)
	m.resume("fad361b")
	m.teach(m.people[3], "45", richComment)
	m.download()
	o := *m
	o.Worksheet = ""
	wantAll(t, "with no worksheet", o.refusal(), "give it with --worksheet")
	for range 2 {
		wantAll(t, "the summary", m.round(), "--points toggling=6,winning=2", "turns the 80 of an older turtlelife into 52", "gave 80 to other files")
		m.wantGrades("20 80? 0 45 80? 76")
	}

	m.decide("late,,,-30", "Bo,,,2,On appeal.", "Cy,,0", "Flo,,,-4,No comments in the code")
	m.byEmail("ed.py", labRight)
	m.resubmit(m.people[0], "lab.py", labRight)
	m.resubmit(m.people[2], "lab.py", labRight)
	m.round()
	m.wantGrades("80 52 0? 45 80 76")
	if m.people[3].comment != richComment {
		t.Errorf("a teacher's comment is now %q", m.people[3].comment)
	}
}

func TestMarkingIntoAFolderOfVersion2(t *testing.T) {
	t.Parallel()
	m := newSite(t, sampleClass()...)
	for _, p := range m.people {
		if p.files != nil {
			p.submitted = m.now.Add(-time.Hour)
		}
	}
	m.now = m.now.Add(time.Hour)
	m.resume("version-2")
	m.teach(m.people[3], "45", richComment)
	wantAll(t, "the summary", m.round("Ed"), "--points toggling=6,winning=2", "found changes for 0 students", "which stay marked: Ed (15)")
	m.resubmit(m.people[0], "lab.py", labRight)
	m.resubmit(m.people[5], "lab.py", labOneLight)
	m.round()
	m.wantGrades("80 52 0 45 80 76?")
}

func TestALineAboveFad361bsCommentIsAPersons(t *testing.T) {
	t.Parallel()
	m := smallSample(t, "with-decisions")
	m.decimals = 0 // so Bo's 12.5 comes back as 13, and is still ours
	m.teach(m.people[0], "28", "<p>See me</p>"+m.people[0].comment)
	m.decide("Bo,,20")
	m.round()
	m.wantGrades("28 20 30")
	m.wantRows("Bo")
}
