// A model of Moodle's side of the round trip, from its source. It has not been compared with a running Moodle.

package mark

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"html"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

// These programs are the lab's two functions, which are quick to check. Out of 80, they earn 80, 30 and 50.
const (
	labToggles = `def update_board(board, row, column):
    for r, c in (row, column), (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < 5 and 0 <= c < 5:
            board[r][c] = 1 - board[r][c]
`
	labWins     = "def check_for_winner(board):\n    return sum(map(sum, board)) == 0\n"
	labRight    = labToggles + labWins
	labOneLight = "def update_board(board, row, column):\n    board[row][column] = 1 - board[row][column]\n" + labWins
	labNeverWon = labToggles + "def check_for_winner(board):\n    pass\n"
)

type participant struct {
	name, status, group string
	files               []string // names and texts
	grade, comment      string   // the comment is HTML
	locked              bool
	submitted, graded   time.Time
}

// A site holds an assignment. The ids of its participants count from 11.
type site struct {
	t        *testing.T
	people   []*participant
	groupIDs map[string]string // if they hand in as groups
	maximum  float64
	decimals int

	isDutch, hasOverrides, ignoresZero bool

	now time.Time // each thing that happens takes ten minutes
	Options
}

// python is found once, since a search in every round would be most of these tests' time.
var python = sync.OnceValue(func() string {
	return strings.TrimSpace(string(must(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output())))
})

func newSite(t *testing.T, people ...*participant) *site {
	turtletest.Need(t, "python3")
	folder := t.TempDir()
	return &site{t: t, people: people, maximum: 80, decimals: 2, now: time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC), Options: Options{
		Submissions: filepath.Join(folder, "submissions.zip"), Worksheet: filepath.Join(folder, "grades.csv"), Out: filepath.Join(folder, "marked"),
		Settings: Settings{Python: python()},
	}}
}

func handsIn(name, program string) *participant {
	return &participant{name: name, status: "Submitted for grading", files: []string{"lab.py", program}}
}

func (m *site) tick() time.Time {
	m.now = m.now.Add(10 * time.Minute)
	return m.now
}

func (m *site) resubmit(p *participant, files ...string) { p.files, p.submitted = files, m.tick() }

// teach is a teacher's change in Moodle itself.
func (m *site) teach(p *participant, grade, comment string) {
	p.grade, p.comment, p.graded = grade, comment, m.tick()
}

const dateLayout = "Monday, 2 January 2006, 3:04 PM"

func (m *site) say(english, dutch string) string {
	return map[bool]string{false: english, true: dutch}[m.isDutch]
}

func (m *site) date(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.Format(m.say(dateLayout, "maandag, 2 maart 2006, 15:04"))
}

func (m *site) header() []string {
	return strings.Split(m.say("Identifier,Full name,Email address,Status,From,Due date,Cut-off date,Group,Grade,Maximum Grade,Grade can be changed,"+
		"Last modified (submission),Last modified (grade),Feedback comments",
		"Sleutel,Volledige naam,E-mailadres,Toestand,Vanaf,Uiterste datum,Afsluitdatum,Groep,Cijfer,Maximum cijfer,Wijzigbaar,"+
			"Laatst gewijzigd (inzending),Laatst gewijzigd (cijfer),Opmerkingen"), ",")
}

func plainText(comment string) string {
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(strings.NewReplacer("</p>", "   ", "\n", "   ").Replace(comment), ""))
}

// download writes both files. The zip has everyone, or only those who are named.
func (m *site) download(only ...string) {
	var files []string
	rows, done := [][]string{m.header()}, map[string]bool{}
	for n, p := range m.people {
		folder := fmt.Sprintf("%s_%d", p.name, 11+n)
		if m.groupIDs != nil {
			folder = strings.TrimSuffix(p.group+"_"+m.groupIDs[p.group], "_")
		}
		for n := 0; n < len(p.files) && !done[folder] && (only == nil || slices.Contains(only, p.name)); n += 2 {
			files = append(files, folder+"_assignsubmission_file/"+p.files[n], p.files[n+1])
		}
		if done[folder] = p.files != nil; p.files != nil && p.submitted.IsZero() {
			p.submitted = m.now.Add(-time.Hour)
		}
		status, grade, scale := p.status, "", math.Pow10(m.decimals)
		if p.grade != "" {
			status += m.say(" - Graded", " - Beoordeeld")
			grade = fmt.Sprintf("%.*f", m.decimals, math.Round(must(strconv.ParseFloat(p.grade, 64))*scale)/scale)
		}
		rows = append(rows, []string{
			fmt.Sprint(m.say("Participant ", "Deelnemer "), 11+n), p.name, fmt.Sprint(n, "@example.org"), status + " - ", m.date(m.now), m.date(m.now), "-", p.group,
			grade, fmt.Sprintf("%.*f", m.decimals, m.maximum), map[bool]string{false: m.say("Yes", "Ja"), true: m.say("No", "Nee")}[p.locked],
			m.date(p.submitted), m.date(p.graded), plainText(p.comment),
		})
	}
	for n := range rows {
		if m.groupIDs == nil {
			rows[n] = slices.Delete(rows[n], 7, 8)
		}
		if !m.hasOverrides {
			rows[n] = slices.Delete(rows[n], 4, 7)
		}
	}
	must(0, os.Chtimes(save(m.t, m.Submissions, zipped(files...)), m.now, m.now))
	m.saveRows(m.Worksheet, rows)
}

