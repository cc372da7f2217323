// The screen: its size, title, background and turtles.

package turtle

import (
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"turtlelife/turtle/internal/canvas"
	"turtlelife/turtle/internal/window"
)

// largestScreen is the most pixels that Setup allows along one side.
const largestScreen = 8192

// A Screen is the window that turtles draw in: Python's turtle.Screen.
// [Run] and [RunOffscreen] make one.
type Screen struct {
	window window.Window // nil off-screen
	canvas *canvas.Canvas

	size       image.Point // in turtle units
	sizeIsSet  bool        // the window has been told of it
	background paint
	shapes     map[string][]Point
	turtles    []*Turtle
	rank       int // of the newest thing in the stack

	tracer  int
	delay   time.Duration
	skipped int       // changes since the last update, when tracer is over 1
	changed []*Turtle // those that may look different at the next update

	inbox
	clock
	console

	closed         bool
	noticedClosing chan struct{}
	ending         bool // the program is being unwound
}

func newScreen(w window.Window) *Screen {
	s := &Screen{window: w, shapes: builtInShapes(), noticedClosing: make(chan struct{})}
	s.started = time.Now()
	s.useDefaults()
	s.canvas = canvas.New(canvas.Fit(image.Pt(1, 1), image.Pt(1, 1)), s.background.rgb)
	s.Setup(0.5, 0.75)
	s.Title("Go Turtle Graphics")
	return s
}

func (s *Screen) useDefaults() {
	s.background = parseColor("white")
	s.tracer, s.skipped, s.delay = 1, 0, 10*time.Millisecond
	s.handlers, s.grabbed = nil, nil
}

// Setup sets the size of the window, like Python's setup: in pixels up to 8192,
// or as a fraction of the monitor if the number is 1 or less. The default is
// Setup(0.5, 0.75). Off-screen, the monitor is 1920 by 1080.
//
// Unlike Python's, a window too big for the monitor is scaled down to fit, and a
// fraction leaves out the task bar or the dock, so that nothing hides behind them.
func (s *Screen) Setup(width, height float64) {
	s.mustBeOpen()
	monitor := image.Pt(1920, 1080)
	if s.window != nil {
		monitor = s.window.Monitor()
	}
	pixels := func(what string, n float64, whole int) int {
		mustBeNumbers(n)
		if n <= 0 || n > largestScreen {
			refuse("the %s must be above 0 and at most %d pixels, not %v", what, largestScreen, n)
		}
		if n <= 1 {
			n *= float64(whole)
		}
		return int(math.Max(1, n))
	}
	s.size = image.Pt(pixels("width", width, monitor.X), pixels("height", height, monitor.Y))
	s.sizeIsSet = false
}

// WindowWidth is Python's window_width. Since a resized window scales its
// picture, it is always the width from Setup.
func (s *Screen) WindowWidth() float64 {
	s.mustExist()
	return float64(s.size.X)
}

// WindowHeight is Python's window_height: the height from Setup.
func (s *Screen) WindowHeight() float64 {
	s.mustExist()
	return float64(s.size.Y)
}

// Title sets the text in the window's title bar, like Python's title.
func (s *Screen) Title(title string) {
	s.mustBeOpen()
	if s.window != nil {
		s.window.SetTitle(strings.ToValidUTF8(title, "?"))
	}
}

// BgColor sets the background colour, like Python's bgcolor. The default is "white".
func (s *Screen) BgColor(color string) {
	s.mustBeOpen()
	if color == "" {
		refuse(`the background needs a colour, and "" is none`)
	}
	s.background = parseColor(color)
	if s.tracer != 0 {
		s.showChanges()
	}
}

// Turtles returns the screen's turtles, oldest first, like Python's turtles.
func (s *Screen) Turtles() []*Turtle {
	s.mustExist()
	return slices.Clone(s.turtles)
}

// Clear removes every drawing, turtle, click handler and key handler, and
// brings back the white background and the tracer, like Python's Screen.clear.
// A removed turtle can still draw, but is itself never seen again.
func (s *Screen) Clear() {
	s.mustBeOpen()
	s.canvas.RemoveAll()
	for _, t := range s.turtles {
		t.items, t.stamps, t.fillPath = nil, nil, nil
		t.removed = true
		t.markChanged()
	}
	s.turtles = nil
	s.useDefaults()
	s.showChanges()
}

// Reset resets every turtle, like Python's Screen.reset.
func (s *Screen) Reset() {
	s.mustBeOpen()
	for _, t := range s.Turtles() {
		t.Reset()
	}
}

// nextRank returns a place in the stack above all that are in use.
func (s *Screen) nextRank() int {
	s.rank++
	return s.rank
}
