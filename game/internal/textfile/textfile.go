// Package textfile reads a small text file the same way whichever editor,
// shell or system saved it.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// limit is the most that is read, in bytes. A full 35×35 board takes about 1,300.
const limit = 1 << 20

// Read returns the text in r as UTF-8, with no byte order mark and with every
// line end made "\n". It refuses more than 1 MiB, and anything that is not
// text. Its errors are written to follow the file's name and a colon.
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return "", cause(err)
	}
	if len(data) > limit {
		return "", errors.New("it is bigger than the limit of 1 MiB")
	}
	if kind := binaryKind(data); kind != "" {
		return "", fmt.Errorf("it is %s, not plain text", kind)
	}
	text := decode(data)
	if strings.Contains(text, "\x00") {
		return "", errors.New("it is a binary file, not plain text")
	}
	return tidy.Replace(strings.TrimSuffix(text, dosEndOfFile)), nil
}

// ReadFile is Read for the file at path. Its errors start with the path.
func ReadFile(path string) (string, error) {
	text, err := readFile(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written, so nothing can be lost
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return "", errors.New("it is a folder, not a file")
	}
	return Read(file)
}

// cause drops the system call and the path from an error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// dosEndOfFile is the Ctrl-Z that Windows' copy command leaves at the end.
const dosEndOfFile = "\x1a"

var tidy = strings.NewReplacer(
	"\r\r\n", "\n", // what Python's csv module writes on Windows
	"\r\n", "\n",
	"\r", "\n",
	"\ufeff", "", // a byte order mark; files that were joined have several
	"\u200b", "", // a space of no width, which comes with text copied from the web
)
