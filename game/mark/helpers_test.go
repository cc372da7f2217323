package mark

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

func save(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

var right = strings.ReplaceAll(read("../check/testdata/right/starter.py"), "\r\n", "\n")

// edited returns the right program with each old text replaced by the new one after it.
func edited(edits ...string) string {
	for n := 0; n < len(edits); n += 2 {
		if !strings.Contains(right, edits[n]) {
			panic("the program has no " + edits[n])
		}
	}
	return strings.NewReplacer(edits...).Replace(right)
}

// zipped takes names and texts. No name has the flag that says it is UTF-8, as in an old zip.
func zipped(files ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for n := 0; n < len(files); n += 2 {
		must(io.WriteString(must(archive.CreateHeader(&zip.FileHeader{Name: files[n], Method: zip.Deflate, NonUTF8: true})), files[n+1]))
	}
	must(0, archive.Close())
	return data.String()
}

func unzipped(path string) map[string]string {
	data, files := read(path), map[string]string{}
	for _, file := range must(zip.NewReader(strings.NewReader(data), int64(len(data)))).File {
		files[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	return files
}

func rowsOf(text string) [][]string {
	return must(csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll())
}

// marksIn returns the rows of marks.csv, each by its headers.
func marksIn(out string) (marks []map[string]string) {
	rows := rowsOf(read(out, "marks.csv"))
	for _, row := range rows[1:] {
		cells := map[string]string{}
		for n, header := range rows[0] {
			cells[header] = row[n]
		}
		marks = append(marks, cells)
	}
	return marks
}

// markAll returns the summary, on one line.
func markAll(t testing.TB, o Options) string {
	t.Helper()
	turtletest.Need(t, "python3")
	var summary strings.Builder
	if err := Run(t.Context(), o, &summary); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(summary.String()), " ")
}

func wantAll(t testing.TB, what, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q:\n%.3000s", what, want, text)
		}
	}
}

func wantNone(t testing.TB, what, text string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			t.Errorf("%s has %q:\n%.3000s", what, words, text)
		}
	}
}

// contentsOf lists the files in and under a folder, each with its checksum.
func contentsOf(folder string) (all string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Base(path) != runsFile {
			all += path + " " + fileSum(path) + "\n"
		}
		return nil
	})
	return all
}