func (m *site) saveRows(path string, rows [][]string) {
	var text strings.Builder
	must(0, csv.NewWriter(&text).WriteAll(rows))
	must(0, os.Chtimes(save(m.t, path, text.String()), m.now, m.now))
}

// typeInto fills in a row of a worksheet. A dash leaves a cell as it is.
func (m *site) typeInto(path, name, grade, comment string) {
	rows := rowsOf(read(path))
	row := rows[slices.IndexFunc(rows, func(row []string) bool { return row[1] == name })]
	for at, text := range map[int]string{len(row) - 6: grade, len(row) - 1: comment} {
		if text != "-" {
			row[at] = text
		}
	}
	m.saveRows(path, rows)
}

// upload does not "allow updating records that have been modified more recently". It skips an empty grade, and takes any comment.
func (m *site) upload() {
	rows, now := rowsOf(read(m.Out, sheetFile)), m.tick()
	column := func(n int) int { return slices.Index(rows[0], m.header()[n]) }
	for _, row := range rows[1:] {
		p := m.people[must(strconv.Atoi(row[column(0)][len(m.say("Participant ", "Deelnemer ")):]))-11]
		english, _ := time.Parse(dateLayout, row[column(12)])
		standard, _ := time.Parse(time.RFC3339, row[column(12)])
		if p.graded.After(cmp.Or(english, standard).Add(time.Minute)) {
			continue
		}
		if grade := row[column(8)]; grade != "" && !p.locked && (grade != "0" || !m.ignoresZero) && grade != p.grade {
			p.grade, p.graded = number(must(strconv.ParseFloat(grade, 64))), now
		}
		if comment := row[column(13)]; comment != p.comment {
			p.comment, p.graded = comment, now
		}
	}
}

func (m *site) mark() string {
	m.t.Helper()
	return markAll(m.t, m.Options)
}

// round downloads, marks and uploads, and returns the summary.
func (m *site) round(only ...string) string {
	m.t.Helper()
	m.download(only...)
	summary := m.mark()
	m.upload()
	return summary
}

// byEmail marks a folder of these files, with a fresh worksheet, and uploads.
func (m *site) byEmail(files ...string) string {
	m.t.Helper()
	m.download()
	o := m.Options
	o.Submissions = m.t.TempDir()
	for n := 0; n < len(files); n += 2 {
		save(m.t, filepath.Join(o.Submissions, files[n]), files[n+1])
	}
	summary := markAll(m.t, o)
	m.upload()
	return summary
}

func (m *site) decide(rows ...string) {
	save(m.t, filepath.Join(m.Out, decisionsFile), "student,file,grade,adjust,comment\n"+strings.Join(rows, "\n"))
}

func (m *site) refusal() string {
	before := contentsOf(m.Out)
	err := Run(m.t.Context(), m.Options, io.Discard)
	if err != nil && contentsOf(m.Out) != before {
		m.t.Errorf("after a refusal the folder holds %s", namesIn(m.Out))
	}
	return fmt.Sprint(err)
}

// wantGrades takes those that Moodle holds, with a dash for none, and ? after each that marks.csv leaves to a person.
func (m *site) wantGrades(want string) {
	m.t.Helper()
	var got []string
	for n, p := range m.people {
		got = append(got, cmp.Or(p.grade, "-")+map[bool]string{true: "?"}[m.marksOf(n)["Result"] == string(needsPerson)])
	}
	if strings.Join(got, " ") != want {
		m.t.Errorf("Moodle has the grades %s, want %s\n%s", got, want, read(m.Out, "marks.csv"))
	}
}

func (m *site) marksOf(n int) map[string]string {
	for _, row := range marksIn(m.Out) {
		if row["Id"] == strconv.Itoa(11+n) {
			return row
		}
	}
	return nil
}

// wantRows takes the names in worksheet.csv.
func (m *site) wantRows(want ...string) {
	m.t.Helper()
	var got []string
	for _, row := range rowsOf(read(m.Out, sheetFile))[1:] {
		got = append(got, row[1])
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		m.t.Errorf("worksheet.csv has rows for %q, want %q", got, want)
	}
}

// feedback returns a report on one line.
func (m *site) feedback(folder string) string {
	return oneLine(unzipped(filepath.Join(m.Out, "feedback.zip"))[folder+"_assignsubmission_file_/feedback.txt"])
}
