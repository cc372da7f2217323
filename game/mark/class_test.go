// An untidy class, through the whole round trip. Its programs are model-written.

package mark

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"turtlelife/game/starters"
)

type pupil struct {
	name   string   // in the worksheet
	files  []string // names and texts; % stands for the start of Moodle's name, up to the id
	grade  string   // out of 20
	marked string
	says   string // somewhere in their row of marks.csv
}

const (
	markup  = `<img src=x onerror=alert(1)>`
	formula = `=HYPERLINK("x","y")`
	own     = "%_assignsubmission_file/"
)

// untidyClass lists students whose ids count from 101. One of them aims at the file precious.
func untidyClass(precious string) []pupil {
	noWrap := edited("if boundaryCondition == 2:", "if boundaryCondition == 3:")
	notebook := string(must(json.Marshal(map[string]any{"nbformat": 4, "cells": []map[string]any{
		{"cell_type": "markdown", "source": "# Life"}, {"cell_type": "code", "execution_count": nil, "source": "%gui tk\n" + right}}})))
	withHelper := edited("import math", "import math, os\nfrom helpers import rule", "1 if n == 3 or (n == 2 and cell.state == 1) else 0", "rule(cell.state, n)",
		"        updateCells()", "        os.system('cls')\n        updateCells()")
	blank := string(starters.Python())
	return []pupil{
		{"Ada Lovelace", []string{own + "ada_lovelace.py", right}, "20", "ada_lovelace.py", "group 1"},
		{"Old Moodle", []string{"%_assignsubmission_file_/life.py", noWrap}, "18", "life.py", "boundaries-swapped"},
		{"No Folders", []string{"%_assignsubmission_file_my_life.py", right}, "20", "my_life.py", ""},
		{"Two Versions", []string{own + "v1.py", noWrap, own + "v2.py", right}, "", "", "unclear which program to mark: v1.py (FAIL) or v2.py (pass)"},
		{"Two Copies", []string{own + "life.py", right, own + "life2.py", right}, "20", "life.py", "life2.py: it is the same program as life.py"},
		{"Starter Beside", []string{own + "a_starter.py", blank, own + "mine.py", right}, "20", "mine.py", "a_starter.py: nothing of the exercise is written"},
		{"Starter Only", []string{own + "life.py", blank}, "", "life.py", "the starter with nothing written"},
		{"Starter Too", []string{own + "life.py", blank}, "", "life.py", "the starter with nothing written"},
		{"Has Helper", []string{own + "main.py", withHelper, own + "helpers.py", "def rule(s, n):\n    return int(n == 3 or s + n == 3)\n",
			own + "hello.py", "print('hello')"}, "20", "main.py, helpers.py", "hello.py: it is for neither exercise"},
		{"Mac Zip", []string{own + "work.zip", zipped("work/life.py", right, "__MACOSX/work/._life.py", "\x00\x05", "work/.DS_Store", "\x00")},
			"20", "work.zip/work/life.py", ""},
		{"Notepad User", []string{own + "life.py.txt", "\ufeff" + strings.ReplaceAll(right, "\n", "\r\n")}, "20", "life.py.txt", ""},
		{"Capital Letters", []string{own + "LIFE.PY", right}, "20", "LIFE.PY", ""},
		{"No Extension", []string{own + "life", right, own + "report.pdf", "%PDF-1.4"}, "20", "life", "report.pdf: it is a PDF"},
		{"Note Book", []string{own + "life.ipynb", notebook}, "20", "life.ipynb", ""},
		{"Pdf Alone", []string{own + "life.pdf", "%PDF-1.4"}, "", "", "There is no program to run (life.pdf: it is a PDF"},
		{"Word Alone", []string{own + "life.docx", zipped("word/document.xml", "<w/>")}, "", "", "Word document"},
		{"Typed In", []string{"%_assignsubmission_onlinetext/onlinetext.html", "<p>my dog &amp; I</p><script>alert(1)</script>"}, "", "", "typed-in text"},
		{"Typed Too", []string{"%_assignsubmission_onlinetext_onlinetext.html", "<p>see file</p>", own + "a.py", right}, "20", "a.py", "typed-in text"},
		{"Zoë O'Brien", []string{"Zoe\u0308 O'Brien_119_assignsubmission_file/zoe\u0308.py", right}, "20", "zoë.py", ""},
		{"René Müller", []string{"Ren\x82 M\x81ller_120_assignsubmission_file/ren\x82.py", right}, "20", "rené.py", ""},
		{"王小明", []string{own + "生命.py", right}, "20", "生命.py", ""},
		{"Participant", []string{own + "life.py", right}, "20", "life.py", ""},
		{"Syntax Error", []string{own + "life.py", "import turtle\ndef f(:\n"}, "", "life.py", "The program does not run. SyntaxError on line 2"},
		{"Tidies Up", []string{own + "life.py", fmt.Sprintf("import os, turtle\nos.remove(%q)\n", precious)}, "", "life.py", "because it deletes"},
		{"Bad Zip", []string{own + "life.zip", "PK\x03\x04 and no more"}, "", "", "life.zip: it is not a zip"},
		{"Rar Beside", []string{own + "final.rar", "Rar!", own + "old.py", noWrap}, "", "", "or final.rar, which was not run"},
		{"Empty Folder", []string{own, ""}, "", "", "The submission is empty"},
		{formula, []string{own + "@" + markup + ".py", "import turtle  # </pre>" + markup + "\nraise Exception('\\x1b[2J" + markup + "')"},
			"", "'@" + markup + ".py", "Exception on line 2"},
		{"Handed In Nothing", nil, "", "", "No submission was found"},
		{"Graded Already", []string{own + "life.py", right}, "7.5", "life.py", "grade is kept"},
		{"Dropped Out", []string{own + "life.py", right}, "20", "life.py", ""}, // the only one who is not in the worksheet
	}
}

