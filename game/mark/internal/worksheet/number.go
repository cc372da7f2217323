// Numbers, with a decimal point or a decimal comma.

package worksheet

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	// A spreadsheet may set thousands apart, as in 1,000.00 or 1.000,00 or 1 000.
	number    = regexp.MustCompile(`^['+\-−– ]*(\d+|\d{1,3}(?:[.,'\p{Zs}]\d{3})+?)(?:[.,](\d+))?([eE]\+?\d\d?)?$`)
	ambiguous = regexp.MustCompile(`^\D*([1-9]|10)[.,]\d{3}$`) // no site allows a maximum above 10,000
	notDigit  = regexp.MustCompile(`\D`)
)

// ParseNumber reads a number as a spreadsheet writes it, or a person types it.
func ParseNumber(cell string) (float64, error) {
	match := number.FindStringSubmatch(cell)
	switch {
	case ambiguous.MatchString(cell):
		return 0, fmt.Errorf("%q may have thousands or decimals", cell)
	case match == nil:
		return 0, fmt.Errorf("%q is not a number", cell)
	}
	x, err := strconv.ParseFloat(notDigit.ReplaceAllString(match[1], "")+"."+match[2]+match[3], 64)
	if x != 0 && strings.ContainsAny(cell, "-−–") {
		x = -x
	}
	return x, err
}

func parseMaximum(cell string) (float64, error) {
	maximum, err := ParseNumber(cell)
	if ambiguous.MatchString(cell) {
		return 0, fmt.Errorf("the maximum grade %w", err)
	} else if maximum <= 0 {
		return 0, fmt.Errorf("the maximum grade %q is not a number above 0", cell)
	}
	return maximum, nil
}

// decimals counts the digits after a number's point.
func decimals(cell string) int {
	if match := number.FindStringSubmatch(cell); match != nil {
		return len(match[2])
	}
	return 0
}

// Number writes x with a point, and no more digits than it needs.
func Number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
