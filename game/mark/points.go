// From verdicts to a grade.

package mark

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check"
)

// DefaultPoints is the scheme that SetPoints changes. The required parts of each
// exercise come to 10. SetPoints also takes "slip", which is what one slip costs.
const DefaultPoints = "clicking=1,constant=4,periodic=4,colours=1,fade=1,drawing=1,toggling=5,winning=3"

// A scheme has the points of each part, by its key, where they are not the default.
type scheme map[string]float64

var defaultScheme, _ = parseScheme(DefaultPoints + ",slip=1")

func (s scheme) of(key string) float64 {
	if worth, isChanged := s[key]; isChanged {
		return worth
	}
	return defaultScheme[key]
}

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

func (s scheme) check() error {
	for key := range s {
		if _, known := defaultScheme[key]; !known {
			return fmt.Errorf("%q earns no points; the parts that do are %s", key, strings.Join(slices.Sorted(maps.Keys(defaultScheme)), ", "))
		}
	}
	for exercise, name := range exerciseNames {
		if s.total(exercise) == 0 {
			return fmt.Errorf("some required part of %s must be worth more than 0", name)
		}
	}
	return nil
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
type points struct {
	required, bonus, maximum float64
	lines                    []string         // where they come from, such as "clicking: 10 of 10"
	shares                   map[string]share // by each part's key
	slip                     *check.Slip      // set if they are a mended copy's
	allOrNothing             bool             // a boundary earned nothing, since its jobs could not be told apart
}

type share struct{ Earned, Worth float64 }

func (p points) given() bool { return len(p.lines) > 0 }

func (p points) grade() float64 { return min(hundredths(p.required+p.bonus), p.maximum) }

func (p points) words() string { return fmt.Sprintf("%g of %g", p.grade(), p.maximum) }

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// score gives each of a student's programs its points.
func (s *student) score(settings Settings, maximum float64) {
	s.points.maximum = maximum
	for _, a := range s.attempts {
		var doubt string
		if a.points, doubt = settings.score(a.result, maximum); a == s.marked {
			s.points, s.doubt = a.points, doubt
		}
	}
}

// score returns a program's points, or a reason why a person must give them.
// A slip counts if its edit makes the program run, or mends all of it that is written.
func (o Settings) score(r check.Result, maximum float64) (points, string) {
	own, doubt := o.scoreParts(r, maximum)
	if o.allOrNothing() || r.Slip == nil {
		return own, doubt
	}
	crashes := r.Program != nil || slices.ContainsFunc(r.Parts(), func(p check.NamedPart) bool { return p.Error != "" })
	isWrong := func(p check.NamedPart) bool { return p.Status == check.Fail && !p.Bonus && !p.IsUnwritten() }
	mended, _ := o.scoreParts(*r.Slip.Mended, maximum)
	cost := min(hundredths(o.Points.of("slip")/o.Points.total(r.Exercise)*maximum), mended.grade())
	if !crashes && slices.ContainsFunc(allParts(*r.Slip.Mended), isWrong) || !mended.given() || own.given() && mended.grade()-cost <= own.grade() {
		return own, doubt
	}
	mended.lines = slices.Insert(mended.lines, 0, fmt.Sprintf("one slip, on line %d: %g off the mended program's points, which follow", r.Slip.Line, cost))
	mended.required, mended.bonus, mended.slip = hundredths(mended.grade()-cost), 0, r.Slip
	return mended, ""
}

func (o Settings) scoreParts(r check.Result, maximum float64) (p points, doubt string) {
	p.maximum, p.shares = maximum, map[string]share{}
	if o.allOrNothing() && r.Neighbours.Status == check.Fail && r.Constant.Error != "" && r.Periodic.Error != "" {
		r.Colours = check.Part{Status: check.Unknown} // they were judged alone: the game itself shows no generation
	}
	if doubt = o.Points.doubt(r); doubt != "" {
		return p, doubt
	}
	var all float64 // a part that does not apply leaves the scale
	for _, part := range r.Parts() {
		if !part.Bonus && part.Status != check.Skipped {
			all += o.Points.of(part.Key)
		}
	}
	for _, part := range r.Parts() {
		worth := o.Points.of(part.Key) / all * maximum
		if part.Bonus {
			worth = o.Points.of(part.Key) / o.Points.total(r.Exercise) * maximum
		}
		if worth == 0 || part.Status == check.Skipped {
			continue
		}
		earned, how := worthIf(part.Status, worth), ""
		if boundary := slices.Index([]string{"constant", "periodic"}, part.Key); boundary >= 0 && part.Status != check.Pass && !o.allOrNothing() {
			earned, how = shareBoundary(r, boundary, worth)
			p.allOrNothing = p.allOrNothing || how == ""
		}
		p.lines, p.shares[part.Key] = append(p.lines, part.Label+": "+outOf(earned, worth, part.Status)+how), share{hundredths(earned), hundredths(worth)}
		if part.Bonus {
			p.bonus = hundredths(earned)
		} else {
			p.required += earned
		}
	}
	if p.required = min(hundredths(p.required), maximum); p.required+p.bonus > maximum {
		p.lines = append(p.lines, fmt.Sprintf("the total stops at %g", maximum))
	}
	return p, ""
}

// shareBoundary returns what the jobs of a boundary that fails earn, and "" if they cannot be told apart.
// Where only the other boundary works, or is written, this one lacks its own half however that comes about.
func shareBoundary(r check.Result, boundary int, worth float64) (earned float64, how string) {
	sides := [2]check.Part{r.Constant, r.Periodic}
	own, other, firstJob, first := sides[boundary], sides[1-boundary], "counting", r.Counting[boundary]
	isUntold := first == check.Skipped || first == ""
	if isUntold && other.Status == check.Pass || own.IsUnwritten() && !other.IsUnwritten() && r.Rule.Status != check.Skipped {
		firstJob, first = "its own case", check.Fail
	} else if isUntold {
		return 0, ""
	}
	var shares []string
	add := func(job string, status check.Status, share float64) {
		earned += worthIf(status, share)
		shares = append(shares, job+" "+outOf(worthIf(status, share), share, status))
	}
	add(firstJob, first, worth/2)
	add("the rule", r.Rule.Status, worth/4)
	add("two passes", r.Passes.Status, worth/4)
	return earned, " (" + strings.Join(shares, "; ") + ")"
}

func worthIf(status check.Status, worth float64) float64 {
	if status == check.Pass {
		return worth
	}
	return 0
}

func outOf(earned, worth float64, status check.Status) string {
	text := fmt.Sprintf("%g of %g", hundredths(earned), hundredths(worth))
	if earned == 0 && status != check.Fail {
		text += ", since it could not be checked"
	}
	return text
}

// doubt says why a result can be given no points, if it cannot.
func (s scheme) doubt(r check.Result) string {
	switch {
	case notStarted(r):
		return "It is empty, or the starter with nothing written. It may be the wrong file."
	case r.Program != nil && r.Status == check.Fail:
		return "The program does not run. " + r.Program.Reason
	case r.Program != nil:
		return r.Program.Reason
	}
	worth := map[check.Status]float64{}
	for _, part := range r.Parts() {
		switch {
		case part.Status == check.Unknown && part.Error == "Guard":
			return part.Reason
		case part.Bonus, s.of(part.Key) == 0:
		case part.Status == check.Unknown && part.Reason != "":
			return fmt.Sprintf("The checker cannot tell for %s. %s", part.Label, part.Reason)
		default:
			worth[part.Status] += s.of(part.Key)
		}
	}
	if worth[check.Unknown] > worth[check.Fail] || worth[check.Pass]+worth[check.Fail] == 0 {
		return strings.TrimSpace("Too much of it could not be checked. " + r.NextStep())
	}
	return ""
}