// download writes the class as Moodle would, and returns the options to mark it.
func download(t testing.TB, class []pupil) Options {
	var files []string
	rows := [][]string{strings.Split("Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"+
		"Last modified (submission),Last modified (grade),Feedback comments", ",")}
	for n, p := range class {
		id := strconv.Itoa(101 + n)
		for n := 0; n < len(p.files); n += 2 {
			files = append(files, strings.Replace(p.files[n], "%", p.name+"_"+id, 1), p.files[n+1])
		}
		row := []string{"Participant " + id, p.name, id + "@example.org", "Submitted", "", "20.00", "Yes", "Monday, 2 March 2026, 9:05 AM", "-", ""}
		if p.files == nil {
			row[3] = "No submission"
		}
		if p.name == "Graded Already" {
			row[4], row[9] = "7.5", `Late, "again"`
		}
		if p.name != "Dropped Out" {
			rows = append(rows, row)
		}
	}
	var sheet strings.Builder
	must(0, csv.NewWriter(&sheet).WriteAll(rows))
	folder := t.TempDir()
	return Options{
		Submissions: save(t, filepath.Join(folder, "submissions.zip"), zipped(files...)),
		Worksheet:   save(t, filepath.Join(folder, "grades.csv"), sheet.String()),
		Out:         filepath.Join(folder, "marked"),
	}
}

func TestAnUntidyClass(t *testing.T) {
	precious := save(t, filepath.Join(t.TempDir(), "thesis.txt"), "years of work")
	class := untidyClass(precious)
	o, runs := download(t, class), 0
	o.Progress = func(_, total int) { runs = total }
	summary := markAll(t, o)

	wantAll(t, "the summary", summary, "31 students: 17 graded, 13 for a person, 1 with a grade already.",
		"so it cannot take their grades: Dropped Out (131).", "Handed In Nothing (129): No submission was found.",
		"Graded Already (130) has 7.5, where the checker gives 20.")
	if !strings.HasPrefix(summary, "Needs a person") || strings.Contains(summary, "\x1b") {
		t.Errorf("the summary is %q", summary)
	}
	if runs != 25 { // a verdict may depend on a file's name, and on the files beside it
		t.Errorf("%d programs were run, and 25 are different", runs)
	}
	if read(precious) != "years of work" {
		t.Error("a program changed the marker's file")
	}
	t.Run("marks.csv", func(t *testing.T) { testMarks(t, class, o) })
	t.Run("worksheet.csv", func(t *testing.T) { testWorksheet(t, class, o) })
	t.Run("feedback.zip", func(t *testing.T) { testFeedback(t, class, o) })
	t.Run("index.html", func(t *testing.T) {
		page := read(o.Out, "index.html")
		wantAll(t, "the page", page, "(O is alive", "<mark>def f(:</mark>", "my dog &amp; I", "&lt;img src=x", "boundaries-swapped")
		if strings.Contains(page, "<img") || strings.Contains(page, "<script") || strings.Contains(page, "\x1b") {
			t.Error("a student's text is in the page as markup")
		}
	})
}

