// Which rows of decisions.csv apply to a student, and what they come to.

package mark

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A decision is what the rulings that apply to one student come to.
type decision struct {
	near     []*ruling // their own row, and then their group's
	grade    *float64
	adjust   float64
	amounts  int  // how many grades and adjustments went into those
	own      bool // one of them is in a near row
	picked   bool // a near row chose their file
	comments []string
	open     []string // "late" or "draft", where no ruling settles it
}

// names lists what a ruling may call this student.
func (s *student) names() []string { return []string{s.label(), s.Name, s.ID, "Participant " + s.ID} }

func (r *ruling) isFor(names ...string) bool {
	who := folded(r.who)
	return who != "" && slices.ContainsFunc(names, func(name string) bool { return folded(name) == who })
}

var nameAndID = regexp.MustCompile(`(?s)^(.*)\((\d+)\)$`)

// namedBy lists the students whom a ruling may mean by name or id.
func (c *class) namedBy(r *ruling) []*student {
	if exact := c.where(func(s *student) bool { return s.label() == r.who }); len(exact) > 0 {
		return exact
	}
	// A name may have changed, or been spoilt by a spreadsheet. Its id then counts, unless the name is another's.
	if match := nameAndID.FindStringSubmatch(r.who); match != nil {
		hasName := func(s *student) bool { return (&ruling{who: match[1]}).isFor(s.Name, s.Row.Group) }
		return c.where(func(s *student) bool {
			return s.ID == match[2] && (folded(s.Name) == folded(match[1]) || !slices.ContainsFunc(c.Students, hasName))
		})
	}
	return c.where(func(s *student) bool { return r.isFor(s.names()...) })
}

// giveNearRulings hands each student the rows that name them or their group, unless those are about earlier files.
func (c *class) giveNearRulings() error {
	for _, r := range c.rulings {
		named := c.namedBy(r)
		if len(named) == 1 && c.InGroups { // a group may be called 12
			named = append(named, slices.DeleteFunc(c.membersOf(r.who), func(s *student) bool { return s == named[0] })...)
		}
		switch {
		case len(named) > 1:
			return fmt.Errorf("line %d: %q may be %s or %s; write it as one of those", r.line, r.who, named[0].label(), named[1].label())
		case len(named) == 1 && named[0].decision.near != nil:
			return fmt.Errorf("line %d: line %d is also about %s; make them one row", r.line, named[0].decision.near[0].line, named[0].label())
		case len(named) == 1:
			named[0].decision.near = []*ruling{r}
		}
	}
	for _, s := range c.Students {
		d, text := &s.decision, ""
		for _, r := range c.rulings {
			if c.InGroups && r.isFor(s.Row.Group) && !slices.Contains(d.near, r) {
				d.near = append(d.near, r)
			}
		}
		for _, r := range d.near {
			r.used, text = true, text+r.text
		}
		if checksum(text) != s.Ruling {
			s.Ruling, s.RulingFiles = checksum(text), s.filesSeen()
		}
		if d.near != nil && s.RulingFiles != s.files {
			s.ask("Their files have changed since line %d of %s was written. Empty that row or, if it still holds, change its comment.", d.near[0].line, decisionsFile)
			d.near = nil
		}
	}
	return nil
}

// pickFile leaves the student only the program that a ruling names.
func (s *student) pickFile() {
	at := slices.IndexFunc(s.decision.near, func(r *ruling) bool { return r.file != "" })
	if at < 0 {
		return
	}
	r := s.decision.near[at]
	wanted := strings.ReplaceAll(r.file, `\`, "/")
	var all, found []string
	for _, a := range s.attempts {
		if all = append(all, a.name()); strings.EqualFold(a.name(), wanted) || strings.EqualFold(path.Base(a.name()), wanted) {
			found = append(found, a.name())
		}
	}
	if slices.Contains(all, wanted) {
		found = []string{wanted}
	}
	if s.decision.picked = len(found) == 1; s.decision.picked {
		s.prefer("the marker chose "+found[0], func(a *attempt) bool { return a.name() == found[0] })
	} else {
		s.ask("Line %d of %s has the file %q, which is not one of their programs, %q.", r.line, decisionsFile, r.file, all)
	}
}

// decide gathers the rulings that apply, the nearest first. Adjustments add up, and a near grade wins over all that follow it.
func (c *class) decide(s *student) error {
	d := &s.decision
	d.open = s.statuses()
	kinds := append(s.statuses(), mistakeNames(s.result())...)
	shared := slices.DeleteFunc(slices.Clone(c.rulings), func(r *ruling) bool { return !r.isFor(kinds...) })
	isSet := false
	for n, r := range slices.Concat(d.near, shared) {
		r.used = true
		isNear, hasAmount := n < len(d.near), r.grade != nil || r.adjust != nil
		switch most := s.points.maximum; {
		case r.file != "" && !isNear:
			return fmt.Errorf("line %d: a file can be chosen only for one student or group", r.line)
		case r.grade != nil && (*r.grade < 0 || *r.grade > most):
			return fmt.Errorf("line %d: the grade %g is not from 0 to %g", r.line, *r.grade, most)
		case r.adjust != nil && max(*r.adjust, -*r.adjust) > most:
			return fmt.Errorf("line %d: the adjustment %g is more than the maximum grade, %g", r.line, *r.adjust, most)
		case isSet && (!isNear || hasAmount):
			continue
		case r.grade != nil && (d.own || d.grade != nil && *r.grade != *d.grade):
			s.ask("Line %d of %s gives %g, and another line disagrees. Put a grade in their own row.", r.line, decisionsFile, *r.grade)
			d.grade = r.grade
		case r.grade != nil:
			d.grade, isSet = r.grade, isNear
		case r.adjust != nil:
			d.adjust += *r.adjust
		}
		d.comments = with(d.comments, r.comment)
		if hasAmount {
			d.amounts, d.own = d.amounts+1, d.own || isNear
			d.open = slices.DeleteFunc(d.open, func(status string) bool { return isNear || r.isFor(status) })
		}
	}
	return nil
}

// checkUnused refuses a ruling about a student or a mistake that no round has met.
func (c *class) checkUnused() error {
	hasStatuses := slices.ContainsFunc(c.Students, func(s *student) bool { return s.Row.Status != "" })
	for _, r := range c.rulings {
		if r.used || r.isFor("late", "draft") && hasStatuses {
			continue
		} else if !c.Names[folded(r.who)] {
			return fmt.Errorf("line %d: %q is no student's id or name, no mistake in index.html, and not late or draft, which need the worksheet", r.line, r.who)
		}
		c.notes = append(c.notes, fmt.Sprintf("Line %d of %s, about %s, applies to nobody in this round.", r.line, decisionsFile, r.who))
	}
	return nil
}
