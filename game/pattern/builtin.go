// The patterns that need no file.

package pattern

import (
	"strings"
	"sync"
)

// A Builtin is a pattern that is known by name.
type Builtin struct {
	Name        string
	Description string // what it does on this grid
	Credit      string // who found it and when, where that is known

	rle string
}

const gunName = "simkin-gun"

// Builtins returns every built-in pattern, with those of a kind together.
func Builtins() []Builtin {
	return []Builtin{
		{"figure3", "the handout's Figure 3, in its place", "", "#CXRLE Pos=-15,-14\n2o$b2o$2bo$o$bo!"},
		{"corners", "4 cells that die, but are a block if the edges meet", "", "o33bo34$o33bo!"},

		{"block", "still life", "", "2o$2o!"},
		{"beehive", "still life", "", "b2o$o2bo$b2o!"},
		{"loaf", "still life", "", "b2o$o2bo$bobo$2bo!"},
		{"boat", "still life", "", "2o$obo$bo!"},
		{"tub", "still life", "", "bo$obo$bo!"},

		{"blinker", "oscillator, period 2", "John Conway, 1970", "3o!"},
		{"toad", "oscillator, period 2", "Simon Norton, 1970", "b3o$3o!"},
		{"beacon", "oscillator, period 2", "John Conway, 1970", "2o$2o$2b2o$2b2o!"},
		{"pulsar", "oscillator, period 3", "John Conway",
			"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
		{"figure-eight", "oscillator, period 8", "Simon Norton, 1970", "3o$3o$3o$3b3o$3b3o$3b3o!"},
		{"pentadecathlon", "oscillator, period 15", "John Conway, 1970", "2bo4bo$2ob4ob2o$2bo4bo!"},
		{"queen-bee-shuttle", "oscillator, period 30", "Bill Gosper, 1970",
			"9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"},

		{"glider", "spaceship: 1 down and 1 right in 4 steps", "Richard Guy, 1970", "bo$2bo$3o!"},
		{"lwss", "lightweight ship: 2 left in 4 steps", "John Conway, 1970", "bo2bo$o$o3bo$4o!"},
		{"mwss", "middleweight ship: 2 left in 4 steps", "John Conway, 1970", "3bo$bo3bo$o$o4bo$5o!"},
		{"hwss", "heavyweight ship: 2 left in 4 steps", "John Conway, 1970", "3b2o$bo4bo$o$o5bo$6o!"},
		{"loafer", "spaceship: 1 left in 7 steps", "Josh Ball, 2013", "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"},

		{"r-pentomino", "5 cells that settle after 313 steps", "", "b2o$2o$bo!"},
		{"acorn", "7 cells that settle after 92 steps", "Charles Corderman", "bo$3bo$2o2b3o!"},
		{"diehard", "7 cells that vanish after 130 steps", "", "6bo$2o$bo3b3o!"},

		{gunName, "gun: a new glider every 120 steps", "Michael Simkin, 2015",
			"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},
	}
}

// Find returns the built-in pattern with this name, and whether there is one.
// Case, spaces, hyphens and underscores make no difference.
func Find(name string) (Pattern, bool) {
	for _, builtin := range Builtins() {
		if strings.EqualFold(lettersOf(builtin.Name), lettersOf(name)) {
			p, err := parse(builtin.rle)
			return p, err == nil
		}
	}
	return Pattern{}, false
}

// NameOf returns the name of the built-in pattern that gives this board, or "".
func NameOf(board Board) string { return namesByBoard()[board] }

var namesByBoard = sync.OnceValue(func() map[Board]string {
	names := map[Board]string{}
	for _, builtin := range Builtins() {
		p, _ := Find(builtin.Name)
		names[p.Board] = builtin.Name
	}
	return names
})

var lettersOf = strings.NewReplacer(" ", "", "-", "", "_", "").Replace
