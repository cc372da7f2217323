package mark

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/check"
)

// noPrograms is a class that needs no Python, so it is marked at once.
func noPrograms(t *testing.T) Options {
	pdf := []string{own + "a.pdf", "%PDF-"}
	return download(t, []pupil{{name: "Ada", files: pdf}, {name: "Bo", files: pdf}})
}

func namesIn(folder string) (names string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names += entry.Name() + " "
	}
	return names
}

func TestNothingInOutIsLost(t *testing.T) {
	o := noPrograms(t)
	markAll(t, o)
	save(t, filepath.Join(o.Out, "marks.csv"), "edited")
	save(t, filepath.Join(o.Out, "notes.txt"), "mine")
	save(t, filepath.Join(o.Out, ".writing-123", "index.html"), "from a run that was killed")
	o.Worksheet = filepath.Join(o.Out, "worksheet.csv")
	wantAll(t, "the summary", markAll(t, o), "Moved the earlier results to "+filepath.Join(o.Out, "earlier-1"))
	o.Worksheet = ""
	markAll(t, o)
	if got := namesIn(o.Out); got != ".files .rounds.json decisions.csv earlier-1 earlier-2 feedback.zip index.html marks.csv notes.txt " || read(o.Out, "earlier-1", "marks.csv") != "edited" {
		t.Errorf("the folder holds %s", got)
	}
}

func TestAFailedMoveIsTakenBack(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "a", "")
	if err := moveAll([][2]string{{"a", "b"}, {"missing", "c"}}); err == nil || namesIn(".") != "a " {
		t.Errorf("got %v, and the folder holds %s", err, namesIn("."))
	}
}

func TestAnInterruptedRunWritesNothing(t *testing.T) {
	o := download(t, []pupil{{name: "Ada", files: []string{own + "a.py", "import turtle"}}})
	top := o.Out
	o.Out = filepath.Join(top, "deeper")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Progress = func(int, int) { cancel() }
	if err := Run(ctx, o, io.Discard); !errors.Is(err, context.Canceled) || !isMissing(top) {
		t.Errorf("got %v, and the folder holds %s", err, namesIn(top))
	}
}

func TestRefusals(t *testing.T) {
	for want, change := range map[string]func(*Options){
		"no id is in both": func(o *Options) {
			save(t, o.Worksheet, strings.ReplaceAll(read(o.Worksheet), "Participant 1", "Participant 9"))
		},
		"no row has an id":          func(o *Options) { save(t, o.Worksheet, strings.SplitAfter(read(o.Worksheet), "\n")[0]) },
		"is 20, and --max says 100": func(o *Options) { o.Maximum = 100 },
		"it is not a zip":           func(o *Options) { o.Submissions = o.Worksheet },
		"save it as CSV":            func(o *Options) { o.Worksheet = o.Submissions },
		"it is a file":              func(o *Options) { o.Out = o.Worksheet },
		"another folder":            func(o *Options) { o.Submissions = t.TempDir(); o.Out = o.Submissions },
		"no submissions":            func(o *Options) { o.Submissions = t.TempDir() },
	} {
		o := noPrograms(t)
		out := o.Out
		change(&o)
		if err := Run(t.Context(), o, io.Discard); err == nil || !strings.Contains(err.Error(), want) || !isMissing(out) {
			t.Errorf("got %v, want %q and no folder", err, want)
		}
	}
}

func TestAPlainFolderIsPairedByName(t *testing.T) {
	o := download(t, []pupil{{name: "Zoë O'Brien"}, {name: "Al Li"}, {name: "Al Li"}})
	o.Submissions = filepath.Dir(o.Worksheet)
	o.Out = filepath.Join(o.Submissions, "marked")
	must(0, os.Remove(filepath.Join(o.Submissions, "submissions.zip")))
	save(t, filepath.Join(o.Submissions, "zoe_obrien.pdf"), "%PDF-")
	save(t, filepath.Join(o.Submissions, "al_li.pdf"), "%PDF-")
	wantAll(t, "the summary", markAll(t, o), "4 students", "have no id: Zoë O'Brien (101).", "al_li: No one student in the worksheet has this name.")
	if files := unzipped(filepath.Join(o.Out, "feedback.zip")); files["Zoë O'Brien_101_assignsubmission_file_/feedback.txt"] == "" {
		t.Errorf("got %q", files)
	}
}

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t+1": "' +1", "-a.py": "'-a.py", "@a": "'@a", "007": "'007", "1/2": "'1/2", "1e5": "'1e5", "True": "'True",
		"a\n=1": "a\ufffd=1", "Ada": "Ada", "E": "E", "1.py": "1.py", "": "",
	} {
		if got := asText(text); got != want {
			t.Errorf("asText(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAFaultInTheCheckerGoesToAPerson(t *testing.T) {
	a := attempt{path: "mark.go"}
	a.check(t.Context(), nil)
	if _, doubt := (Settings{}).score(a.result, 10); !strings.HasPrefix(doubt, "The checker itself failed") {
		t.Errorf("got %q", doubt)
	}
}

func TestALineInANotebookIsGivenByItsCell(t *testing.T) {
	o := download(t, []pupil{{name: "Ada", files: []string{own + "life.ipynb",
		`{"cells": [{"cell_type": "code", "source": "import turtle\nx = 1"}, {"cell_type": "code", "source": "print(y)"}]}`}}})
	markAll(t, o)
	const want = "In the notebook, that is line 1 of code cell 2."
	wantAll(t, "the page", read(o.Out, "index.html"), want, "<mark>print(y)</mark>")
	wantAll(t, "the feedback", unzipped(filepath.Join(o.Out, "feedback.zip"))["Ada_101_assignsubmission_file_/feedback.txt"], want)
}

func TestTheLineToChangeIsMarkedInItsOwnFile(t *testing.T) {
	a := &attempt{found: found{Sources: []source{{"main.py", "cause\n"}, {"rules.py", "other\ncrash\n"}}}}
	a.result.Program = &check.Part{Line: 1, CrashLine: 2, CrashFile: "rules.py"}
	listings := (&student{attempts: []*attempt{a}}).listings()
	wantAll(t, "main.py", string(listings[0].Lines), "<mark>cause</mark>")
	wantNone(t, "rules.py", string(listings[1].Lines), "<mark>")
}