func testMarks(t *testing.T, class []pupil, o Options) {
	marks, seen := marksIn(o.Out), map[string]bool{}
	for n, row := range marks {
		p := class[must(strconv.Atoi(row["Id"]))-101]
		seen[row["Id"]] = true
		if row["Name"] != strings.Replace(p.name, "=", "'=", 1) || row["Grade"] != p.grade || row["Marked"] != p.marked ||
			!strings.Contains(fmt.Sprint(row), p.says) {
			t.Errorf("%s: want the grade %q for %q, and %q; got %q", p.name, p.grade, p.marked, p.says, row)
		}
		if waiting := row["Result"] == "needs a person"; waiting != (p.grade == "") || waiting && n > 0 && marks[n-1]["Grade"] != "" {
			t.Errorf("%s is in row %d with the result %q", p.name, n, row["Result"])
		}
		if strings.HasPrefix(p.name, "Starter") && p.grade == "" && row["Same files"] != "" {
			t.Errorf("%s: an untouched starter is noted as the same as another", p.name)
		}
	}
	if len(marks) != len(class) || len(seen) != len(class) {
		t.Errorf("%d rows and %d ids for %d students", len(marks), len(seen), len(class))
	}
}

func testWorksheet(t *testing.T, class []pupil, o Options) {
	const grade, comment = 4, 9
	before, after := rowsOf(read(o.Worksheet)), rowsOf(read(o.Out, "worksheet.csv"))
	if len(after) != len(before) {
		t.Fatalf("%d rows became %d", len(before), len(after))
	}
	for n, row := range after {
		want := before[n]
		if want[grade] == "" {
			want[grade], want[comment] = class[n-1].grade, row[comment]
			if text := strings.NewReplacer("<p>", "", "</p>", "").Replace(row[comment]); text == "" || strings.ContainsAny(text, "<>\x1b") || len(text) > 500 {
				t.Errorf("%s has the comment %q", want[1], row[comment])
			}
		}
		if !slices.Equal(row, want) {
			t.Errorf("got  %q\nwant %q", row, want)
		}
	}
}

func testFeedback(t *testing.T, class []pupil, o Options) {
	files := unzipped(filepath.Join(o.Out, "feedback.zip"))
	if len(files) != len(class)-1 {
		t.Errorf("%d reports for %d submissions", len(files), len(class)-1)
	}
	for name, report := range files {
		parts := strings.SplitN(name, "_", 5) // as Moodle reads it
		if len(parts) != 5 || parts[2]+parts[3]+parts[4] != "assignsubmissionfile/feedback.txt" {
			t.Fatalf("Moodle would not take %q", name)
		}
		p := class[must(strconv.Atoi(parts[1]))-101]
		wantAll(t, name, report, "Feedback for "+p.name, strings.TrimPrefix(p.marked, "'"))
		if p.name != formula && parts[0] != p.name || p.name != "Ada Lovelace" && strings.Contains(strings.ToLower(report), "lovelace") {
			t.Errorf("%s is not only %s's:\n%s", name, p.name, report)
		}
	}
	wantAll(t, "a wrong program's report", files["Old Moodle_102_assignsubmission_file_/feedback.txt"], "Grade: 18 of 20", "it should be", "Hint")
}
