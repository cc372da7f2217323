// Putting the results in their folder, whole, and with nothing there lost.

package mark

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const keptFolder = ".files" // has a folder for each digest

// resultNames are what a run moves away before it writes. An old worksheet.csv must not be left to pass for a new one.
var resultNames = []string{"index.html", "marks.csv", "feedback.zip", sheetFile}

type outputFile struct {
	name  string
	write func(io.Writer) error
}

type output struct {
	folder  string
	draft   string   // a hidden folder in it, where all is written first
	scratch string   // a temporary folder, for the programs that are running
	made    []string // the folders that were not there, innermost first
	toKeep  []string // the digests of new files

	earlier   string // where the last round's results were moved, if they were
	unchanged bool   // they are this round's too
	written   []string
}

func (o *output) path(names ...string) string {
	return filepath.Join(o.folder, filepath.Join(names...))
}

// prepareOutput finds out whether the results can be written, before the long work begins.
func prepareOutput(folder, submissions string) (o *output, err error) {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("cannot write in %s: it is a file, not a folder", folder)
	} else if other, _ := os.Stat(submissions); os.SameFile(info, other) {
		return nil, fmt.Errorf("cannot write in %s: it holds the submissions, so the results need another folder", folder)
	}
	o = &output{folder: folder}
	for path := o.path(keptFolder); isMissing(path) && !slices.Contains(o.made, path); path = filepath.Dir(path) {
		o.made = append(o.made, path)
	}
	whole, _ := filepath.Abs(folder)
	if err = os.MkdirAll(o.path(keptFolder), 0o777); err == nil {
		o.draft, err = replaceTemporary(folder, ".writing-")
	}
	if err != nil {
		err = o.explain(err)
	} else if o.scratch, err = replaceTemporary(os.TempDir(), "turtlelife-mark-"+checksum(whole)+"-"); err != nil {
		err = fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	if err != nil {
		o.discard()
	}
	return o, err
}

// replaceTemporary makes a temporary folder, and removes any that a run which was killed has left.
func replaceTemporary(parent, prefix string) (string, error) {
	left, _ := fs.Glob(os.DirFS(parent), prefix+"*")
	for _, name := range left {
		_ = os.RemoveAll(filepath.Join(parent, name))
	}
	return os.MkdirTemp(parent, prefix)
}

func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func (o *output) explain(err error) error {
	return fmt.Errorf("cannot write in %s: %w", o.folder, cmp.Or(errors.Unwrap(err), err))
}

// discard removes the temporary folders, and any folder that was made and is still empty.
func (o *output) discard() {
	_, _ = os.RemoveAll(o.draft), os.RemoveAll(o.scratch)
	for _, folder := range o.made {
		_ = os.Remove(folder)
	}
}

// keep returns the folder that holds the files with a digest, and sees to it that later rounds have them.
func (o *output) keep(digest string) string {
	if fresh := filepath.Join(o.draft, digest); isMissing(o.path(keptFolder, digest)) && !isMissing(fresh) {
		o.toKeep = with(o.toKeep, digest)
		return fresh
	}
	return o.path(keptFolder, digest)
}

func (o *output) write(ctx context.Context, files []outputFile) error {
	for _, f := range files {
		if err := writeFile(filepath.Join(o.draft, f.name), f.write); err != nil {
			return o.explain(err)
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var moves [][2]string
	for _, digest := range o.toKeep {
		moves = append(moves, [2]string{filepath.Join(o.draft, digest), o.path(keptFolder, digest)})
	}
	o.unchanged = !slices.ContainsFunc(resultNames, func(name string) bool { return fileSum(o.path(name)) != fileSum(filepath.Join(o.draft, name)) })
	for _, name := range resultNames {
		if !o.unchanged && !isMissing(o.path(name)) {
			if err := o.makeEarlier(); err != nil {
				return o.explain(err)
			}
			moves = append(moves, [2]string{o.path(name), filepath.Join(o.earlier, name)})
		}
	}
	for _, f := range files {
		if !o.unchanged || !slices.Contains(resultNames, f.name) {
			moves, o.written = append(moves, [2]string{filepath.Join(o.draft, f.name), o.path(f.name)}), append(o.written, f.name)
		}
	}
	return moveAll(moves)
}

func (o *output) makeEarlier() error {
	for n := 1; o.earlier == ""; n++ {
		if path := o.path(fmt.Sprint("earlier-", n)); isMissing(path) {
			o.earlier, o.made = path, slices.Insert(o.made, 0, path)
			return os.Mkdir(path, 0o777)
		}
	}
	return nil
}

// moveAll takes its moves back if one fails, as on Windows for a file that is open in a spreadsheet.
func moveAll(moves [][2]string) error {
	for n, move := range moves {
		if err := os.Rename(move[0], move[1]); err != nil {
			for _, done := range slices.Backward(moves[:n]) {
				_ = os.Rename(done[1], done[0])
			}
			return fmt.Errorf("cannot replace %s: %w; is it open in another program?", filepath.Base(move[0]), errors.Unwrap(err))
		}
	}
	return nil
}

func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return cmp.Or(write(buffered), buffered.Flush(), file.Sync(), file.Close())
}
