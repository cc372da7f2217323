// In doubt, ask a person.

package mark

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestStatusesInALanguageThatIsNotKnown(t *testing.T) {
	for _, hasOverrides := range []bool{false, true} {
		with := func(name, status string) *participant {
			p := handsIn(name, labRight)
			p.status = status
			return p
		}
		const usual = "Opdracht ingestuurd om te beoordelen"
		m := newSite(t, with("Ada", usual), with("Bo", usual+" - 2 dagen 3 uur te laat"), with("Cy", "Kladwerk (nog niet ingestuurd)"),
			with("Di", usual), with("Ed", usual+" - te laat"), &participant{name: "Flo", status: "Geen inzending"}, with("Gus", usual))
		m.isDutch, m.hasOverrides, m.people[3].locked = true, hasOverrides, true
		m.decide("late,,,-30")
		wantAll(t, "the summary", m.round(), "status=Toestand", `2 dagen 3 uur te laat", which is unlike the class's`, `can be changed is "Nee"`)
		m.wantGrades("80 -? -? -? -? -? 80")

		m.decide("Bo,,,-30", "Cy,,0")
		m.people[3].locked = false
		m.resubmit(m.people[6], "lab.py", labOneLight)
		for range 2 { // most rows now end with the word for "Graded"
			m.round()
			m.wantGrades("80 50 0 80 -? -? 30")
		}

		save(t, m.Worksheet, strings.NewReplacer("E-mailadres", "Afdeling", "@example.org", " Informatica").Replace(read(m.Worksheet)))
		wantAll(t, "two columns that may be the status", m.refusal(), "name it with --columns status=HEADER")
		must(0, m.SetColumns("status=Toestand"))
		m.mark()
		m.Columns = nil
		wantAll(t, "the next round", m.mark(), "--columns status=Toestand")
	}
}

func TestStatusesThatDoNotFit(t *testing.T) {
	t.Parallel()
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labRight), handsIn("Cy", labRight), handsIn("Di", labRight), handsIn("Ed", labRight))
	m.people[1].status, m.people[2].status = "Reopened", "No submission"
	m.people[3].status += " - Submission changes not allowed - Extension granted until: Friday, 6 March 2026, 5:00 PM"
	wantAll(t, "the summary", m.round(), `Cy (13): The worksheet says "No submission", though a zip had their files.`)
	m.wantGrades("80 -? -? 80 80")
}

func TestRulingsTogether(t *testing.T) {
	t.Parallel()
	late := handsIn("Cy", labOneLight)
	late.status += " - 1 hour late"
	m := newSite(t, handsIn("Ada", labRight), handsIn("Bo", labOneLight), late, &participant{name: "Di", status: "No submission"})
	m.round()
	mistake := asID(marksIn(m.Out)[0]["Mistakes"])
	for rows, want := range map[string]string{
		"M,,,10":                          "80 40 -? -?",
		"M,,,10|late,,,-2.5":              "80 40 37.5 -?",
		"M,,,10|LATE,,0":                  "80 40 0 -?",
		"late,,,-10|Cy,,,2":               "80 30 22 -?",
		"late,,,-10|Cy,,,0|M,,,1":         "80 31 21 -?",
		"M,,,10|late,,0|cy,,7|Bo,,,,Nice": "80 40 7 -?",
		"late,,0|Cy,,,2":                  "80 30 -? -?",
		"late,,0|M,,5":                    "80 5 -? -?",
		"Ada,v2.py":                       "-? 30 -? -?",
		"Ada,,,5|Participant 12,,,-50":    "80 0 -? -?",
		"??? (12),,7|'Ada (11),,'6":       "6 7 -? -?",
		"Di,,0|draft,,0":                  "80 30 -? 0",
	} {
		for _, p := range m.people {
			m.teach(p, "", "")
		}
		m.decide(strings.Split(strings.Replace(rows, "M,", mistake+",", 1), "|")...)
		m.round()
		m.wantGrades(want)
	}
}

