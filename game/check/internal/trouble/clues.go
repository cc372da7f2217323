// The words for each clue that a traced run can give, and how far it is to be trusted.

package trouble

import (
	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
)

// Follow gives a failure the place and the words of its best clue. code returns a line's text.
func Follow(part *result.Part, trace script.Trace, code func(file string, line int) string) {
	if len(trace.Clues) == 0 {
		return
	}
	best := trace.Clues[0]
	if part.Trace = Facts(trace); best.IsNear {
		part.Function = best.Function
		return
	}
	clue, known := clues[best.ID]
	if !known {
		clue.Weight, clue.words = Likely, facts[best.ID]
	}
	if part.IsSure, part.IsLacking = clue.Weight == Sure, clue.Weight == Lacking; clue.Weight != Nowhere {
		part.PointTo("", best.Line, best.Function, code("", best.Line))
	}
	switch words := Fill(clue.words, best); {
	case words == "":
	case part.Error != "" && part.Mistake == "", part.Error == "" && part.IsSure && best.ID != "too-early": // the hint for one pass says what to do about it
		part.Trace, part.Hint, part.Gist = nil, words, words
	case clue.Weight == Likely && part.Hint != "" && part.Error == "":
		part.Trace = []string{words}
	default:
		part.Trace, part.Gist = []string{words}, words
	}
}

// Facts returns the words of a trace's best clue, if they hold wherever the fault is.
func Facts(trace script.Trace) (sentences []string) {
	if len(trace.Clues) > 0 && facts[trace.Clues[0].ID] != "" {
		sentences = []string{Fill(facts[trace.Clues[0].ID], trace.Clues[0])}
	}
	return sentences
}

// A Weight says what a clue shows about its line.
type Weight int

// The weights.
const (
	Nowhere Weight = iota // something is missing, and it is not known from where
	Likely                // it is on that line, unless a small edit of another mends it
	Lacking               // as Likely, and what is missing there is the thing to say first
	Sure
)

