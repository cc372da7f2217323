package worksheet

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	header = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments"
	plainA = "Participant 11,Zoë O’Brien,Submitted,,20.00,Yes,-,"
	plainB = "Participant 12,Bo Li,Submitted,7.50,20.00,No,-,Late"
	clean  = header + "\n" + plainA + "\n" + plainB + "\n"
)

func sheetOf(t *testing.T, text, columns string, maximum float64) (*Sheet, error) {
	t.Helper()
	path, named := filepath.Join(t.TempDir(), "grades.csv"), Named{}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if columns != "" {
		if err := named.Set(columns); err != nil {
			return nil, err
		}
	}
	return Read(path, Options{Columns: named, Maximum: maximum})
}

func replaced(edits ...string) string { return strings.NewReplacer(edits...).Replace(clean) }

var european = replaced(",", ";", ".", ",")

const dutch = "Sleutel,Volledige naam,Status,Cijfer,Maximum cijfer,Cijfer kan gewijzigd worden,Laatst gewijzigd (cijfer),Opmerkingen"

func TestAnOldEncodingIsRefusedWithItsLine(t *testing.T) {
	for _, old := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			text, _ := old.NewEncoder().String(replaced("\n", lineEnd))
			if _, err := sheetOf(t, text, "", 0); err == nil || !strings.Contains(err.Error(), "line 2 ") || !strings.Contains(err.Error(), "CSV UTF-8") {
				t.Errorf("%v: got %v", old, err)
			}
		}
	}
}

func TestEveryFormGivesTheSameStudents(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replaced(",", "\t"))
	bigEnd, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, test := range map[string]struct{ text, columns string }{
		"clean": {text: clean}, "BOM": {text: "\ufeff" + clean}, "European": {text: european}, "UTF-16": {text: utf16}, "big end": {text: bigEnd},
		"CRLF": {text: replaced("\n", "\r\n")}, "CR": {text: replaced("\n", "\r")}, "no last line end": {text: strings.TrimSpace(clean)},
		"titles": {text: "sep=;\nCMPT115;Term 1;Life\n\n" + european + ";;;\nMean;7,5\n"}, "spaces": {text: replaced(",", " , ")}, "quotes": {text: replaced("Bo Li", ` "Bo Li"`)},
		"a short row": {text: replaced("-,\n", "-\n")}, "whole numbers": {text: replaced("20.00", "20")},
		"a Note of the teacher's": {text: replaced("Grade can be changed", "Note")}, "an ID of the site's": {text: replaced("Grade can be changed", "ID")},
		"another order": {text: "Feedback comments,Maximum grade,GRADE,Full name,Identifier\n,20,,Zoë O’Brien,Participant 11\nLate,20,7.50,Bo Li,Participant 12\n",
			columns: "status=none,modified=none"},
		"German": {text: replaced(header, "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt,Feedback als Kommentar",
			"Participant ", "Teilnehmer/in")},
		"by their cells": {text: replaced(header, dutch, "Participant ", "Deelnemer ")},
		"Japanese":       {text: replaced(header, "ID,フルネーム,ステータス,評点,最大評点,変更可能,最終更新日時 (評点),コメント", "Participant ", "参加者")},
		"by the flag":    {replaced(header, "a,b,c,d,e,f,g,h"), "grade=D,name=b,comments=8"},
	} {
		s, err := sheetOf(t, test.text, test.columns, 0)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := ""
		for _, p := range s.Rows {
			got += fmt.Sprintf("%s/%s/%g/%s/%s ", p.ID, p.Name, p.Maximum, p.Grade, p.Comment)
		}
		if want := "11/Zoë O’Brien/20// 12/Bo Li/20/7.5/Late "; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestWhatIsUnclearIsRefused(t *testing.T) {
	for _, test := range []struct {
		text, columns string
		maximum       float64
		want          string
	}{
		{"", "", 0, "no row of headers"},
		{replaced("Status", "State"), "", 0, "name it with --columns status=HEADER. It shows late work"},
		{replaced("Last modified (grade)", "When"), "", 0, "--columns modified=HEADER. Moodle refuses an upload without it"},
		{`"` + strings.ReplaceAll(strings.TrimSpace(clean), "\n", "\"\n\"") + `"`, "", 0, "all in column A"},
		{replaced(header, dutch, "Participant ", ""), "id=1", 0, "line 2: the id 11 has lost the word before it"},
		{replaced(header, "a,b,c,d,e,f,g,h"), "", 0, "name it with --columns grade=HEADER\nThe headers are: a | b"},
		{replaced("Maximum Grade", "Scale"), "", 0, "--columns max=HEADER, or give the maximum with --max"},
		{replaced("Status", "Grade"), "", 0, "columns 3 and 4 are both called"},
		{clean, "grade=Mark", 0, `there is no column "Mark"`},
		{clean, "grade=5", 0, "cannot be both grade and max"},
		{clean, "mark=5", 0, "expected one of id, name, grade"},
		{clean + plainA, "", 0, "line 4: participant 11 is on line 2 too"},
		{replaced("20.00", "1.000"), "", 0, `line 2: the maximum grade "1.000" may have thousands or decimals`},
		{replaced("20.00", "A+"), "", 0, "not a number above 0"},
		{replaced("Bo Li", "Li, Bo"), "", 0, "line 3: it has 9 cells"},
		{replaced("Bo Li", `"Bo Li`), "", 0, "line 3: a quotation mark is never closed"},
	} {
		if _, err := sheetOf(t, test.text, test.columns, test.maximum); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestMaximums(t *testing.T) {
	for cell, want := range map[string]float64{"100": 100, "12,5": 12.5, "100.000": 100, "1,000.00": 1000, "1.000,00": 1000, "1\u00a0000": 1000, "1,00E+02": 100, "0": 0, "-5": 0} {
		if got, _ := parseMaximum(cell); got != want {
			t.Errorf("%q: got %g, want %g", cell, got, want)
		}
	}
}

func TestARowGoesBackAsMoodleNeedsIt(t *testing.T) {
	const odd, english = "\" =Bo;\r\n\"\"Li\"\"\u200b\"", "\"Monday, 2 March 2026, 9:05 AM\""
	for _, test := range []struct{ text, want string }{
		{"\ufeffTitle\nIDENTIFIER;Full name;status;GRADE;Maximum Grade;LAST MODIFIED (GRADE);feedback comments\n1;" + odd + ";;;20,00;" + english + ";\n2;;;;20,00;-;\n",
			"\ufeffIdentifier,Full name,status,Grade,Maximum Grade,Last modified (grade),Feedback comments\r\n" +
				"Participant 1," + odd + ",,12.5,\"20,00\"," + english + ",<p>i&lt;n</p><p>it's</p>\r\n"},
		{"ID,Status,BEWERTUNG,Bestwertung,Zuletzt geändert (Bewertung)\nT1,,,\"20,00\",\"Montag, 2. März 2026, 09:05\"\n",
			"ID,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\r\nT1,,\"12,5\",\"20,00\",2026-03-04T10:00:00Z\r\n"},
	} {
		s, err := sheetOf(t, test.text, "", 0)
		if err != nil {
			t.Fatal(err)
		}
		s.Saved = time.Date(2026, 3, 4, 10, 0, 0, 0, time.UTC)
		s.Put("1", "12.5", "i<n\nit's")
		var got strings.Builder
		if err := s.Write(&got); err != nil || got.String() != test.want {
			t.Errorf("got  %q, %v\nwant %q", &got, err, test.want)
		}
	}
}
