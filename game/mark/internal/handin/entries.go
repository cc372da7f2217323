// Listing a zip or a folder, so that the rest need not know which it was.

package handin

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"turtlelife/game/internal/source/program"
)

// An entry is a file or a folder.
type entry struct {
	path   []string // one name or more
	folder bool
	size   uint64
	saved  time.Time
	open   func() (io.ReadCloser, error)
}

func (e entry) name() string { return strings.Join(e.path, "/") }

func refuse(why string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, errors.New(why) }
}

func (u *unpacker) list(path string, leaveOut []string) ([]entry, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return listFolder(path, leaveOut)
	case !info.Mode().IsRegular() || knownExtension.MatchString(filepath.Ext(path)) && !isZip(entry{path: []string{path}}):
		return nil, errors.New("it is not a zip or a folder; to mark one file, give a folder that holds it")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	u.zips = append(u.zips, file)
	limit := inClass
	entries, err := listZip(file, info.ModTime(), &limit)
	return unwrapped(entries), err
}

// listZip lists a zip that is within the limits. Its files can be read while it is open.
func listZip(file *os.File, saved time.Time, limits ...*allowance) (entries []entry, err error) {
	size, _ := file.Seek(0, io.SeekEnd)
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // splitName makes every path safe
		return nil, errors.New("it is not a zip, or is only a part of one")
	}
	for _, file := range archive.File {
		name := zipName(file)
		e := entry{splitName(name), strings.HasSuffix(name, "/"), file.UncompressedSize64, saved, file.Open}
		if file.Flags&1 != 0 {
			e.open = refuse("it is locked with a password")
		} else if file.Mode()&fs.ModeSymlink != 0 {
			e.open = refuse("it is a link, not a file")
		} else if file.Method != zip.Store && file.Method != zip.Deflate {
			e.open = refuse("it is compressed in a way that cannot be read here")
		}
		if len(e.path) > 0 {
			entries = append(entries, e)
		}
	}
	for _, limit := range limits {
		if err := limit.take(entries); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// spool copies a zip to a file of its own, since a zip cannot be read from start to end.
func (u *unpacker) spool(e entry) (*os.File, error) {
	file, err := os.CreateTemp(u.work, "zip-")
	if err == nil {
		if err = e.copyTo(file); err != nil {
			discard(file)
		}
	}
	return file, err
}

func discard(file *os.File) {
	_ = cmp.Or(file.Close(), os.Remove(file.Name())) // it goes with the work folder at the latest
}

// unwrapped takes away the folder that was zipped, if everything is in one.
func unwrapped(entries []entry) []entry {
	entries = slices.DeleteFunc(entries, func(e entry) bool { return len(e.path) == 0 || isClutter(e.path[0]) })
	isBeside := func(e entry) bool { return e.path[0] != entries[0].path[0] || len(e.path) == 1 && !e.folder }
	if len(entries) == 0 || moodleName.MatchString(entries[0].path[0]) || slices.ContainsFunc(entries, isBeside) {
		return entries
	}
	for n := range entries {
		entries[n].path = entries[n].path[1:]
	}
	return unwrapped(entries)
}

func listFolder(top string, leaveOut []string) (entries []entry, err error) {
	var unwanted []fs.FileInfo
	for _, path := range leaveOut {
		if info, err := os.Stat(path); err == nil {
			unwanted = append(unwanted, info)
		}
	}
	top += string(filepath.Separator) // so that a link to the folder is followed
	err = filepath.WalkDir(top, func(path string, item fs.DirEntry, unread error) error {
		if path == top {
			return cause(unread)
		} else if len(entries) >= inClass.files {
			return errors.New("it holds more than the limit of 50,000 files")
		}
		name, _ := filepath.Rel(top, path)
		e := entry{path: splitName(readable(filepath.ToSlash(name))), folder: item.IsDir() && unread == nil}
		info, err := os.Stat(path)
		isUnwanted := slices.ContainsFunc(unwanted, func(u fs.FileInfo) bool { return os.SameFile(u, info) })
		switch isLeftOut := isUnwanted || isClutter(item.Name()) || e.folder && program.IsEnvironment(path); {
		case isLeftOut && item.IsDir():
			return fs.SkipDir
		case isLeftOut:
			return nil
		case unread != nil:
			e.open = refuse(cause(unread).Error())
		case err != nil || !info.Mode().IsRegular():
			e.open = refuse("it is not an ordinary file")
		default:
			e.size, e.saved, e.open = uint64(info.Size()), info.ModTime(), func() (io.ReadCloser, error) { return os.Open(path) }
		}
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

// cause drops the system call and the path from an error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
