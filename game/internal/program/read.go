// Reading a program's source.

package program

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"turtlelife/game/internal/textfile"
)

// largestNotebook is in bytes. A notebook holds its output too, pictures and all.
const largestNotebook = 20 << 20

// Read returns a file's source as UTF-8 with "\n" for line ends, and a
// notebook's as Python. It keeps invisible characters, since Python would
// stumble on them. Its errors start with the path.
func Read(path string) (string, error) {
	data, err := readStart(path)
	if err != nil && hasWildcard(path) && !exists(path) {
		return "", fmt.Errorf("%s: no file has a name like this", path)
	} else if err != nil {
		return textfile.ReadFile(path) // for its wording of the cause
	}
	source, err := sourceOf(path, data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return source, nil
}

// readStart reads a little more than the largest file that is allowed.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	data, err := io.ReadAll(io.LimitReader(file, largestNotebook+1))
	return bytes.TrimPrefix(data, []byte("\ufeff")), err
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func sourceOf(path string, data []byte) (string, error) {
	if isNotebook(path, data) {
		cells, err := codeCells(data)
		if err != nil {
			return "", err
		}
		data = []byte(strings.Join(cells, ""))
	}
	text, err := textfile.Read(bytes.NewReader(data))
	if err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return text, err
	}
	return lineEnds.Replace(strings.TrimSuffix(string(data), "\x1a")), nil
}
