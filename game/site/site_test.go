package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/starters"
)

// filesWithoutGame spares the time of compiling.
func filesWithoutGame(t *testing.T) map[string][]byte {
	t.Helper()
	files, err := siteFiles([]byte("wasm"), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryLinkIsToAFileOfTheSite(t *testing.T) {
	files, linked := filesWithoutGame(t), map[string]bool{}
	for _, page := range []string{"index.html", "lightsout.html", "compare.html"} {
		for _, link := range regexp.MustCompile(`(?:href|src|data-wasm)="([^"?]*)`).FindAllStringSubmatch(string(files[page]), -1) {
			id, isInPage := strings.CutPrefix(link[1], "#")
			if files[link[1]] != nil {
				linked[link[1]] = true
			} else if link[1] != "data:," && !strings.HasSuffix(link[1], "/zelle/python/graphics.py") && (!isInPage || !bytes.Contains(files[page], []byte(`id="`+id+`"`))) {
				t.Errorf("%s has a link to %s", page, link[1])
			}
		}
	}
	if !bytes.Contains(files["compare.html"], []byte(`href="index.html"`)) {
		t.Error("the comparison has no link back")
	}
	if len(linked) != len(files) {
		t.Errorf("of %d files, only these have a link: %v", len(files), linked)
	}
}

func TestTheDownloadsAreTheStarters(t *testing.T) {
	files := filesWithoutGame(t)
	if !bytes.Equal(files["my_name.py"], starters.Python()) {
		t.Errorf("my_name.py is\n%s", files["my_name.py"])
	}
	program, puzzle := starters.LightsOut()
	for folder, wanted := range map[string]map[string][]byte{"life-go": starters.Go(), "lightsout": {"lab.py": program, "lights.txt": puzzle}} {
		content := files[folder+".zip"]
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err != nil || len(archive.File) != len(wanted) {
			t.Fatalf("%s.zip: %v, or it does not have %d files", folder, err, len(wanted))
		}
		for name, want := range wanted {
			if got, err := fs.ReadFile(archive, folder+"/"+name); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s/%s differs: %v", folder, name, err)
			}
		}
	}
}

func TestSomebodyElsesFolderIsLeftAlone(t *testing.T) {
	index := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(index, []byte("My course"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := write(filepath.Dir(index), nil)
	if kept, _ := os.ReadFile(index); err == nil || !strings.Contains(err.Error(), "other than this site") || string(kept) != "My course" {
		t.Errorf("got %v, and index.html is %.40q", err, kept)
	}
}

func TestOnlyItsOwnEditionsWheelsAreOffered(t *testing.T) {
	folder := t.TempDir()
	for name, owner := range map[string]string{"turtlelife-1.2-py3-none-win32.whl": "student", "turtlelife-1.2+teacher-py3-none-win32.whl": "teacher", "notes.txt": ""} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("zip"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := readWheels([]string{filepath.Join(folder, name)}); (err == nil) != (owner == edition) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if bytes.Contains(filesWithoutGame(t)["index.html"], []byte("pip install")) {
		t.Error("a site with no wheels shows a line that would fail")
	}
}
