// Package handin sorts a class's zip or folder by student, and copies each
// student's files to a folder of their own. It never changes the original.
package handin

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A Submission is what one person handed in, or one group.
type Submission struct {
	Name  string
	ID    string    // Moodle's number, or "" if the files are not named as Moodle names them
	Saved time.Time `json:",omitzero"` // when its zip was downloaded, or its newest file was saved
	Files
}

// Files describes a folder of copies, with any zips unpacked. mark's record holds it as JSON.
type Files struct {
	Digest string            // changes when any of the files does, and is the folder's name
	Typed  string            `json:",omitempty"` // an answer that was typed into Moodle, as plain text
	Unread []Unread          `json:",omitempty"`
	Names  map[string]string `json:",omitempty"` // as they were handed in, of the copies whose paths differ
}

// DigestLength is how much of a checksum is kept.
const DigestLength = 20

// An Unread file could not be copied or unpacked, so it may hide a program.
type Unread struct{ Name, Why string }

// NameOf returns the name under which a path in the files' folder was handed in.
func (f Files) NameOf(folder, path string) string {
	name, _ := filepath.Rel(folder, path)
	return cmp.Or(f.Names[filepath.ToSlash(name)], filepath.ToSlash(name))
}

// Unpack reads the zip or folder at path, and makes a folder in work for
// each submission. Whatever is at the paths in leaveOut belongs to nobody.
func Unpack(ctx context.Context, path, work string, leaveOut []string) (all []Submission, err error) {
	u := &unpacker{work: work, everyone: inAllZips}
	defer u.close()
	entries, err := u.list(path, leaveOut)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	owners, err := u.byOwner(u.withClassZips(entries))
	if err == nil && len(owners) == 0 {
		return nil, fmt.Errorf("%s: there are no submissions in it", path)
	}
	for n := 0; n < len(owners) && cmp.Or(err, ctx.Err()) == nil; n++ {
		s := Submission{Name: owners[n].name, ID: owners[n].id}
		for _, file := range slices.Concat(owners[n].files, owners[n].typed) {
			if file.saved.After(s.Saved) {
				s.Saved = file.saved.UTC()
			}
		}
		s.Files, err = u.copyAll(owners[n].files, typedText(owners[n].typed))
		all = append(all, s)
	}
	return all, cmp.Or(err, ctx.Err())
}

type unpacker struct {
	work     string
	everyone allowance
	zips     []*os.File // the class's, which stay open to the end
}

func (u *unpacker) close() {
	for _, file := range u.zips {
		_ = file.Close() // it was only read
	}
}

// withClassZips replaces each zip at the top that has Moodle's names in it with what it holds.
func (u *unpacker) withClassZips(entries []entry) (all []entry) {
	hasMoodlesName := func(e entry) bool { return moodleName.MatchString(e.name()) }
	for _, e := range entries {
		if len(e.path) == 1 && isZip(e) && !hasMoodlesName(e) && e.size <= inClass.bytes {
			if file, err := u.spool(e); err == nil {
				limit := inClass
				if inside, err := listZip(file, e.saved, &limit); err == nil && slices.ContainsFunc(inside, hasMoodlesName) {
					all, u.zips = append(all, inside...), append(u.zips, file)
					continue
				}
				discard(file)
			}
		}
		all = append(all, e)
	}
	return all
}
