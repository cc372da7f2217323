// Package textfile reads a small text file the same way whichever editor,
// shell or system saved it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// limit is the most that Read takes, in bytes. A full 35×35 board takes about 1,300.
const limit = 1 << 20

// Read returns the text in r as UTF-8, with no byte order mark and with every
// line end made "\n". It refuses more than 1 MiB, and anything that is not
// text. Its errors are written to follow the file's name and a colon.
func Read(r io.Reader) (string, error) {
	data, err := readAtMost(r, limit)
	if err != nil {
		return "", err
	}
	text, err := Decode(data)
	return tidy.Replace(strings.ToValidUTF8(text, "\ufffd")), err
}

// ReadFile is Read for the file at path. Its errors start with the path.
func ReadFile(path string) (text string, err error) {
	data, err := ReadBytes(path, limit)
	if err == nil {
		text, err = Read(bytes.NewReader(data))
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// ReadBytes returns a file as it is, if it has at most limit bytes. Its errors are like Read's.
func ReadBytes(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder, not a file")
	}
	return readAtMost(file, limit)
}

func readAtMost(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is bigger than the limit of %d MiB", limit>>20)
	}
	return data, cause(err)
}

// cause drops the system call and the path from an error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// ErrBinary is the error for a file of no known kind that has a zero byte.
var ErrBinary = errors.New("it is a binary file, or text that is not saved as UTF-8")

// Decode returns text as UTF-8, which it is taken to be unless a byte order mark says otherwise.
// It refuses what is not text. Line ends, and bytes that are not UTF-8, stay as they are.
func Decode(data []byte) (string, error) {
	for start, kind := range notText {
		if bytes.HasPrefix(data, []byte(start)) {
			return "", fmt.Errorf("it is %s, not plain text", kind)
		}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.Contains(text, []byte{0}) {
		return "", ErrBinary
	}
	return strings.TrimSuffix(string(text), "\x1a"), nil // the Ctrl-Z that Windows' copy command leaves
}

// notText names the files that are easily mistaken for text, by how they start.
var notText = map[string]string{
	"PK\x03\x04":       "a zip archive, a spreadsheet or a Word document",
	"\xd0\xcf\x11\xe0": "a spreadsheet or a Word document",
	`{\rtf`:            "a rich text document",
	"%PDF-":            "a PDF document",
	"\x1f\x8b":         "a gzip archive",
	"\x89PNG":          "a picture",
	"GIF87a":           "a picture",
	"GIF89a":           "a picture",
	"\xff\xd8\xff":     "a picture",
}

var tidy = strings.NewReplacer(
	"\r\r\n", "\n", // what Python's csv module writes on Windows
	"\r\n", "\n",
	"\r", "\n",
	"\ufeff", "", // a byte order mark; files that were joined have several
	"\u200b", "", // a space of no width, which comes with text copied from the web
)
