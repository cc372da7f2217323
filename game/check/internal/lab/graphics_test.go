package lab

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// testdata/calls.txt has calls, and what the real graphics.py made of each on real Tk.
func TestTheStandInDoesAsTheRealModule(t *testing.T) {
	const start = "from graphics import *; w = GraphWin('t', 250, 250); p = Point(10, 20); q = Point(50, 80)\n"
	calls, err := os.ReadFile("testdata/calls.txt")
	if err != nil {
		t.Fatal(err)
	}
	rig := newRig(t)
	for line := range strings.Lines(string(calls)) {
		code, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		r := rig.runOnce(start + code)
		var shapes []string
		for _, s := range slices.Backward(r.picture(0).shapes) {
			x, y, halfWidth, halfHeight := s.box()
			fill := "none"
			if s.Fill != noColor {
				fill = fmt.Sprintf("%06x", int(s.Fill))
			}
			if !r.Frames[0].Closed {
				shapes = append(shapes, fmt.Sprintf("%s %g,%g %s", s.Kind, x-halfWidth, y-halfHeight, fill))
			}
		}
		got := r.output + " => " + cmp.Or(r.Crash.Type, strings.Join(shapes, "; "), "nothing")
		if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(want), " ") {
			t.Errorf("%s\ngot  %s\nwant %s", code, got, want)
		}
	}
}
