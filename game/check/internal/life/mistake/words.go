// The words of every hint about Life. A hint says where to look, and never what to write.

package mistake

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"turtlelife/game/check/internal/result"
)

// A Kind is a kind of mistake.
type Kind string

// The kinds.
const (
	NotStarted         Kind = "not started"
	NoStarter          Kind = "no starter"
	NoTurtles          Kind = "no turtles"
	NeighborsBlank     Kind = "getNeighbors is blank"
	UpdateBlank        Kind = "updateCells is blank"
	UpdateBlankTooSoon Kind = "updateCells is blank, and counting is wrong"
	StepBlank          Kind = "the loop has no step"
	BoundaryBlank      Kind = "one boundary has no step"

	NeverCalled       Kind = "the step is never called"
	CountsNothing     Kind = "counts nothing"
	GivesNone         Kind = "gives None"
	GivesZero         Kind = "gives 0"
	BoundariesSwapped Kind = "boundaries swapped"
	countsItself      Kind = "counts itself"
	negativeIndex     Kind = "negative index"
	firstRowIgnored   Kind = "first row ignored"
	lastRowIgnored    Kind = "last row ignored"
	wrapsTooSoon      Kind = "wraps too soon"
	WrapsOneWay       Kind = "wraps one way"
	oneSideMissed     Kind = "one side missed"
	sidesMissed       Kind = "sides missed"
	indexMistyped     Kind = "an index is mistyped"
	borderCells       Kind = "a few border cells"
	wrongAtEdges      Kind = "wrong at the edges"

	NeverUpdates     Kind = "never updates"
	HalfUpdates      Kind = "half updates"
	OtherState       Kind = "a state is neither 0 nor 1"
	WrongRule        Kind = "wrong rule"
	swappedAxes      Kind = "swapped axes"
	aliasedRows      Kind = "aliased rows"
	edgesSkipped     Kind = "edges skipped"
	InPlace          Kind = "in place"
	WrongColor       Kind = "wrong color"
	fadingIsAlive    Kind = "a fading cell is alive"
	fadingIsNotBorn  Kind = "a fading cell is not born"
	ComesBack        Kind = "a cell comes back"
	NeverPlaced      Kind = "never placed"
	StartedTooSoon   Kind = "started too soon"
	NoClicks         Kind = "takes no clicks"
	OnlySleeps       Kind = "only sleeps"
	NoStart          Kind = "nothing starts it"
	NeverAsks        Kind = "never asks"
	RefusesTheAnswer Kind = "refuses the answer"
	LostFocus        Kind = "lost focus"
	ClosesAtOnce     Kind = "closes at once"
	WaitsInConsole   Kind = "waits in the console"
)

const (
	insideTheGrid  = " Look at the test that keeps an index inside the grid: "
	checkEachIndex = " Find the case that handles it, and check each index against a drawing of the grid."
	onlyGray0      = ` Only "gray0" is alive: for the rules, a fading cell is as dead as any other. Look at each test that goes by a colour.`
)

