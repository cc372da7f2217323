package check

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	source := "# 生命游戏, игра «Жизнь», لعبة الحياة 🐢\n" + "def f():\n    pass\n1 / 0\n"
	for name, text := range map[string]string{
		"BOM and CRLF":         "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"),
		"CR, tabs, no newline": strings.NewReplacer("\n", "\r", "    ", "\t").Replace(strings.TrimSpace(source)),
		"Windows-1252":         "# -*- coding: cp1252 -*-\n# \x93caf\xe9\x94 \x85\n\n1 / 0",
	} {
		r := testChecker(t).file(t.Context(), save(t, text))
		if r.Program == nil || r.Program.Error != "ZeroDivisionError" || r.Program.Line != 4 {
			t.Errorf("%s: got %s", name, report(r))
		}
	}
}

func TestAFileHasATimeLimit(t *testing.T) {
	t.Parallel()
	c := testChecker(t)
	c.perFile = 100 * time.Millisecond
	r := c.file(t.Context(), save(t, "while True: pass"))
	if r.Status != Unknown || !strings.Contains(r.Program.Reason, "its limit of 0.1 seconds for one file") {
		t.Errorf("got %s", report(r))
	}
}

func TestANotebooksErrorNamesItsCell(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "life.ipynb")
	notebook := `{"nbformat": 4, "metadata": {}, "cells": [
		{"cell_type": "code", "execution_count": null, "source": ["import turtle\n"]},
		{"cell_type": "code", "execution_count": null, "source": ["wn = turtle.Screen()\n", "wn.tracr(0)"]}]}`
	if err := os.WriteFile(path, []byte(notebook), 0o600); err != nil {
		t.Fatal(err)
	}
	text := report(testChecker(t).file(t.Context(), path))
	if !strings.Contains(text, "line 2 of code cell 2") || !strings.Contains(text, "Did you mean tracer?") {
		t.Errorf("got %s", text)
	}
}

func TestResultsSurviveJSON(t *testing.T) {
	r := Result{Status: Fail, Clicking: Part{Status: Fail}}
	r.Warnings = append(r.Warnings, "One.")
	r.Clicking.Values = append(r.Clicking.Values, `s = "a\n"`)
	var text strings.Builder
	var back []Result
	if err := errors.Join(WriteJSON(&text, []Result{r}), json.Unmarshal([]byte(text.String()), &back)); err != nil || !reflect.DeepEqual(back[0], r) {
		t.Errorf("got %+v, %v from %s", back, err, &text)
	}
}
