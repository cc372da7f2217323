// From verdicts to a grade.

package mark

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check"
)

// DefaultPoints is the scheme that SetPoints changes. The required parts of each exercise come to 10.
const DefaultPoints = "clicking=1,constant=4,periodic=4,colours=1,fade=1,drawing=1,toggling=5,winning=3"

// A scheme has the points of each part, by its key. A nil one is the default.
type scheme map[string]float64

func (s scheme) of(key string) float64 {
	if s == nil {
		return defaultScheme[key]
	}
	return s[key]
}

var defaultScheme, _ = parseScheme(DefaultPoints)

func parseScheme(list string) (scheme, error) {
	s := scheme{}
	for item := range strings.SplitSeq(list, ",") {
		key, number, _ := strings.Cut(item, "=")
		worth, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		if err != nil || !(worth >= 0 && worth <= 10_000) {
			return nil, fmt.Errorf("expected a part, = and a number from 0 to 10000, as in constant=2.5, but got %q", item)
		}
		s[strings.NewReplacer("colors", "colours", "bonus", "fade").Replace(strings.ToLower(strings.TrimSpace(key)))] = worth
	}
	return s, nil
}

// with returns a copy of s that has the changes in list.
func (s scheme) with(list string) (scheme, error) {
	changes, err := parseScheme(list)
	if err != nil {
		return s, err
	}
	changed := maps.Clone(defaultScheme)
	maps.Copy(changed, s)
	for key, worth := range changes {
		if _, known := changed[key]; !known {
			return s, fmt.Errorf("%q earns no points; the parts that do are %s", key, strings.Join(slices.Sorted(maps.Keys(changed)), ", "))
		}
		changed[key] = worth
	}
	for exercise, name := range exerciseNames {
		if changed.total(exercise) == 0 {
			return s, fmt.Errorf("some required part of %s must be worth more than 0", name)
		}
	}
	return changed, nil
}

// total is what an exercise's required parts are worth.
func (s scheme) total(exercise string) (sum float64) {
	for _, p := range (check.Result{Exercise: exercise}).Parts() {
		if !p.Bonus {
			sum += s.of(p.Key)
		}
	}
	return sum
}

// points are on the scale of the maximum, to two decimals.
type points struct{ required, bonus, maximum float64 }

func (p points) grade() float64 { return min(hundredths(p.required+p.bonus), p.maximum) }

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// score gives the student points, or a reason why a person must.
func (s *student) score(worth scheme, maximum float64) {
	if s.row != nil {
		maximum = s.row.Maximum
	}
	s.points.maximum = maximum
	if s.marked != nil {
		s.points, s.doubt = worth.score(s.marked.result(), maximum)
	}
	if s.doubt == "" && s.row != nil && s.row.Locked {
		s.doubt = "The worksheet says that the grade cannot be changed."
	}
}

// score takes a maximum of 0 for the scheme's own total.
func (s scheme) score(r check.Result, maximum float64) (p points, doubt string) {
	p.maximum = cmp.Or(maximum, s.total(r.Exercise))
	switch {
	case notStarted(r):
		return p, "It is the starter, with nothing written. It may be the wrong file."
	case r.Program != nil && r.Status == check.Fail:
		return p, "The program does not run. " + r.Program.Reason
	case r.Program != nil:
		return p, r.Program.Reason
	}

	var passed, failed, unchecked, bonus float64
	for _, part := range r.Parts() {
		worth := s.of(part.Key)
		switch {
		case part.Status == check.Unknown && part.Error == "Guard":
			return p, part.Reason
		case part.Status == check.Pass && part.Bonus:
			bonus += worth
		case part.Bonus, worth == 0, part.Status == check.Skipped: // a part that does not apply leaves the scale
		case part.Status == check.Pass:
			passed += worth
		case part.Status == check.Fail:
			failed += worth
		case part.Reason != "":
			return p, fmt.Sprintf("The checker cannot tell for %s. %s", part.Label, part.Reason)
		default:
			unchecked += worth
		}
	}
	all := passed + failed + unchecked
	if unchecked > failed || all == 0 {
		return p, strings.TrimSpace("Too much of it could not be checked. " + r.Next())
	}
	p.required, p.bonus = min(hundredths(passed/all*p.maximum), p.maximum), hundredths(bonus/s.total(r.Exercise)*p.maximum)
	return p, ""
}