// hints has each kind's id, if it is on the course's list, and its words.
// {python|go} has the words for each language, and $1, $2 and $3 stand for a mistake's values.
var hints = map[Kind]struct{ id, words string }{
	NotStarted:         {result.NotStarted, "Write getNeighbors first, and check again. The neighbours line judges it before updateCells is written."},
	NoStarter:          {result.NotStarted, "Begin from your course's starter, or make one with: turtlelife starter my_name.py"},
	NoTurtles:          {"", "Make a turtle for each cell. If a function does that, call it."},
	NeighborsBlank:     {result.NotWritten, "Write getNeighbors first, since every step depends on it."},
	UpdateBlank:        {result.NotWritten, "Write updateCells now. The comment above it says what it has to do."},
	UpdateBlankTooSoon: {result.NotWritten, "Write updateCells once the neighbours line passes."},
	StepBlank:          {result.NotStarted, "Write the time step, inside the loop that runs the game. Begin by counting each cell's live neighbours."},
	BoundaryBlank:      {result.NotWritten, "Write the time step for the $1 boundary. The two boundaries differ only in the counting at the edges."},

	NeverCalled:   {"never-updates", "The loop has to call the function that takes a step. A function is called only where its name has brackets after it."},
	CountsNothing: {"", "Every cell dies under this boundary, as if every count were 0. Look for a case that is missing."},
	GivesNone:     {"", "$1 returned None, as a function does when it ends without coming to a return."},
	GivesZero:     {"", "Under the $1 boundary, every count is 0."},
	BoundariesSwapped: {"boundaries-swapped", "The neighbours are counted under the other boundary condition: 1 should be constant and 2 periodic. " +
		"Look for a case that is missing, and at how the answer is stored and compared. {input() gives a string, and a name that is " +
		`assigned in a function is local to it|A line from bufio still ends in "\n", and := in a function makes a new variable that hides the global one}.`},
	countsItself: {"counts-itself", "A live cell is counted among its own neighbours. " +
		"The 3 by 3 square around a cell has nine cells, and only eight of them are neighbours."},
	negativeIndex: {"negative-index", "Cells in the first row or column count cells at the far side of the grid. " +
		"{In Python an index of -1 is no error: it means the last item|Look for an index that wraps round whatever the boundary is}. " +
		"Under the constant boundary, everything outside the grid is dead."},
	firstRowIgnored: {"first-row-ignored", "Live cells in row 0 or column 0 are not counted as neighbours." + insideTheGrid + "0 is inside it."},
	lastRowIgnored:  {"", "Live cells in row 34 or column 34 are not counted." + insideTheGrid + "0 and 34 are both inside it."},
	wrapsTooSoon: {"", "The grid wraps round as if it were 34 cells across. " +
		"The last index is 34, but there are 35 rows and 35 columns. Look at the number that you wrap by."},
	WrapsOneWay: {"", "The grid wraps one way only: an edge sees the far side, but the far side does not see it. " +
		"Look at what becomes of an index of -1, and of 35."},
	oneSideMissed: {"wrong-neighbour", "All over the grid, the count misses one neighbour: $1.[ It takes in $2 twice.]" + checkEachIndex},
	sidesMissed: {"", "All over the grid, the count misses some neighbours. They are $1. Look at where each {range()|loop} stops, " +
		"at the test that skips the cell itself, and {at how far return is indented|for a return that is inside a loop}."},
	indexMistyped: {"wrong-neighbour", "Only $1 wrong.[ The count for $3 misses its neighbour $2.]" + checkEachIndex},
	borderCells:   {"", "Only $1 wrong." + checkEachIndex},
	wrongAtEdges:  {"", "The counts are right inside the grid, and wrong along its edges. Look at what becomes of an index of -1, and of 35."},

	NeverUpdates: {"never-updates", "The states never change. Working out a cell's next state is not enough: it has to be stored where the next step " +
		"will read it. Look for a result that is left in a local variable, for {==|:=} where you meant =, and for a function that is never called."},
	HalfUpdates: {"never-updates", "The colours change as they should, but a state does not change with its colour, so the next step counts " +
		"the wrong cells. Look at each place where a cell dies or comes alive, and for {==|:=} where you meant =."},
	OtherState: {"", "A state becomes something other than 0 for dead or 1 for alive. The counts add the states up, so keep anything else apart from them."},
	WrongRule: {"wrong-rule", "The rule is not Life's: in your program a live cell stays alive with $1, and a dead cell comes alive with $2. " +
		"Compare each condition with the handout."},
	swappedAxes: {"swapped-axes", "What belongs to row i, column j ends up in row j, column i. " +
		"Look at the order of the two indexes wherever a count or a state is stored and read."},
	aliasedRows: {"aliased-rows", "Every row gets the same results, as if the new grid had only one row. {Multiplying a list of lists, or appending the same " +
		"list again, repeats one row and does not copy it|Assigning or appending the same slice again repeats one row and does not copy it: each row needs its own make}."},
	edgesSkipped: {"edges-skipped", "Cells along an edge are never worked out, though the rest are right. " +
		"Look at where your loops start and stop: the rules are for every row and column, from 0 to 34."},
	InPlace: {"in-place", "Cells change while others are still being counted, so later cells see neighbours from the next generation. " +
		"A step needs two passes: no cell may change until every count is recorded. If you keep a copy of the grid, make sure that its rows are copies too."},
	WrongColor: {"wrong-colour", `The colours do not follow the states. A live cell must be "gray0", and a dead cell must not be. ` +
		"Look at each place where a state changes, and at the colour that goes with it."},
	fadingIsAlive:   {"", "A cell that has just died still counts as alive." + onlyGray0},
	fadingIsNotBorn: {"", "A cell that has just died cannot come alive again." + onlyGray0},

	ComesBack:      {"", "The second click changes its colour, but not what the steps go by. Look for {==|:=} where you meant =."},
	NeverPlaced:    {"", "Move each cell to its place in the grid, with {goto|Goto}. If a function does that, call it."},
	StartedTooSoon: {"", "Only Return should start the game. Look for a call that starts it too soon."},
	NoClicks:       {"", "Bind a function to the window's clicks, with {onscreenclick|wn.OnScreenClick}, before the program waits."},
	OnlySleeps:     {"", "Clicks and keys reach their functions only during {update()|wn.Update()} or {mainloop()|wn.Mainloop()}."},
	NoStart:        {"", "Bind Return, with {onkey|wn.OnKey}, to a function that asks for 1 or 2 and then takes one step after another."},
	NeverAsks:      {"", "The handout has the console ask for 1 or 2 before the run."},
	RefusesTheAnswer: {"", "Look at the test that decides whether to ask again. {input() gives a string, which is never equal to a number|" +
		`A line from bufio still ends in "\n"}. And a test such as x != 1 {or|||} x != 2 is true whatever x is.`},
	LostFocus:      {"", "A dialog takes the keyboard from the window. Call listen() after the dialog, and not only before it."},
	ClosesAtOnce:   {"", "End the function that you give to turtle.Run with wn.Mainloop(). The window closes when that function returns."},
	WaitsInConsole: {"", "Ask with wn.Input, which keeps the window alive. No handler runs during fmt.Scan, or while os.Stdin is read."},
}

