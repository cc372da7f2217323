package textfile

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const want = "é\n\n1\n"
	for name, data := range map[string]string{
		"UTF-8":        want,
		"CRLF":         "é\r\n\r\n1\r\n",
		"CR":           "é\r\r1\r",
		"CR CR LF":     "é\r\r\n\r\r\n1\r\r\n",
		"BOM":          "\ufeffé\n\n1\n",
		"joined files": "\ufeffé\n\n\ufeff1\n",
		"Ctrl-Z":       want + "\x1a",
		"UTF-16LE":     "\xff\xfe\xe9\x00\r\x00\n\x00\n\x001\x00\n\x00",
		"UTF-16BE":     "\xfe\xff\x00\xe9\x00\n\x00\n\x001\x00\n",
	} {
		if got, err := Read(strings.NewReader(data)); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestWhatIsNotTextIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04abc":    "spreadsheet",
		"\x89PNG\r\n":      "picture",
		"\x1f\x8b\x08":     "gzip",
		`{\rtf1\ansi 010}`: "rich text",
		"1\x00\n\x00":      "not saved as UTF-8",
		"\x7fELF\x00\x00":  "binary",
	} {
		if _, err := Read(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", data, err, want)
		}
	}
}

func TestAByteThatIsNotUTF8IsNotGuessedAt(t *testing.T) {
	if got, err := Read(strings.NewReader("# Tr\x8fs\n1\n")); got != "# Tr\ufffds\n1\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestLimit(t *testing.T) {
	if _, err := Read(strings.NewReader(strings.Repeat("0", 1<<20))); err != nil {
		t.Errorf("exactly 1 MiB: %v", err)
	}
	endless := rand.NewChaCha8([32]byte{})
	if _, err := Read(endless); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("an endless reader: got %v, want the limit", err)
	}
}

func TestReadFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.txt")
	if _, err := ReadFile(path); !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), path) != 1 {
		t.Errorf("a missing file: got %v", err)
	}
	if _, err := ReadFile(folder); err == nil || err.Error() != folder+": it is a folder, not a file" {
		t.Errorf("a folder: got %v", err)
	}
	if err := os.WriteFile(path, []byte("1\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := ReadFile(path); got != "1\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
