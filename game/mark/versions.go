// Which of the files that a student has ever handed in are their newest.

package mark

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"turtlelife/game/mark/internal/handin"
)

const noFiles = "none"

// versions describes a student's folders in --out.
type versions struct {
	Current   []handin.Submission // the newest; more than one if it is unclear which that is
	Seen      []string            // the keys of all so far
	Submitted []string            // each "Last modified (submission)" whose files have come
	Folder    handin.Submission   `json:",omitzero"` // the name and id of their folder in Moodle's zip, and when that was last saved
	Outran    time.Time           `json:",omitzero"` // when a worksheet was saved that is older than their files

	arrived    []handin.Submission // in this round
	passedOver bool                // one of those is older than Current
}

func isFromMoodle(h handin.Submission) bool { return h.ID != "" }

func isByHand(h handin.Submission) bool { return h.ID == "" }

func keyOf(h handin.Submission) string { return h.ID + "/" + h.Digest }

func (s *student) isCurrent(h handin.Submission) bool {
	return slices.ContainsFunc(s.Current, func(other handin.Submission) bool { return other.Digest == h.Digest })
}

// hasResubmitted reports that the worksheet shows a submission whose files have not come.
func (s *student) hasResubmitted() bool {
	return s.Row.Submitted != "" && s.Submitted != nil && !slices.Contains(s.Submitted, s.Row.Submitted)
}

// takeIn lets this round's files replace the current ones, if any are new.
func (c *class) takeIn(s *student) {
	var newest []handin.Submission
	for _, h := range s.arrived {
		newest = append(newest, s.newestWith(h)...)
		if isFromMoodle(h) {
			c.matchDates(s, h)
		}
	}
	if !s.Outran.IsZero() && s.hasResubmitted() { // the worksheet has caught up
		s.Submitted, s.Outran = append(s.Submitted, s.Row.Submitted), time.Time{}
	}
	if slices.ContainsFunc(newest, func(h handin.Submission) bool { return !s.isCurrent(h) }) {
		s.Current = nil
		for _, h := range newest {
			if s.Seen = with(s.Seen, keyOf(h)); !s.isCurrent(h) {
				s.Current = append(s.Current, h)
			}
		}
	}
	var digests []string
	for _, h := range s.Current {
		digests = append(digests, h.Digest)
	}
	s.files = cmp.Or(strings.Join(digests, " "), s.Files, noFiles) // an older release knew their files, and kept no copy
}

// matchDates pairs a folder of Moodle's with the worksheet's date of submission, or finds that the worksheet is too old for it.
func (c *class) matchDates(s *student, h handin.Submission) {
	isNewZip, areNewFiles := h.Saved.After(s.Folder.Saved), !slices.Contains(s.Seen, keyOf(h)) && !s.isCurrent(h)
	if isNewZip && areNewFiles && s.Submitted != nil && !s.hasResubmitted() && (!c.isSheetNew || s.isStale) {
		s.Outran = c.SheetSaved
	}
	if isNewZip || areNewFiles || s.Submitted == nil {
		s.Submitted = with(s.Submitted, s.Row.Submitted)
	}
	if s.Seen = with(s.Seen, keyOf(h)); isNewZip || s.Folder.ID == "" {
		s.Folder = handin.Submission{Name: h.Name, ID: h.ID, Saved: h.Saved}
	}
}

// newestWith lists the versions that may be the newest, once h has arrived. It lists none if h is known to be older.
func (s *student) newestWith(h handin.Submission) []handin.Submission {
	isSeen, newest := slices.Contains(s.Seen, keyOf(h)), []handin.Submission{h}
	switch {
	case s.isCurrent(h):
		return newest
	case isSeen && isFromMoodle(h) && s.hasResubmitted() && h.Saved.After(s.Folder.Saved): // they may have gone back to it
		return append(newest, s.Current...)
	case isSeen:
		s.passedOver = true
		return nil
	}
	for _, other := range s.Current {
		// Nothing says whether a file by e-mail came before one in Moodle, or after.
		if isFromMoodle(h) && isByHand(other) || isFromMoodle(h) == isFromMoodle(other) && h.Saved.Before(other.Saved) {
			newest = append(newest, other)
		}
	}
	return newest
}

// with adds a text to a list, unless it is empty or there already.
func with(list []string, text string) []string {
	if text == "" || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}
