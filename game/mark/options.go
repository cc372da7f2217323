// The options, and those of them that stand from one round to the next.

package mark

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"turtlelife/game/mark/internal/worksheet"
)

// Options says what to mark, and how. Only Submissions and Out are needed.
// A setting that is left out stays as it was in the last round.
type Options struct {
	Submissions string // a zip or a folder
	Out         string // the folder for the results
	Worksheet   string // Moodle's grading worksheet
	Progress    func(done, total int)
	Settings
}

// Settings are the options that Out remembers.
type Settings struct {
	Maximum      float64         `json:",omitempty"` // the top grade, where no worksheet gives it
	Python       string          `json:",omitempty"` // as in check.Options
	AllOrNothing *bool           `json:",omitempty"` // no share of a boundary's points, and no allowance for a slip
	Points       scheme          `json:",omitempty"`
	Columns      worksheet.Named `json:",omitempty"`
}

// SetPoints changes the points of the parts in a list such as "constant=5,fade=0".
func (s *Settings) SetPoints(list string) error {
	changes, err := parseScheme(list)
	s.Points = merged(s.Points, changes)
	return cmp.Or(err, s.Points.check())
}

// SetColumns names the worksheet's columns, in a list such as "grade=Cijfer,max=6".
func (s *Settings) SetColumns(list string) error {
	s.Columns = merged(s.Columns, nil)
	return s.Columns.Set(list)
}

func (s Settings) allOrNothing() bool { return s.AllOrNothing != nil && *s.AllOrNothing }

// with returns the settings after a round's own.
func (s Settings) with(given Settings) Settings {
	if filepath.Base(given.Python) != given.Python && given.Python != "" { // the next round may start in another folder
		given.Python, _ = filepath.Abs(given.Python)
	}
	return Settings{
		cmp.Or(given.Maximum, s.Maximum), cmp.Or(given.Python, s.Python), cmp.Or(given.AllOrNothing, s.AllOrNothing),
		merged(s.Points, given.Points), merged(s.Columns, given.Columns),
	}
}

// standing lists the settings that a round was not given, as they would be typed.
func (s Settings) standing(given Settings) (flags []string) {
	add := func(stands bool, flag string, value any) {
		if stands {
			flags = append(flags, strings.TrimSpace(fmt.Sprint(flag, " ", value)))
		}
	}
	add(len(s.Points) > len(given.Points), "--points", asList(s.Points))
	add(s.Maximum != given.Maximum, "--max", s.Maximum)
	add(s.allOrNothing() && given.AllOrNothing == nil, "--all-or-nothing", "")
	add(len(s.Columns) > len(given.Columns), "--columns", asList(s.Columns))
	add(s.Python != "" && given.Python == "", "--python", s.Python)
	return flags
}

func merged[Map ~map[string]V, V any](first, second Map) Map {
	both := Map{}
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

func asList[V any](values map[string]V) string {
	var items []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		items = append(items, fmt.Sprint(key, "=", values[key]))
	}
	return strings.Join(items, ",")
}
