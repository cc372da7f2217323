// Reading a program's source.

package program

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"turtlelife/game/internal/text/textfile"
)

// The limits are in bytes. A notebook holds its output too, pictures and all.
const (
	largestSource   = 1 << 20
	largestNotebook = 20 << 20
)

// Source returns what Python or Go is to be given: a file's own bytes with "\n"
// for line ends, or a notebook's code. Its errors start with the path.
func Source(path string) (string, error) {
	source, err := sourceAt(path)
	if err != nil && hasWildcard(path) && !exists(path) {
		return "", fmt.Errorf("%s: no file has a name like this", path)
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return source, nil
}

// Read is Source, as Text.
func Read(path string) (string, error) {
	source, err := Source(path)
	return Text(source), err
}

// Text returns source as UTF-8, to show or to look through. It is not for running.
func Text(source string) string {
	text, err := textfile.Decode([]byte(source))
	if err != nil { // rich text
		text = source
	}
	return lineEnds.Replace(strings.ToValidUTF8(text, "\ufffd"))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func sourceAt(path string) (string, error) {
	data, err := textfile.ReadBytes(path, largestNotebook)
	if err == nil && isNotebook(path, data) {
		var cells []string
		cells, err = codeCells(data)
		data = []byte(strings.Join(cells, ""))
	}
	if err != nil {
		return "", err
	} else if len(data) > largestSource {
		return "", fmt.Errorf("it is bigger than the limit of %d MiB", largestSource>>20)
	}
	// TextEdit saves a .py file as rich text, so that is a student's mistake to explain.
	richPython := bytes.HasPrefix(data, []byte(`{\rtf`)) && strings.Contains(strings.ToLower(filepath.Base(path)), ".py")
	isCode := slices.Contains([]string{".py", ".go"}, strings.ToLower(filepath.Ext(path))) // so is a wrong encoding
	if _, err := textfile.Decode(data); err != nil && !richPython && (!isCode || !errors.Is(err, textfile.ErrBinary)) {
		return "", err
	} else if bytes.Contains(data, []byte{0}) { // UTF-16, whose line ends are not single bytes
		return string(data), nil
	}
	return lineEnds.Replace(string(data)), nil
}