func TestADecisionThatIsUnclearIsRefused(t *testing.T) {
	t.Parallel()
	late := handsIn("Al Li", labRight)
	late.status = "Draft (not submitted) - 1 day late"
	m := newSite(t, handsIn("Ada", labRight), handsIn("Al Li", labRight), late)
	m.round()
	path := filepath.Join(m.Out, decisionsFile)
	for rows, want := range map[string]string{
		"Nobody|Adda,,70":       `line 3: "Adda" is no student's id or name`,
		",,70":                  `line 2: "" is no student's`,
		"al li,,70":             `line 2: "al li" may be Al Li (1`,
		"Ada (12),,70":          `line 2: "Ada (12)" is no student's`,
		"Ada,,81":               "line 2: the grade 81 is not from 0 to 80",
		"Ada,,-1":               "line 2: the grade -1 is not from 0 to 80",
		"Ada,,,-81":             "line 2: the adjustment -81 is more than",
		"Ada,,,10%":             `line 2: under adjust, "10%" is not a number`,
		"Ada,,7.500":            "may have thousands or decimals",
		"Ada,,7,5":              "line 2: it has both a grade and an adjustment",
		"Ada,,,,Good, but late": "line 2: it has 6 cells",
		"Ada,,70|11,,,,Good":    "line 3: line 2 is also about Ada (11)",
		"late,lab.py":           "line 2: a file can be chosen only for one student or group",
	} {
		m.decide(strings.Split(rows, "|")...)
		wantAll(t, rows, m.refusal(), path+": ", want)
	}
	for text, want := range map[string]string{
		"student,grade,adjustment\nAda,,-5":                       `the column "adjustment" has "-5" in it`,
		"student,garde,comment\nAda,70,":                          `the column "garde" has "70"`,
		"student,grade,Mark\nAda,,70":                             `the column "Mark" has "70"`,
		"student,grade,\nAda,,70":                                 `the column "" has "70"`,
		"student,grade,Grades\nAda,,70":                           `columns 2 and 3 are both called`,
		`"student,file,grade,adjust,comment"` + "\n\"Ada,,70,,\"": "all in column A",
		"\"student,file,grade,adjust,comment\";\nAda,,,,;70":      "all in column A",
		"student,grade,adjustment,notes,Marker\nAda,70,,Lab 3,Jo": "<nil>",
	} {
		save(t, path, text)
		wantAll(t, text, m.refusal(), want)
	}
	m.decide()
	for _, name := range []string{"decisions.xlsx", "decisions.numbers", "Decisions (1).csv", "decisions.csv.ods"} {
		other := save(t, filepath.Join(m.Out, name), "PK")
		must(0, os.Chtimes(other, time.Now(), time.Now().Add(time.Minute)))
		wantAll(t, name, m.refusal(), name+" is newer, and only decisions.csv is read")
		must(0, os.Chtimes(other, time.Now(), time.Now().Add(-time.Minute)))
		m.mark()
	}
}

func TestGroupsGetTheirOwnGrades(t *testing.T) {
	t.Parallel()
	member := func(name, group, program string) *participant {
		p := handsIn(name, program)
		p.group = group
		return p
	}
	m := newSite(t, member("Ada", "Équipe A", labRight), member("Bo", "Équipe B", labOneLight), member("Cy", "Équipe A", labRight),
		member("Di", "Équipe B", labOneLight), member("Ed", "Default group", labNeverWon), member("Flo", "Équipe C", "x = 1\n"+labRight))
	m.groupIDs = map[string]string{"Équipe A": "13", "Équipe B": "7", "Équipe C": "12"} // the ids of Cy and of Bo
	m.download()
	english := read(m.Worksheet)
	save(t, m.Worksheet, strings.Replace(english, "Group", "Squad", 1))
	wantAll(t, "without the column", m.refusal(), "the id 13 is Équipe A in the submissions and Cy in the worksheet", "--columns group=HEADER")
	save(t, m.Worksheet, strings.Replace(english, "Default group", "Equipe-A", 1))
	wantAll(t, "names that are too alike", m.refusal(), "cannot be told from another")
	o := m.Options
	o.Worksheet = ""
	wantAll(t, "with no worksheet", markAll(t, o), "4 students: 4 graded")

	wantAll(t, "the summary", m.round(), "6 students: 6 graded", "no group's folder with an id: Ed (15).", "Their reports are in index.html: Équipe C.")
	m.wantGrades("80 30 80 30 50 80")
	wantAll(t, "a group's feedback", m.feedback("Équipe A_13"), "Feedback for Équipe A Grade: 80 of 80")
	wantNone(t, "the page", read(m.Out, "index.html"), "Same files")

	m.decide("Équipe B,,,10", "Di,,,-3", "Cy,,20,,Did little")
	m.round()
	m.wantGrades("80 40 20 37 50 80")
	wantNone(t, "feedback that every member gets", m.feedback("Équipe A_13"), "Grade:", "Did little")
	if files := unzipped(filepath.Join(m.Out, "feedback.zip")); len(files) != 3 || files["Ed/feedback.txt"] == "" {
		t.Errorf("feedback.zip holds %q", files)
	}
	m.isDutch = true
	wantAll(t, "in Dutch", m.round(), "group=Groep, name=Volledige naam, status=Toestand", "changes for 0 students")
}

func TestAFileThatImportsAClassmatesIsMarkedAlone(t *testing.T) {
	t.Parallel()
	m := newSite(t, &participant{name: "Ada"}, &participant{name: "Bo"}, &participant{name: "Cy"}, &participant{name: "Di"}, &participant{name: "Ed"}, &participant{name: "Flo"})
	m.byEmail("ada.py", labRight, "bo.py", "from graphics import *\nfrom ada import *\n", "cy.py", labToggles, "di.py", "from cy import *\n",
		"ed.py", "from sums import total\n"+labToggles+"def check_for_winner(board):\n    return total(board) == 0\n", "sums.py", "def total(b):\n    return sum(map(sum, b))\n")
	m.wantGrades("80 -? 50 -? 80 -")
}
