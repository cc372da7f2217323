// Random rounds against the model of Moodle.

package mark

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var seeds = flag.Int("seeds", 8, "how many terms TestRandomRounds plays")

var labs = map[float64]string{80: labRight, 50: labNeverWon, 30: labOneLight}

// A version is one thing that a student handed in, by Moodle or by e-mail.
type version struct {
	step  int
	worth float64
}

// A truth is what has really happened to one student. All their words have their name in them.
type truth struct {
	*participant
	inMoodle, given version // their newest there, and the newest that mark has been given

	taught  *participant // a teacher's row in Moodle, until a person types over it
	typed   *participant // the marker's row in a file, until a person has a later word
	unseen  bool         // no round has read the teacher's row
	ruling  string       // their cells of decisions.csv
	ruledOn version
}

type term struct {
	*site
	*rand.Rand
	students []*truth
	step     int
	earlier  []string // the zips and folders that have been marked
	isFresh  bool     // Moodle has not changed since the worksheet was downloaded
}

func TestRandomRounds(t *testing.T) {
	for seed := range *seeds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			m := &term{site: newSite(t), Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
			m.ignoresZero, m.decimals = seed%2 == 1, seed%3
			for _, name := range []string{"Ada", "Boris", "Cyril", "Dinah"} {
				p := &participant{name: name, status: "No submission"}
				m.people, m.students = append(m.people, p), append(m.students, &truth{participant: p})
			}
			m.handIn(m.students[0])
			m.markZip(m.students[0])
			story := ""
			defer func() {
				if t.Failed() {
					t.Log(story)
				}
			}()
			steps := []func(*truth){m.handIn, m.handIn, m.email, m.markZip, m.markZip, m.markEarlier, m.uploadIt, m.uploadIt, m.teachIt, m.typeIt, m.decideIt}
			for m.step = 1; m.step <= 40 && !t.Failed(); m.step++ {
				n, s := m.IntN(len(steps)), m.students[m.IntN(len(m.students))]
				story += fmt.Sprintln(m.step, strings.Fields("handIn handIn email markZip markZip markEarlier upload upload teach type decide")[n], s.name)
				steps[n](s)
				m.checkMoodle()
			}
			for n := 0; n < 3 && !t.Failed(); n++ {
				m.markZip(nil)
				m.uploadIt(nil)
			}
		})
	}
}

func (m *term) newVersion() version { return version{m.step, []float64{80, 50, 30}[m.IntN(3)]} }

// handIn may repeat an earlier file, to the byte.
func (m *term) handIn(s *truth) {
	s.inMoodle, s.status, m.isFresh = m.newVersion(), "Submitted for grading", false
	m.resubmit(s.participant, s.name+"_lab.py", labs[s.inMoodle.worth])
}

func (m *term) email(s *truth) {
	s.given = m.newVersion()
	folder := filepath.Dir(save(m.t, filepath.Join(m.t.TempDir(), s.name+".py"), fmt.Sprintln("#", m.step)+labs[s.given.worth]))
	m.fetch()
	m.markTwice(folder)
}

func (m *term) fetch(only ...string) {
	m.download(only...)
	m.isFresh = true
	for _, s := range m.students {
		s.unseen = false
	}
}

// markZip marks the whole class, or at times only one student and the first.
func (m *term) markZip(one *truth) {
	var only []string
	if one != nil && m.IntN(4) == 0 {
		only = []string{one.name, m.students[0].name}
	}
	m.fetch(only...)
	for _, s := range m.students {
		if s.files != nil && s.inMoodle.step >= s.given.step && (only == nil || slices.Contains(only, s.name)) {
			s.given = s.inMoodle
		}
	}
	m.markTwice(save(m.t, filepath.Join(m.t.TempDir(), "submissions.zip"), read(m.Submissions)))
}

func (m *term) markEarlier(*truth) {
	if m.IntN(2) == 0 {
		m.fetch()
	}
	m.markTwice(m.earlier[m.IntN(len(m.earlier))])
}

func (m *term) teachIt(s *truth) {
	grade, comment := strconv.Itoa(m.IntN(81)), fmt.Sprintf(`<p><a href="x">%s</a>, i&lt;%d</p><p>Two</p>`, s.name, m.step)
	switch m.IntN(4) {
	case 0:
		grade = s.grade
	case 1:
		comment += s.comment
	case 2:
		grade, comment = strconv.Itoa(1+m.step%29), s.comment // no grade of ours
	}
	m.teach(s.participant, grade, comment)
	s.taught, s.typed, s.unseen, m.isFresh = new(*s.participant), nil, true, false
}

// typeIt types into a new download. Nothing could tell that from a teacher's change that no round has read, so it reads that first.
func (m *term) typeIt(s *truth) {
	if s.unseen {
		m.markZip(nil)
	}
	m.fetch()
	s.typed = &participant{grade: strconv.Itoa(1 + m.step%29), comment: fmt.Sprintf("%s, j>%d", s.name, m.step)}
	m.typeInto(m.Worksheet, s.name, s.typed.grade, s.typed.comment)
	s.taught = nil
	m.markTwice(m.earlier[len(m.earlier)-1])
}