var (
	byLanguage = regexp.MustCompile(`\{(.*?)\|(.*?)\}`)
	optional   = regexp.MustCompile(`\[( [^\]]*)\]`)
)

// ID returns the mistake's id. One that is not on the course's list has none.
func (m Mistake) ID() string { return hints[m.Kind].id }

// Hint returns the mistake's words. A sentence in square brackets is left out unless there is a second value.
func (m Mistake) Hint(language string) string {
	words := byLanguage.ReplaceAllString(hints[m.Kind].words, map[bool]string{false: "$1", true: "$2"}[language == result.Go])
	words = optional.ReplaceAllString(words, map[bool]string{true: "$1"}[m.Values[1] != ""])
	return strings.NewReplacer("$1", m.Values[0], "$2", m.Values[1], "$3", m.Values[2]).Replace(words)
}

// anyOf words a list of counts.
func anyOf(counts []string) string { return cmp.Or(List(counts, "or"), "no number of neighbours") }

// onlyWrong words a few cells, or those of one edge, as the subject of "wrong".
func onlyWrong(names []string) string {
	switch {
	case len(names) == 1:
		return names[0] + " goes"
	case len(names) > mostBorderCells:
		return fmt.Sprintf("cells along one edge, from %s to %s, go", names[0], names[len(names)-1])
	}
	return List(names, "and") + " go"
}

// List joins words as in "a, b or c".
func List(words []string, last string) string {
	if len(words) <= 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
