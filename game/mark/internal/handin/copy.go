// Copying one student's files, and unpacking their zips.

package handin

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type copier struct {
	*unpacker
	Files
	root *os.Root // refuses any path that leads out of the student's folder
	own  allowance
	sums []string // each copy's path and checksum
}

// copyAll fills a folder that is named by its digest. An error is the work folder's, and not the student's.
func (u *unpacker) copyAll(files []entry, typed string) (Files, error) {
	folder := filepath.Join(u.work, "new")
	unmade := os.Mkdir(folder, 0o777)
	root, err := os.OpenRoot(folder)
	if err != nil {
		return Files{}, cmp.Or(unmade, err)
	}
	c := copier{unpacker: u, Files: Files{Typed: typed, Names: map[string]string{}}, root: root, own: inOwnZips}
	for _, file := range files {
		c.add(file, 0)
	}
	// Records hold these digests, so the way that they are made must not change.
	c.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, slices.Sorted(slices.Values(c.sums)), c.Unread, typed)))[:DigestLength]
	named := filepath.Join(u.work, c.Digest)
	return c.Files, cmp.Or(c.root.Close(), os.RemoveAll(named), os.Rename(folder, named)) // another student may have the same files
}

var otherArchive = regexp.MustCompile(`(?i)\.(rar|7z|tar|gz|tgz|bz2|xz)$`)

func isZip(e entry) bool { return strings.HasSuffix(strings.ToLower(e.name()), ".zip") }

// add copies an entry that was found inside this many of the student's zips.
func (c *copier) add(e entry, zips int) {
	var err error
	switch {
	case e.folder || slices.ContainsFunc(e.path, isClutter):
	case isZip(e):
		err = c.unzip(e, zips+1)
	case otherArchive.MatchString(e.name()):
		err = errors.New("it is an archive, but not a zip")
	case e.size > largestFile:
		err = fmt.Errorf("it is bigger than the limit of %d MiB", largestFile>>20)
	default:
		err = c.write(e)
	}
	if err != nil {
		c.Unread = append(c.Unread, Unread{e.name(), cause(err).Error()})
	}
}

// unzip puts what is in a zip in a folder of the zip's name.
func (c *copier) unzip(e entry, zips int) error {
	if zips > deepestZip {
		return fmt.Errorf("zips are nested deeper than the limit of %d", deepestZip)
	} else if e.size > inOwnZips.bytes {
		return fmt.Errorf("it is bigger than the limit of %d MiB", inOwnZips.bytes>>20)
	}
	packed, err := c.spool(e)
	if err != nil {
		return err
	}
	defer discard(packed)
	inside, err := listZip(packed, e.saved, &c.own, &c.everyone)
	for _, file := range inside {
		file.path = slices.Concat(e.path, file.path)
		c.add(file, zips)
	}
	return err
}

// write never replaces a file: a zip may hold one name twice, and life.py and LIFE.PY are one name on Windows and macOS.
func (c *copier) write(e entry) error {
	var first string
	for _, part := range e.path {
		first = path.Join(first, SafeName(part))
	}
	if err := c.root.MkdirAll(path.Dir(first), 0o777); err != nil {
		return err
	}
	name := first
	for copies := 2; ; copies++ {
		to, err := c.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(first, path.Ext(first)), copies, path.Ext(first))
			continue
		} else if err != nil {
			return err
		}
		sum := sha256.New()
		if err = cmp.Or(e.copyTo(io.MultiWriter(to, sum)), to.Close()); err != nil {
			_ = c.root.Remove(name) // half a program must not be marked
			return err
		}
		if c.sums = append(c.sums, fmt.Sprintf("%q %x", name, sum.Sum(nil))); name != e.name() {
			c.Names[name] = e.name()
		}
		return nil
	}
}

func (e entry) copyTo(to io.Writer) error {
	from, err := e.open()
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	if err = cmp.Or(err, from.Close()); err != nil {
		return fmt.Errorf("it could not be copied whole (%s)", cause(err).Error())
	}
	return nil
}
