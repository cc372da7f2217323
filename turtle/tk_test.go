// The proof against CPython: pictures.

package turtle_test

import (
	"image"
	"image/color"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

func TestPicturesAgreeWithTk(t *testing.T) {
	t.Parallel()
	pictures := recordPython(t, "pictures", 24)
	comparePictures(t, pictures, straysInPicture)

	// The comparison is worth something only if it can fail.
	on := func(who int, name string, args ...any) pythonCall { return pythonCall{On: who, Call: name, Args: args} }
	for _, spoilt := range []struct {
		fault, picture, call string
		instead              []pythonCall
	}{
		{"a wrong fill colour", "star", "color", []pythonCall{on(1, "color", "red", "gold")}},
		{"no fill", "star", "end_fill", nil},
		{"its middle filled", "star", "end_fill", []pythonCall{
			on(1, "end_fill"), on(0, "newturtle"), on(2, "hideturtle"), on(2, "dot", 90.0, "yellow")}},
		{"a thin line missing", "moves", "goto", []pythonCall{on(1, "teleport", -200.0, -150.0)}},
		{"a pen too wide", "arcs", "pensize", []pythonCall{on(1, "pensize", 7.0)}},
		{"a dot of 5 for a dot of 1", "dots", "dot", []pythonCall{on(1, "dot", 5.0)}},
	} {
		r := *pictures[slices.IndexFunc(pictures, func(r *recording) bool { return r.name == spoilt.picture })]
		i := slices.IndexFunc(r.calls, func(c pythonCall) bool { return c.Call == spoilt.call })
		r.calls = slices.Concat(r.calls[:i], spoilt.instead, r.calls[i+1:])
		strays := len(strayPixels(replay(t, &r, nil)[0], r.shots[0]))
		if strays <= straysInPicture {
			t.Errorf("%s passed with %s", spoilt.picture, spoilt.fault)
		}
		t.Logf("%s with %s: %d stray pixels", spoilt.picture, spoilt.fault, strays)
	}
}

func TestStackingAgreesWithTk(t *testing.T) {
	t.Parallel()
	comparePictures(t, recordPython(t, "stacking", 16), straysInPicture)
}

func TestScribblesAgreeWithTk(t *testing.T) {
	t.Parallel()
	comparePictures(t, recordPython(t, "scribbles", 30), straysInScribble)
}

// comparePictures checks that each picture passes, and that it fails once it is shifted by 3 pixels.
func comparePictures(t *testing.T, recordings []*recording, allowed int) {
	t.Helper()
	most, fewestShifted := 0, math.MaxInt
	for _, r := range recordings {
		ours, tk := replay(t, r, nil)[0], r.shots[0]
		strays := strayPixels(ours, tk)
		if len(strays) > allowed {
			t.Errorf("%s: %d stray pixels; see %s", r.name, len(strays), sideBySide(t, ours, tk, strays))
		}
		most = max(most, len(strays))

		for _, shift := range []image.Point{{X: 3}, {Y: -3}} {
			shifted := len(strayPixels(withOrigin(ours, shift), tk))
			if shifted <= allowed {
				t.Errorf("%s passed when shifted by %v", r.name, shift)
			}
			fewestShifted = min(fewestShifted, shifted)
		}
	}
	t.Logf("%d pictures, with at most %d stray pixels; shifted, at least %d", len(recordings), most, fewestShifted)
}

func TestLifeGridIsExactlyTks(t *testing.T) {
	t.Parallel()
	shots := recordPython(t, "life", 1)[0].shots
	mustRun(t, func(wn *turtle.Screen) {
		g := game.New(wn)
		mustBeIdentical(t, centred(wn), shots[0])

		shades := []string{"gray0", "gray50", "gray60", "gray70", "gray80", "gray90"}
		for n := range game.Size * game.Size {
			g.Cell(n/game.Size, n%game.Size).Color(shades[n%len(shades)])
		}
		wn.Update()
		mustBeIdentical(t, centred(wn), shots[1])
	})
}

func mustBeIdentical(t *testing.T, ours, tk *image.RGBA) {
	t.Helper()
	area := tk.Rect.Inset(tkFrame)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if ours.RGBAAt(x, y) != tk.RGBAAt(x, y) {
				t.Fatalf("pixel (%d, %d) differs; see %s", x, y, sideBySide(t, ours, tk, []image.Point{{x, y}}))
			}
		}
	}
}

// The fonts differ, so text is compared by the box around its ink. Each side,
// and the place where Move leaves the turtle, may be off by 2 pixels plus 4% of
// the box's size in that direction.
func TestTextAgreesWithTk(t *testing.T) {
	t.Parallel()
	turtletest.Need(t, "fc-match")
	if arial, _ := exec.Command("fc-match", "Arial").Output(); !strings.Contains(string(arial), "Liberation") {
		turtletest.Need(t, "fonts-liberation") // it has Arial's widths; being no program, it is reported as missing
	}
	isInk := func(c color.RGBA) bool { return int(c.R)-int(c.G) > 64 }

	for _, r := range recordPython(t, "texts", 14) {
		want := boxOf(r.shots[0], isInk)
		across, up := 2+0.04*float64(want.Dx()), 2+0.04*float64(want.Dy())
		ours := replay(t, r, func(_ *replayer, call pythonCall, do func() []any) {
			if got := do(); call.Call == "position" {
				want := call.Result.([]any)
				if math.Abs(got[0].(float64)-want[0].(float64)) > across || got[1] != want[1] {
					t.Errorf("%s: the turtle moved to %v; CPython's moved to %v", r.name, got, want)
				}
				t.Logf("%s: moved to %.1f; CPython %v", r.name, got, want)
			}
		})[0]

		got := boxOf(ours, isInk)
		gap := func(a, b int) float64 { return math.Abs(float64(a - b)) }
		if want.Empty() || max(gap(got.Min.X, want.Min.X), gap(got.Max.X, want.Max.X)) > across ||
			max(gap(got.Min.Y, want.Min.Y), gap(got.Max.Y, want.Max.Y)) > up {
			t.Errorf("%s: the box is %v; Tk's is %v; see %s", r.name, got, want, sideBySide(t, ours, r.shots[0], nil))
		}
		t.Logf("%s: box %v; Tk %v", r.name, got, want)
	}
}
