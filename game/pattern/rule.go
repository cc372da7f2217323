// Checking the rule and the grid that a file asks for.

package pattern

import (
	"fmt"
	"regexp"
	"strings"
)

// conway matches the spellings of Conway's rule, in lower case and without spaces.
// With no letters the survival counts come first, so 3/23 is another rule.
var conway = regexp.MustCompile(`^(|life|conway|conway'?slife|b3/?s(23|32)|s(23|32)/?b3|(23|32)/3)$`)

// readRule reads a rule such as B3/S23, which may end in Golly's name for a grid.
func (s *sketch) readRule(text string) error {
	rule, grid, hasGrid := strings.Cut(strings.Join(strings.Fields(text), ""), ":")
	if !conway.MatchString(strings.ToLower(rule)) {
		return fmt.Errorf("the rule %.40q is not Conway's rule, B3/S23", rule)
	}
	if !hasGrid {
		return nil
	}
	switch strings.ToUpper(grid) {
	case plane, "P35":
		s.boundary = constant
	case torus, "T35":
		s.boundary = periodic
	default:
		return fmt.Errorf("the grid %.40q differs from this game's 35×35 grid, "+
			"which is :%s (constant) or :%s (periodic)", ":"+grid, plane, torus)
	}
	return nil
}

// Golly's names for our grid under the two boundary conditions.
const (
	plane = "P35,35"
	torus = "T35,35"
)

// ruleComment matches "#R HighLife", "#r23/3" and "!Rule: B36/S23".
var ruleComment = regexp.MustCompile(`(?i)^(?:#r\s+(.+)|(?:#r|[#!]\s*rule\s*[:=]?\s*)([bs]?\d*/[bs]?\d\S*)$)`)

// readRuleComment reads the rule from a comment, if it has one.
func (s *sketch) readRuleComment(line string) error {
	match := ruleComment.FindStringSubmatch(strings.TrimSpace(line))
	if match == nil || pair.MatchString(match[1]) { // in RLE, "#R 4 5" is a position
		return nil
	}
	return s.readRule(match[1] + match[2])
}
