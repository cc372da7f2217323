// What the course gives, in the handout's order, and the notes under each pair.
// claims_test.go runs what the notes say about the two languages.

package compare

import (
	"strings"

	"turtlelife/game/internal/source/listing"
)

// A topic is one function of the assignment.
type topic struct {
	part   string   // the step of the handout that it belongs to
	name   string   // its name in Python
	inGo   []string // the Go declarations, if they are not simply called name
	noGo   string   // what to say if there is no Go to show
	helper string   // a function of the twin that is shown with it
	partOf string   // if the course does not name it: the function that it was split from
	notes  []note
}

// A note says how the languages differ at one line.
type note struct {
	at   string // some of that line of the Go
	text string // `code` stands in backquotes
}

func (n note) isAbout(line listing.Line) bool { return strings.Contains(line.Text, n.at) }

const (
	allDead   = "1. All cells start dead"
	clicks    = "2. Mouse clicks toggle cells"
	boundary  = "3. The console asks for the boundary condition"
	timeStep  = "4. Every time step has two passes"
	bonus     = "Bonus: the fade"
	theRest   = "The rest of the starter"
	lightsOut = "The Lights Out lab"
)

// lifeGiven begins with the two functions that the handout prints.
var lifeGiven = []topic{
	{part: allDead, name: "initializeTheCells", notes: []note{
		{"func (g *Game)", "The Go keeps Python's global variables in one value, `g`, so `cells` is `g.cells`. " +
			"`(g *Game)` hands it to a function, much like `self`."},
		{"newCell.State = 0", "In Python `newCell.state = 0` adds a field to the turtle, and so does the misspelt `newCell.stat = 0`. " +
			"A Go struct has only the fields that its type declares: our turtle declares `State`, " +
			"and `newCell.Stat = 0` does not compile."},
		{"append(g.cells[i]", "Python's `append` changes the list. Go's returns the longer slice, which you must store."},
		{"ShapeSize", "Go has no keyword arguments, so `stretch_wid` and `stretch_len` are told apart by their order."},
		{"for range 35", "A local variable that is never used does not compile in Go, so the inner loop has no `j`."},
	}},
	{part: clicks, name: "selectCells", notes: []note{
		{"x > -350", "Go has no `and`, `or` or `not`. They are `&&`, `||` and `!`."},
		{"j := ", "Python's `//` rounds down: `-10 // 20` is `-1`. Go's `/` on whole numbers cuts towards zero: " +
			"`-10 / 20` is `0`. Without the `if`, that would put a click just left of the grid in column 0."},
		{"i := ", "`math.floor` returns an `int`. `math.Floor` returns a `float64`, which cannot be an index until `int` converts it."},
	}},
	{part: boundary, name: "start", notes: []note{
		{"g.onClick = false", "To assign to a global, a Python function must name it after `global`. " +
			"Go needs no such line, since `g.stop` can only mean the field."},
		{"for !g.stop", "Go has no `while`. `for` with just a condition is the same loop."},
	}},
	{part: boundary, name: "askForBoundary", helper: "ask", inGo: []string{"askForBoundary", "ask"}, partOf: "start", notes: []note{
		{"g.input(", "When the input ends, Python's `input` raises `EOFError`, which jumps to the nearest `except`. " +
			"Go's `input` returns the error as a second value, and the next line runs as usual. " +
			"If you don't look at `err`, nothing stops the program."},
		{"switch ", "A `switch` is Go's `if`, `elif`, `else`. It runs the first case that matches and no other, " +
			"so it needs no `break`. A case may list several values, as `in` does."},
	}},
	{part: boundary, name: "esc", helper: "close", notes: []note{
		{"g.wn.Bye()", "Once its window is closed, Python's turtle raises an exception at the next drawing, so `close` ends the run first. " +
			"Our turtle ends the program quietly."},
		{"g.stop = true", "Without `global stop`, `stop = True` makes a local variable, and reading it first is an `UnboundLocalError`. " +
			"Go's own trap is `:=` inside braces, which makes a new variable that hides the outer one."},
	}},
}

// lifeRest comes last, since it has the least in common with the Python.
var lifeRest = []topic{
	{part: theRest, name: "showTheUniverse", notes: []note{
		{"x := ", "`:=` makes a new variable, whose type never changes. `=` assigns to one that exists."},
		{"y := ", "Python mixes `int` and `float` freely. To Go an `int` variable is no `float64`, " +
			"so `Goto` needs `float64(j)`."},
	}},
	{part: theRest, name: "writeBanner", partOf: listing.TopLevel, notes: []note{
		{"TextOptions", "Where Python has many keyword arguments, Go passes a struct, such as `TextOptions`."},
	}},
	{part: theRest, name: listing.TopLevel, inGo: []string{"Constant", "Delay", "Game", "New", "askAtOnce", "Main"}, notes: []note{
		{"type Game struct", "A struct lists its fields, each with its type. These are Python's global variables."},
		{"onClick ", "A field that nobody sets starts at zero: `0`, `false` or `nil`. " +
			"A Python variable that nobody sets is a `NameError`."},
		{"func New(", "Go allows no statements outside a function, so the last lines of the Python are in `New` and `Main`."},
		{"input: wn.Input", "As in Python, a function is a value that a variable can hold. " +
			"`wn.Input` and `wn.Sleep` take clicks and keys while they wait."},
	}},
}

var lifeBlanks = []topic{
	{part: timeStep, name: "updateCells"},
	{part: timeStep, name: "getNeighbors", notes: []note{
		{"func getNeighbors", "`-1 % 35` is `34` in Python and `-1` in Go, where the remainder takes the sign of the left number."},
	}},
}

var labGiven = []topic{
	{part: lightsOut, name: "initialize_board", inGo: []string{"Board"}, notes: []note{
		{"type Board", "A Python list grows by `append`. The size of a Go array is part of its type, " +
			"so a new `Board` has its 25 lights already, all `0`. The Go reads the file in game/lightsout/file.go."},
	}},
	{part: lightsOut, name: "draw_lines", inGo: []string{"drawLines", "point", "newPen"}, notes: []note{
		{"for _, at", "Python's `for` gives each value of a list. Go's `range` gives the index and then the value, " +
			"so `for at := range` would count 0, 1, 2, 3. `_` throws the index away."},
	}},
	{part: lightsOut, name: "display_lights", notes: []note{
		{"for row := range 5", "`range 5` counts from 0 to 4, just as Python's `range(5)` does."},
	}},
	{part: lightsOut, name: "main", inGo: []string{"lab", "newLab", "click", "press", "announceWin"}, notes: []note{
		{"col := x / 50", "Go's `/` on whole numbers gives a whole number: `120 / 50` is `2`, as in the handout's Python 2. " +
			"In Python 3 `/` always gives a float, here `2.4`, which cannot be an index. Write `//`."},
		{"row := y / 50", "`getY()` is itself a float, and `120.0 // 50` is `2.0`, which is still no index. " +
			"That is why both programs call `int` first."},
	}},
}

const noLabStarter = "This one is yours to write in Python. Its Go would give the answer away."

var labBlanks = []topic{
	{part: lightsOut, name: "update_board", noGo: noLabStarter},
	{part: lightsOut, name: "check_for_winner", noGo: noLabStarter},
}

func (t topic) pythonNames() []string {
	if t.helper != "" {
		return []string{t.name, t.helper}
	}
	return []string{t.name}
}

func (t topic) goNames() []string {
	if t.inGo != nil {
		return t.inGo
	}
	return []string{t.name}
}
