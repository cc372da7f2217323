// The words for each script.Slip, by its id. A hint says what a line does, and never what to write.

package trouble

var hints = map[string]struct{ id, words string }{
	// Behind a crash, in either language.
	"misspelt":  {"", "Did you mean $1?"},
	"recursion": {"", "A function is called again before it has returned, and that never stops. To repeat something, use a loop."},
	"exit":      {"", "This line ends the whole program. To leave only a function or a loop, use return or break."},
	"encoding":  {"", `In most editors the encoding is a choice in "Save As", or at the foot of the window.`},

	// Behind a crash in Python.
	"unset":       {"", "No line has given $1 a value by the time that this one runs."},
	"no-init":     {"", "This turtle has not been set up. A class that is built on Turtle must call super().__init__() first."},
	"never-given": {"", "A turtle has no $1 until a line gives it one, and no line has done so for this turtle. Look at where the turtles are made."},
	"none":        {"", "A value on this line is None, so look at where it came from. A function gives None when it ends without coming to a return."},
	"invisible":   {"", "The line has an invisible character at column $1: $2. It often comes with pasted text. Delete the line, and type it again."},
	"tabs":        {"", "This line is indented with a tab, and most others with spaces. Delete its indent, and type it again as spaces."},
	"spaces":      {"", "This line is indented with spaces, and most others with tabs. Indent every line in the same way."},
	"align":       {"", `align must be "left", "center" or "right".`},
	"key-name":    {"", `Tk's name for that key is "$1".`},
	"timer":       {"", "A timer takes a whole number of milliseconds, and / never gives one."},
	"font-size":   {"", "A font is a name, a size and a style, in that order. The size must be a whole number, and / never gives one."},
	"font-style":  {"", "Tk's styles are normal, bold, roman, italic, underline, overstrike, in small letters."},
	"shadow":      {"", "Python looks for a module in the program's folder first. Any name that is not a module's will do, such as my_$1.py."},
	"rich-text":   {"", `In TextEdit, choose Format, "Make Plain Text", and save. Or paste the program into a new file in IDLE.`},
	"shell":       {"", `In IDLE, choose File, "New File". Paste in your code alone, with no >>> and none of Python's replies, and save that.`},

	// Go, and Python's habits in it.
	"negative-index": {"negative-index", "In Python an index of -1 means the last item, but Go has no negative indexes. " +
		"Look at what happens in row 0 and column 0, where a neighbour lies outside the grid."},
	"negative-remainder": {"negative-remainder", "In Python -1 % 35 is 34, but in Go it is -1. A remainder has the sign of " +
		"the number on its left, so make sure that the number is not negative."},
	"range-copy": {"range-copy", "The change to $1 on line $2 is lost. It is a range variable, which in Go holds a copy of the item, " +
		"even of a whole array or struct. Change the item itself, by its index."},
	"array-copy": {"array-copy", "The change to $1 on line $2 is lost. In Python two names share one list or object, " +
		"but Go copies a whole array or struct. Return the copy, store it back, or use a pointer to the original."},
	"past-the-end": {"", "With $1 items, the last index is $2. Look at what happens in the last row and the last column."},
	"empty-slice":  {"", "The slice is empty. Give it a length with make, or add to it with append; each row of a grid needs its own."},
	"nil-map":      {"", "A map must come from make before anything is stored in it."},
	"nil": {"", "Something on this line is nil, as a turtle is until it gets a value from wn.NewTurtle(). " +
		"Look for := where you meant =, which makes a new variable and leaves the old one empty."},
	"unused":           {"", "Go refuses a variable that is never read. Use it or delete it, and look for := where you meant =."},
	"undeclared":       {"", "A new variable needs :=, and is known only until the } that closes its block."},
	"number-as-test":   {"", "Each side of $1 has to be a whole comparison. In Go a number is neither true nor false."},
	"turtle-as-number": {"", "A cell is a turtle, and not a number. Whether it is alive is kept in its State."},
	"method-assigned":  {"", "$1 is a method, so it has to be called. See how selectCells gives a cell its colour."},
}

// ofTheFile says what to do where the fault is the whole file's.
var ofTheFile = map[string]string{
	"shadow":       "Rename your file $1.py, since Python takes it for its own module $1.",
	"encoding":     "Save the file as UTF-8, since it cannot be run as it is.",
	"rich-text":    "Save the program as plain text, since this file is rich text (RTF).",
	"shell":        "Put the program in a file of its own, since this file is a copy of Python's shell.",
	"newer-python": "The program uses something that is new in Python $1, so check it with that or a later one, using --python.",
}

// doubts says why a program that goes wrong may still be right.
var doubts = map[string]string{
	"newer-python":   "a newer Python may run it",
	"missing-module": "it needs a module that this Python does not have",
	"missing-file":   "it needs another file. Keep that file beside the program, and write its whole name in the source",
	"refused":        "the guard kept it from reading a file that is not its own. Keep that file beside the program",
	"no-picture":     "it needs a picture that is not beside it",
	"stamps":         "it draws with stamps, dots or fills",
	"mouse-button":   "it uses a mouse button that the checker does not press",
	"threads":        "it uses threads",
	"own-tkinter":    "it uses tkinter itself",
	"goroutines":     "it uses turtle or the console while goroutines of its own are running",
	"reads-picture":  "it reads the window's picture, and the checker paints none",
	"other-module":   "the checker builds with only Go's own packages, turtle, and the packages that came with the program",
	"embeds":         "it embeds a file, which the checker does not build in",
	"own-turtle":     "its own copy of turtle has been added to, and the checker builds with the original",
}

// deeds has what the guard stops.
var deeds = map[string]string{
	"outside":  "it $1 $2, which is outside its own folder. Keep the file beside the program, and name it with no folder",
	"connects": "it opens a network connection",
	"forks":    "it starts a copy of itself",
	"signals":  "it sends a signal to another process",
	"uses":     "it uses $1, which can reach outside its own folder",
}