func (m *term) decideIt(s *truth) {
	s.ruling = []string{",,", ",0,", ",77,", ",,-4", s.name + "_lab.py,,"}[m.IntN(5)]
	if s.ruledOn = s.given; s.ruling != ",," {
		s.ruling += fmt.Sprint(",", s.name, " ", m.step)
	}
	var rows []string
	for _, s := range m.students {
		rows = append(rows, s.name+","+s.ruling)
	}
	m.decide(rows...)
	if s.typed != nil {
		s.typed.grade = "" // the decision may replace it
	}
}

func (m *term) uploadIt(*truth) {
	m.upload()
	m.checkMoodle()
	for n, s := range m.students {
		row := m.marksOf(n)
		if m.isFresh && (row["Result"] == "decided" && row["Grade"] != "0" || row["Result"] == "pass" || row["Result"] == "FAIL") && s.grade != row["Grade"] {
			m.t.Errorf("Moodle has %q for %v", s.grade, row)
		}
		if m.step > 40 && s.typed != nil && row["Result"] != string(needsPerson) && !strings.Contains(plainText(s.comment), s.typed.comment) && m.isSettled() {
			m.t.Errorf("Moodle has %q for %s, and never had %q", s.comment, s.name, s.typed.comment)
		}
	}
	m.isFresh = false
}

// isSettled reports that the last round had no row to upload, or only a 0.
func (m *term) isSettled() bool {
	return !slices.ContainsFunc(rowsOf(read(m.Out, sheetFile))[1:], func(row []string) bool { return row[4] != "0" })
}

func (m *term) checkMoodle() {
	for _, s := range m.students {
		if s.taught != nil && (s.grade != s.taught.grade || s.comment != s.taught.comment) {
			m.t.Errorf("a teacher gave %s %q and %q, which are now %q and %q", s.name, s.taught.grade, s.taught.comment, s.grade, s.comment)
		}
	}
}

func (m *term) markTwice(submissions string) {
	o := m.Options
	o.Submissions, m.earlier = submissions, append(m.earlier, submissions)
	decisions := fileSum(filepath.Join(m.Out, decisionsFile))
	summary := markAll(m.t, o)
	contents := contentsOf(m.Out)
	if wantAll(m.t, "a second run", markAll(m.t, o), "changes for 0 students"); contentsOf(m.Out) != contents {
		m.t.Errorf("a second run changed\n%s\nto\n%s", contents, contentsOf(m.Out))
	}
	if decisions != "" && decisions != fileSum(filepath.Join(m.Out, decisionsFile)) {
		m.t.Error("decisions.csv has changed")
	}
	for n, s := range m.students {
		m.checkGrade(s, m.marksOf(n), summary)
		words := m.feedback(fmt.Sprintf("%s_%d", s.name, 11+n)) + s.comment
		for _, other := range m.students {
			if other != s {
				wantNone(m.t, "the feedback for "+s.name, words, other.name)
			}
		}
	}
}

func (m *term) checkGrade(s *truth, row map[string]string, summary string) {
	grade, _ := strconv.ParseFloat(row["Grade"], 64)
	var isRight bool
	isCurrent := s.ruledOn.worth == s.given.worth
	switch standing(row["Result"]) {
	case needsPerson:
		isRight = row["Grade"] == "" && strings.Contains(summary, s.name+" ("+row["Id"]+"): ")
	case leftAlone:
		isRight = s.given.worth == 0
	case kept:
		isRight = s.typed != nil && (s.typed.grade == "" || s.typed.grade == row["Grade"]) || s.taught != nil && (s.unseen || s.taught.grade == row["Grade"]) ||
			s.unseen // an older worksheet cannot show the latest word
	case decided:
		isRight = isCurrent && (strings.HasPrefix(s.ruling, ","+row["Grade"]+",") || strings.HasPrefix(s.ruling, ",,-4") && grade == s.given.worth-4)
	default:
		isPicked := isCurrent && strings.HasPrefix(s.ruling, s.name) && labs[grade] != ""
		isRight = isPicked || grade == s.given.worth && strings.Trim(s.ruling, ",") == ""
	}
	isAPersons := s.typed != nil || s.taught != nil && !s.unseen
	if !isRight || isAPersons && row["Result"] != string(kept) && row["Result"] != string(needsPerson) {
		m.t.Errorf("%s was given %v, and has the ruling %q on %v, and the marks %q", s.name, s.given, s.ruling, s.ruledOn, []string{row["Result"], row["Grade"], row["Note"]})
	}
	if s.typed != nil && !strings.Contains(row["Comment"], s.typed.comment) {
		m.t.Errorf("%q is lost, and %s has %q", s.typed.comment, s.name, row["Comment"])
	}
}
