// The folders in testdata/saved were written by mark, and every later release must go on from them.
// In each, Ada and Cy handed in a lab that earns 30, Bo handed in a PDF, and a person gave Cy 30.

package mark

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// resumed is the class after the sample's worksheet was uploaded, and Ada and Cy mended their programs.
func resumed(t *testing.T, sample string) *site {
	m := newSite(t, handsIn("Ada", labRight), &participant{name: "Bo", status: "Submitted", files: []string{"lab.pdf", "%PDF-\n"}}, handsIn("Cy", labRight))
	must(0, os.CopyFS(m.Out, os.DirFS(filepath.Join("testdata", "saved", sample))))
	m.upload()
	return m
}

func TestMarkingIntoAFolderFrom45fb296(t *testing.T) {
	m := resumed(t, "45fb296")
	m.wantGrades("30 - 30")
	m.decide("Bo,,10")
	m.round()
	m.wantGrades("80 10 30")
	wantNone(t, "the comments", m.people[0].comment+m.people[1].comment, "FAIL", "Not marked automatically")
	wantAll(t, "a person's comment", m.people[2].comment, "Marked by hand.")
	// A spreadsheet's formulas go by a column's place, so new columns must come last.
	if columns, _, _ := strings.Cut(read("testdata/saved/45fb296", "marks.csv"), "\r\n"); !strings.HasPrefix(read(m.Out, "marks.csv"), columns) {
		t.Errorf("marks.csv no longer begins with %s", columns)
	}
	for name := range strings.FieldsSeq(namesIn("testdata/saved/45fb296")) {
		if read(m.Out, "earlier-1", name) != read("testdata/saved/45fb296", name) {
			t.Errorf("the earlier %s was changed", name)
		}
	}
}

func TestSavedDecisionsAndRoundsAreRead(t *testing.T) {
	m := resumed(t, "with-decisions")
	m.people[0].comment = "" // so that only the record can tell that her grade is ours
	wantAll(t, "the summary", m.round(), "Ada (11): 78, was 28; their files are new.", "to end this note: Ada (11) has 78, where the checker gives 80; Cy (13) has 30, where the checker gives 80.")
	m.wantGrades("78 12.5 30")
	wantAll(t, "the feedback", m.feedback("Bo_12"), "From the marker: I read the PDF, and it is a start.")
	if strings.Count(m.people[1].comment, "turtlelife") != 1 {
		t.Errorf("our own comment was taken for a person's: %q", m.people[1].comment)
	}
}
