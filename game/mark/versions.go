// Which of the files that a student has ever handed in are their newest.

package mark

import (
	"cmp"
	"slices"
	"strings"

	"turtlelife/game/mark/internal/handin"
)

const noFiles = "none"

// versions describes a student's folders in --out.
type versions struct {
	Current   []handin.Submission // the newest; more than one if it is unclear which that is
	Seen      []string            // the digests of all so far
	Submitted []string            // each "Last modified (submission)" that came with other files from Moodle
	Folder    handin.Submission   `json:",omitzero"` // the name and id that Moodle gives their folder, or their group's

	arrived    []handin.Submission // in this round
	passedOver bool                // one of those is older than Current
}

func isFromMoodle(h handin.Submission) bool { return h.ID != "" }

func isByHand(h handin.Submission) bool { return h.ID == "" }

// takeIn lets this round's files replace the current ones, if any are new.
func (s *student) takeIn() {
	var newest []handin.Submission
	isCurrent := func(h handin.Submission) bool {
		return slices.ContainsFunc(s.Current, func(other handin.Submission) bool { return other.Digest == h.Digest })
	}
	for _, h := range s.arrived {
		date := s.Row.Submitted
		isResubmitted := isFromMoodle(h) && date != "" && s.Submitted != nil && !slices.Contains(s.Submitted, date)
		if isFromMoodle(h) {
			s.Folder = handin.Submission{Name: h.Name, ID: h.ID}
		}
		if isFromMoodle(h) && (!isCurrent(h) || s.Submitted == nil) {
			s.Submitted = with(s.Submitted, date)
		}
		switch isSeen := slices.Contains(s.Seen, h.Digest); {
		case isCurrent(h), !isSeen && !isFromMoodle(h):
			newest = append(newest, h)
		case !isSeen: // nothing says whether it came before a file by e-mail, or after
			newest = append(append(newest, h), slices.DeleteFunc(slices.Clone(s.Current), isFromMoodle)...)
		case isResubmitted: // they have gone back to an earlier file, or the zip is older than the worksheet
			newest = append(append(newest, h), s.Current...)
		default:
			s.passedOver = true
		}
	}
	if slices.ContainsFunc(newest, func(h handin.Submission) bool { return !isCurrent(h) }) {
		s.Current = nil
		for _, h := range newest {
			if !isCurrent(h) {
				s.Current, s.Seen = append(s.Current, h), with(s.Seen, h.Digest)
			}
		}
	}
	var digests []string
	for _, h := range s.Current {
		digests = append(digests, h.Digest)
	}
	s.files = cmp.Or(strings.Join(digests, " "), s.Files, noFiles) // an older release knew their files, and kept no copy
}

// with adds a text to a list, unless it is empty or there already.
func with(list []string, text string) []string {
	if text == "" || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}
