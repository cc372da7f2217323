// What is compared, in the handout's order, and the notes under each pair.
// claims_test.go runs what the notes say about the two languages.

package compare

// A topic is one function of the assignment.
type topic struct {
	part   string   // the step of the handout that it belongs to
	name   string   // its name in Python
	inGo   []string // the Go declarations, if they are not simply called name
	helper string   // a function of the twin that is shown with it, and that Go has no need of
	partOf string   // if the course does not name it: the function that it was split from
	notes  []string // `code` stands in backquotes
}

// topLevel stands for the name of the code that is outside every function.
const topLevel = "top-level"

const (
	allDead   = "1. All cells start dead"
	clicks    = "2. Mouse clicks toggle cells"
	boundary  = "3. The console asks for the boundary condition"
	timeStep  = "4. Every time step has two passes"
	bonus     = "Bonus: the fade"
	lightsOut = "The Lights Out lab"
)

var topics = []topic{
	{part: allDead, name: topLevel, inGo: []string{"Game", "New"}, notes: []string{
		"Python keeps the game in global variables. The Go keeps it in the fields of one struct, " +
			"and `func (g *Game)` hands that struct to a function as `g`, much like `self`.",
		"A field that nobody sets starts at zero: `0`, `false` or `nil`. " +
			"A Python variable that nobody sets is a `NameError`.",
		"Go allows no statements outside a function, so the setting up is in `New`. " +
			"The call of `Mainloop` is in `Play`, in game/prompt.go.",
	}},
	{part: allDead, name: "initializeTheCells", notes: []string{
		"In Python `cell.state = 0` adds a field to the turtle, and so does the misspelt `cell.stat = 0`. " +
			"A Go struct has only the fields that its type declares: our turtle declares `State`, " +
			"and `cell.Stat = 0` does not compile.",
		"Python's `append` changes the list. Go's returns the longer slice, which you must store.",
		"A local variable that is never used does not compile in Go, so the inner loop has no `j`.",
	}},
	{part: allDead, name: "showTheUniverse", notes: []string{
		"`:=` makes a new variable, whose type never changes. `=` assigns to one that exists.",
		"Python mixes `int` and `float` freely. To Go an `int` variable is no `float64`, " +
			"so `Goto` needs `float64(j)`.",
	}},
	{part: allDead, name: "writeBanner", partOf: topLevel, notes: []string{
		"Go has no keyword arguments. A struct such as `TextOptions` does their job.",
	}},
	{part: clicks, name: "selectCells", notes: []string{
		"`-350 < x < 350` does not compile in Go. Write both halves, with `&&` for `and`.",
		"Python's `//` rounds down: `-10 // 20` is `-1`. Go's `/` on whole numbers cuts towards zero: " +
			"`-10 / 20` is `0`. Without the `if`, that would put a click just left of the grid in column 0.",
		"`math.floor` returns an `int`. `math.Floor` returns a `float64`, which cannot be an index until `int` converts it.",
	}},
	{part: boundary, name: "start", helper: "windowIsOpen", notes: []string{
		"To assign to a global, a Python function must name it after `global`. " +
			"Go needs no such line, since `g.stop` can only mean the field.",
		"Go has no `while`. `for` with just a condition is the same loop.",
		"Once the window is closed, Python's turtle raises an exception, which has to be caught. " +
			"Our turtle ends the program quietly, so the Go needs no `windowIsOpen`.",
	}},
	{part: boundary, name: "askForBoundary", partOf: "start", notes: []string{
		"When the input ends, Python's `input` raises `EOFError`, which jumps to the nearest `except`. " +
			"Go's `Input` returns the error as a second value, and the next line runs as usual. " +
			"If you don't look at `err`, nothing stops the program.",
		"A `switch` with no value is Go's `if`, `elif`, `else`: the first true case runs.",
	}},
	{part: boundary, name: "esc", notes: []string{
		"Without `global stop`, `stop = True` makes a local variable, and reading it first is an `UnboundLocalError`. " +
			"Go's own trap is `:=` inside braces, which makes a new variable that hides the outer one.",
	}},
	{part: timeStep, name: "updateCells", notes: []string{
		"`old = cells` is no way round the two passes. It copies neither a Python list nor a Go slice, " +
			"so both names see every change. A Go array, such as `[35][35]int`, is copied.",
	}},
	{part: timeStep, name: "pass1", partOf: "updateCells", notes: []string{
		"In Python `[[0] * 35] * 35` is one row 35 times over, so a change to one row shows in all. " +
			"Go's `[35][35]int` is always 35 separate rows.",
	}},
	{part: timeStep, name: "getNeighbors", notes: []string{
		"`range(i - 1, i + 2)` stops before its end, at `i + 1`. " +
			"Go's `for` spells out the start, the test and the step.",
		"Python counts `True` as 1, so `count += state == 1` works. In Go it does not compile.",
	}},
	{part: timeStep, name: "stateAt", partOf: "getNeighbors", notes: []string{
		"In Python `cells[-1]` is the last row, so a missing check wraps the top and left edges in silence, " +
			"though `cells[35]` is an `IndexError`. In Go both stop the program: index out of range.",
		"`-1 % 35` is `34` in Python and `-1` in Go, where the remainder takes the sign of the left number. " +
			"`(row+35)%35` is right in both.",
	}},
	{part: timeStep, name: "pass2", partOf: "updateCells", notes: []string{
		"`cell` is the turtle in the grid and not a copy. In Python that is so of every object. " +
			"In Go it is so because `cells` holds pointers, `*turtle.Turtle`.",
		"`color, _ :=` takes the first of two results. Go makes you take both or neither, and `_` throws one away.",
		"The twin colours only the cells that changed, since each `color` call asks Tk whether the colour exists. " +
			"The Go colours them all, and our turtle redraws those that changed.",
	}},
	{part: timeStep, name: "nextState", partOf: "updateCells", notes: []string{
		"A condition in Go must be a `bool`: `if state` does not compile, and there is no `in`.",
		"A Python function that runs off its end returns `None`. Without its last `return`, the Go does not compile.",
	}},
	{part: bonus, name: "nextShade", partOf: "updateCells", notes: []string{
		"A `switch` runs the first case that matches and no other, so it needs no `break`. `default` is `else`.",
	}},
	{part: lightsOut, name: "update_board", notes: []string{
		"Python passes the list itself, so the caller sees the change. Go would pass a copy of the array, " +
			"and the change would be lost: `*Board` passes a pointer to it.",
		"Without `if row > 0`, Python toggles a light in the bottom row, which is `board[-1]`. Go stops the program.",
	}},
	{part: lightsOut, name: "check_for_winner", notes: []string{
		"This function only reads, so the Go takes a plain `Board`, which is a copy.",
		"Python has `sum` built in, and a variable of that name would hide it. Go has no `sum`, so the name is free.",
	}},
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
