//go:build full && !student

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"html"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/compare"
	"turtlelife/game/internal/source/listing"
	"turtlelife/game/lightsout"
)

// texts returns what each file says, with the files in a zip unpacked and the tags of a page taken out.
func texts(t *testing.T, folder fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		all[name] = string(content)
		if strings.HasSuffix(name, ".html") {
			all[name] = html.UnescapeString(all[name] + regexp.MustCompile(`<[^>]*>`).ReplaceAllString(all[name], ""))
		}
		if archive, notZip := zip.NewReader(bytes.NewReader(content), int64(len(content))); notZip == nil {
			for inner, text := range texts(t, archive) {
				all[name+"/"+inner] = text
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheStudentsSiteHoldsNoAnswer(t *testing.T) {
	lab, err := os.ReadFile("../compare/python/lightsout.py")
	if err != nil {
		t.Fatal(err)
	}
	functions := slices.Concat(listing.ParsePython("", compare.Twin+string(lab)).All(), listing.ParseGo("", game.SolutionText), listing.ParseGo("", lightsout.SolutionText))
	answers := listing.Named(functions, "getNeighbors", "stateAt", "pass1", "pass2", "nextState", "nextShade", "updateBoard", "checkForWinner")
	wanted := []string{"stateAt(", "nextState(", "(row+35)%35", "row % 35"}
	isOrdinary := regexp.MustCompile(`^(def |func |//|"""|for \w+ (in range\(\d+\):|:= range \d+ \{)$|cell\.Color\("gray\d+"\)$)`)
	for line := range strings.Lines(listing.Join(answers)) {
		if line = strings.TrimSpace(line); len(line) >= 18 && !isOrdinary.MatchString(line) {
			wanted = append(wanted, line)
		}
	}
	if len(answers) != 16 || len(wanted) < 50 {
		t.Fatalf("got only %d functions and %d lines", len(answers), len(wanted))
	}

	teachers, students := texts(t, os.DirFS(siteFolder(t, "teacher"))), texts(t, os.DirFS(siteFolder(t, "student")))
	if !strings.Contains(students["life-go.zip/life-go/main.go"], "func updateCells") || len(students["game.wasm"]) < 1e6 {
		t.Fatal("the search does not reach the Go starter and the program")
	}
	for _, line := range wanted {
		if !strings.Contains(teachers["compare.html"], line) {
			t.Errorf("the search cannot find %q even on the teacher's site", line)
		}
		for name, text := range students {
			if strings.Contains(text, line) {
				t.Errorf("%s holds %q", name, line)
			}
		}
	}
}

func TestEachSiteIsUnder3MBGzipped(t *testing.T) {
	for _, edition := range []string{"teacher", "student"} {
		folder := os.DirFS(siteFolder(t, edition))
		names, _ := fs.Glob(folder, "*")
		var packed bytes.Buffer
		for _, name := range names {
			content, err := fs.ReadFile(folder, name)
			if err != nil {
				t.Fatal(err)
			}
			packer := gzip.NewWriter(&packed)
			_, _ = packer.Write(content) // a Buffer takes all
			_ = packer.Close()
		}
		t.Logf("the %s's site is %d bytes gzipped", edition, packed.Len())
		if packed.Len() >= 3e6 || !slices.Contains(names, "game.wasm") {
			t.Errorf("its files are %v", names)
		}
	}
}

func TestTheStudentsSiteKeepsNoWheelOfTheTeachers(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "site")
	wheel := filepath.Join(folder, "turtlelife-1+teacher-py3-none-win32.whl")
	if err := errors.Join(os.CopyFS(folder, os.DirFS(siteFolder(t, "teacher"))), os.WriteFile(wheel, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	said, err := exec.Command("go", "run", "-tags=student", ".", folder).CombinedOutput()
	if _, gone := os.Stat(wheel); err != nil || gone == nil {
		t.Errorf("got %v, or the wheel is still there: %s", err, said)
	}
}