// Each clue's first sentence must make sense after "Look at line 12."
var clues = map[string]struct {
	Weight
	words string
}{
	// Lines that run, and do not do what they seem to.
	"or-constant": {Sure, "Python reads $1 or $2 as ($1) or $2, and $2 by itself counts as true, so this test is always true. " +
		"Each side of an or has to be a whole comparison."},
	"compares-only":  {Sure, "This line only compares, and changes nothing: == asks whether two things are equal, and the answer goes nowhere."},
	"no-effect":      {Sure, "This line works something out, and the answer goes nowhere."},
	"result-unused":  {Sure, "$1 hands back a value, and this line does not keep it."},
	"not-called":     {Sure, "This line names $1, but does not call it. A function is called only where its name has brackets after it."},
	"sign-for-sum":   {Sure, "This line sets $1 to $2, and does not add to it: Python reads =+ as = and a plus sign."},
	"color-assigned": {Sure, "This line paints nothing: $1 is a method, and = puts the text in the method's place. See how a click gives a cell its colour."},
	"handler-called": {Sure, "This line calls $1 at once, and binds nothing. " +
		"A handler is passed by its name: brackets after a name call the function there and then."},
	"stays-local": {Sure, "Line $3 makes a new $1, which is this function's own, so the one that line $2 reads does not get the value. " +
		"A name that is assigned in a function is local to it, unless a global statement names it."},
	"not-attribute": {Sure, "This line makes a plain variable called $1, so $2, which line $3 reads, does not get the value."},
	"no-import":     {Lacking, "$1 is a module, and line $2 uses it with no import."},
	"no-self":       {Sure, "$1 is a method, so Python hands it its object first, and it has no parameter for that."},
	"elif-missed":   {Sure, "This test is true as well, but it is an elif, so it is not tried once the test on line $1 has been true."},
	"keeps-text":    {Sure, "The answer is kept as the string $1, but line $2 takes it for a number. input() gives a string, and int() makes a number of one."},
	"never-equal":   {Sure, "This line compares $1 with $2, and a $3 is never equal to a $4."},
	"same-rows":     {Sure, "Every row of $1 is one and the same list, which this line made just once. So a change to one row shows in all of them."},
	"not-reset":     {Sure, "$1 gets its first value only once, so the loop on line $2 goes round only the first time that it is reached."},
	"leaves-loop":   {Sure, "This line leaves the loop on line $1 the first time round, whatever happens. Look at how far it is indented."},
	"unreachable":   {Sure, "This line can never run, since line $1, just above it, leaves first. Look at how far it is indented."},
	"made-anew":     {Sure, "This line starts $1 afresh for every item, so its length is only $3 when line $2 looks in it."},
	"unguarded":     {Likely, "$1 is $2 here, and no test keeps that out."},
	"never-read":    {Sure, "What this line puts in $1 is never read."},
	"grows":         {Sure, "$1 is made only once, so it still holds what earlier generations put in it."},
	"never-given":   {Lacking, "This loop makes the cells, and gives them no $1, which line $2 needs."},
	"unwritten":     {Lacking, "The program comes to this line, where nothing is written yet."},

	// Lines that never ran.
	"kept-out":         {Likely, "This line kept the program from coming to line $1."},
	"leaves-early":     {Likely, "The program leaves here, so it never comes to line $1."},
	"never-returns":    {Likely, "This line never finishes, so the program does not come to line $1."},
	"too-soon":         {Sure, "This line runs too soon: it leads to line $1, which needs what line $2 has not yet made."},
	"never-called":     {Nowhere, "Nothing calls $1. A def only makes a function, and a call runs it."},
	"loop-never-calls": {Lacking, "The game's loop runs, but nothing calls $1."},
	"never-listens":    {Lacking, "A key is bound here, but the window takes no keys until listen() is called."},
	"starts-soon":      {Likely, "This line starts the game, before anyone can click."},
	"main-loop":        {Lacking, "This should take one step after another, and it does not."},
	"never-shown":      {Lacking, "The cells change here, and no update() follows to show them."},

	// Hangs.
	"endless":     {Likely, "This loop never ends: each time round, its test is still true."},
	"step-missed": {Sure, "The loop on line $1 never ends, since it goes round without coming to this line, which changes $2."},
	"wrong-way":   {Likely, "The loop on line $1 never ends, since this line does not bring it nearer to its end."},

	// Crashes.
	"crash":          {Sure, ""},
	"no-init":        {Sure, ""},
	"bad-index":      {Likely, ""},
	"gives-none":     {Sure, "$1 can end here without coming to a return, and then it gives None. A function hands back only what it returns."},
	"made-here":      {Sure, "This line gives $1, which line $2 cannot use."},
	"replaced":       {Sure, "This line replaces $1 with another kind of value, so line $2 finds $3 there."},
	"needs-global":   {Sure, "This function assigns to $1, which makes $1 local to it, and not the one outside. Look up the global statement."},
	"never-set":      {Lacking, "This function uses $1 before any line of it has given $1 a value."},
	"other-spelling": {Sure, "This line stores $1, but line $3 asks for $2."},
	"too-few":        {Sure, "Only some of the cells get their $1 from this line, and line $2 meets one that has none."},
	"too-short":      {Likely, "$1 comes from this line, and its length is only $3 when line $2 looks in it."},
	"strays":         {Likely, "This line makes $1 come to $2 on line $3, which is off the grid."},
	"lets-through":   {Likely, "This test does not keep $1 from being $2 on line $3, which is off the grid."},

	// A count.
	"cut-short":      {Sure, "The count for $1 stops here, before it has read its neighbour $2."},
	"runs-on":        {Sure, "$1 does not start afresh for each cell, so the count for $2 goes on from an earlier one, and comes to $3."},
	"answer-tested":  {Likely, "This test of the answer chooses the other boundary's way of counting."},
	"stale":          {Sure, "$1 is made only once, so the rule still finds an earlier generation's counts in it."},
	"anothers-count": {Likely, "For $1, this line takes the count that was made for $2."},
	"too-early":      {Sure, "Here $2 changes, before line $3 has counted it for $4."},
	"no-copy":        {Sure, "$1 is not a copy, but has the same rows as the grid that is being counted. So line $2 changes both."},

	// A state, a colour or a click.
	"short-loop":    {Sure, "This loop goes round $1 times, and the grid has 35 rows and 35 columns."},
	"untested":      {Lacking, "$1 comes to this test, and no branch after it looks at its count."},
	"odd-state":     {Likely, "This line can give a state a value that is neither 0 nor 1."},
	"other-cell":    {Sure, "What is meant for $1 goes to $2."},
	"never-stored":  {Lacking, "No line stores the new state of $1 where the next step will read it."},
	"never-painted": {Lacking, "No line gives $1 a new fill colour."},
	"toggles-twice": {Likely, "The click changes $1, and then this test finds it changed, and changes it back."},
	"too-seldom":    {Likely, "This line runs $1 times, and there are 1,225 cells."},
}

// facts has the clues whose words hold wherever the fault is. Each is Likely.
var facts = map[string]string{
	"reads-nothing": "The count for $1 is made without reading any of its neighbours.",
	"reads-extra":   "For $1, line $2 read $3, which should not add to that count.",
	"never-reads":   "The count for $1 never reads its neighbour $2.",
	"skips":         "The count for $1 passes over its neighbour $2.",
	"adds-wrongly":  "The count for $1 reads the right cells, and yet comes to $2.",
	"wrong-copy":    "For $3, line $2 looked up $1 in a copy of the grid, and that has $4 there.",
	"not-the-count": "For $1 the rule tests $2, though the count is $3.",
	"decides":       "The count for $1 is rightly $2, and line $3 is the last to test it.",
	"paints":        "The last colour that $1 gets is $2.",
}
