// Stopping a program at a bad call, with an error that a beginner can act on.

package turtle

import (
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
)

// largestNumber is about where a float64 stops telling one pixel from the next.
const largestNumber = 1e15

// A mistake is the panic that stands in for Python's exceptions.
// Run recovers it and returns it as an error.
type mistake string

func (m mistake) Error() string { return string(m) }

// refuse stops the program, naming the call into this package and where it was made.
func refuse(format string, args ...any) {
	ours := reflect.TypeFor[Screen]().PkgPath() + "."
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])

	call := ""
	frame, more := frames.Next()
	for more && strings.HasPrefix(frame.Function, ours) {
		call = strings.TrimSuffix(frame.Function[strings.LastIndex(frame.Function, ".")+1:], "-fm")
		frame, more = frames.Next()
	}
	problem := fmt.Sprintf(format, args...)
	panic(mistake(fmt.Sprintf("%s:%d: %s: %s", filepath.Base(frame.File), frame.Line, call, problem)))
}

// mustExist refuses a call on a variable, a field or an item that was never given a turtle.
func (t *Turtle) mustExist() {
	if t == nil {
		refuse("this turtle is nil; give it a value from wn.NewTurtle() first")
	}
}

func (t *Turtle) mustBeOpen() {
	t.mustExist()
	t.screen.mustBeOpen()
}

func mustBeNumbers(numbers ...float64) {
	for _, n := range numbers {
		switch {
		case math.IsNaN(n) || math.IsInf(n, 0):
			refuse("%v is not a finite number; look for a division by zero", n)
		case math.Abs(n) > largestNumber:
			refuse("%v is too large; the limit is %v", n, largestNumber)
		}
	}
}

func mustBeWithin(what string, n, least, most float64) {
	mustBeNumbers(n)
	if n < least || n > most {
		refuse("%s must be from %v to %v, not %v", what, least, most, n)
	}
}

// optional returns the value of an argument that may be left out.
func optional[T any](given []T, otherwise T) T {
	switch len(given) {
	case 0:
		return otherwise
	case 1:
		return given[0]
	}
	refuse("too many arguments: %d more than it takes", len(given)-1)
	return otherwise
}
