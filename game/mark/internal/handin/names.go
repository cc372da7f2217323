// Reading the names in a zip, and making them safe to write.

package handin

import (
	"archive/zip"
	"encoding/binary"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"turtlelife/game/internal/source/program"
)

// moodleName captures the name, the id, the kind of submission and, if
// folders were turned off, the file's own name. Only the default group has no id.
var moodleName = regexp.MustCompile(`(?s)^(.*?)(?:_(\d+))?_assignsubmission_([a-z0-9]+)_?(.*)$`)

// HiddenProgram matches a path to a file such as .lab.py, and not what macOS or an editor leaves.
var HiddenProgram = regexp.MustCompile(`(?i)(^|/)\.([^_#/][^/]*\.)?(py|ipynb|go)$`)

// isClutter spares a student or a program whose name starts with a full stop.
func isClutter(name string) bool {
	return program.IsClutter(name) && !HiddenProgram.MatchString(name) && (strings.HasPrefix(name, "._") || !moodleName.MatchString(name))
}

// zipName returns a file's name in UTF-8, with / between folders.
func zipName(file *zip.File) string {
	name := file.Name
	// Some tools add the true name as extra field 0x7075, after a version and a checksum.
	for extra := file.Extra; len(extra) >= 4; {
		end := min(len(extra), 4+int(binary.LittleEndian.Uint16(extra[2:])))
		if binary.LittleEndian.Uint16(extra) == 0x7075 && end > 9 {
			name = string(extra[9:end])
		}
		extra = extra[end:]
	}
	return strings.ReplaceAll(readable(name), `\`, "/")
}

// readable joins the accents that macOS splits from their letters. A name that
// is not UTF-8 is taken to be in the code page of Windows' zips in the West.
func readable(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a meaning there
	}
	return norm.NFC.String(name)
}

// MayBeMisread reports a name that is mostly what readable makes of another script's code page.
func MayBeMisread(name string) bool {
	_, err := charmap.CodePage850.NewEncoder().String(name)
	return err == nil && 2*len(name) > 3*utf8.RuneCountInString(name)
}

// splitName drops the parts of a path that could lead out of a folder.
func splitName(name string) []string {
	return slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// SafeName returns a name like this one that every system allows a file to have, and none hides.
func SafeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, strings.TrimRight(name, ". "))
	const longest = 120 // bytes
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest-10]+name[len(name)-10:], "") // keep the extension
	}
	if name == "" || name[0] == '.' || windowsDevice.MatchString(name) {
		return "-" + name
	}
	return name
}

// stem is a file's name without its extensions, as in "life.py.txt".
func stem(name string) string {
	name = strings.TrimSuffix(name, ".txt")
	if extension := path.Ext(name); knownExtension.MatchString(extension) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// knownExtension keeps the surname in a name such as "ada.lovelace".
var knownExtension = regexp.MustCompile(`(?i)^\.(pyw?|ipynb|go|zip|rar|7z|pdf|docx?|odt|rtf|txt|md|png|jpe?g)$`)
