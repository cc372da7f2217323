// Telling whose each file is.

package handin

import (
	"cmp"
	"html"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/internal/source/program"
)

type owner struct {
	name, id string
	files    []entry // with paths from the student's own folder
	typed    []entry
}

// byOwner goes by Moodle's names. Where there is none, each folder or file at the top is one student's.
func (u *unpacker) byOwner(entries []entry) ([]*owner, error) {
	var owners []*owner
	known := map[string]*owner{}
	find := func(name, id string) *owner {
		key := cmp.Or(id, "/"+name)
		if known[key] == nil {
			known[key] = &owner{name: name, id: id}
			owners = append(owners, known[key])
		}
		return known[key]
	}

	wrappers := map[string]bool{} // folders at the top that hold Moodle's
	var others []entry
	for _, e := range entries {
		at := slices.IndexFunc(e.path, moodleName.MatchString)
		if at < 0 {
			others = append(others, e)
			continue
		}
		if slices.ContainsFunc(e.path[:at+1], isClutter) {
			continue
		}
		wrappers[e.path[0]] = true
		match := moodleName.FindStringSubmatch(e.path[at])
		o := find(match[1], match[2])
		if e.path = slices.Concat(splitName(match[4]), e.path[at+1:]); len(e.path) == 0 {
			e.path = []string{"submission"}
		}
		if match[3] == "onlinetext" && !e.folder && strings.HasSuffix(e.name(), ".html") {
			o.typed = append(o.typed, e)
		} else {
			o.files = append(o.files, e)
		}
	}

	var loose []entry
	for _, e := range others {
		for len(e.path) > 1 && wrappers[e.path[0]] {
			e.path = e.path[1:]
		}
		switch {
		case slices.ContainsFunc(e.path, isClutter), e.folder && (wrappers[e.path[0]] || len(e.path) > 1):
		case e.folder:
			find(e.path[0], "") // an empty folder is a student too
		case len(e.path) == 1:
			loose = append(loose, e)
		default:
			o := find(e.path[0], "")
			e.path = e.path[1:]
			o.files = append(o.files, e)
		}
	}
	groups, err := u.withHelpers(loose)
	for _, files := range groups {
		o := find(stem(files[0].name()), "")
		for _, file := range files {
			if !slices.ContainsFunc(o.files, func(e entry) bool { return file.name() != files[0].name() && e.name() == file.name() }) {
				o.files = append(o.files, file)
			}
		}
	}
	return owners, err
}

// withHelpers puts each file that lies loose at the top first in a group, with
// the modules that it imports. Those, and graphics.py, are not students.
func (u *unpacker) withHelpers(loose []entry) (groups [][]entry, err error) {
	all, err := u.copyAll(slices.DeleteFunc(slices.Clone(loose), isZip), "")
	folder := filepath.Join(u.work, all.Digest)
	helpers, isHelper := map[string][]entry{}, map[string]bool{"graphics.py": true}
	programs, _ := program.FindInClass(folder)
	for _, p := range programs {
		for n := 1; n < len(p.Files); n++ {
			first, name := all.NameOf(folder, p.Files[0]), all.NameOf(folder, p.Files[n])
			helpers[first] = append(helpers[first], loose[slices.IndexFunc(loose, func(e entry) bool { return e.name() == name })])
			isHelper[name] = true
		}
	}
	for _, e := range loose {
		if len(helpers[e.name()]) > 0 || !isHelper[e.name()] {
			groups = append(groups, append([]entry{e}, helpers[e.name()]...))
		}
	}
	return groups, err
}

var (
	lineBreak = regexp.MustCompile(`(?i)<br\b[^>]*>|</(p|div|li|pre|h\d)>`)
	tag       = regexp.MustCompile(`<[/!]?[a-zA-Z-][^<>]*>`)
)

// typedText returns the start of what a student typed into Moodle's editor, which saves it as HTML.
func typedText(pages []entry) string {
	const longest = 64 << 10
	var text string
	for _, page := range pages {
		if file, err := page.open(); err == nil {
			data, _ := io.ReadAll(io.LimitReader(file, longest)) // it is only shown, so a part is better than none
			text += string(data) + "\n"
			_ = file.Close()
		}
	}
	text = tag.ReplaceAllString(lineBreak.ReplaceAllString(text, "\n"), "")
	return strings.TrimSpace(strings.ToValidUTF8(html.UnescapeString(text), "\ufffd"))
}
