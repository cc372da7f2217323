package mark

import (
	"strings"
	"testing"

	"turtlelife/game/check"
)

// resultOf takes a letter for each part: pass, FAIL, skipped, ? for cannot tell and - for not checked.
func resultOf(exercise, letters string) check.Result {
	r := check.Result{Exercise: exercise}
	parts := []*check.Part{&r.Clicking, &r.Constant, &r.Periodic, &r.Colours, &r.Fade}
	if exercise == "lightsout" {
		parts = []*check.Part{&r.Drawing, &r.Clicking, &r.Toggling, &r.Winning}
	}
	for n, letter := range letters {
		*parts[n] = map[rune]check.Part{
			'p': {Status: check.Pass}, 'F': {Status: check.Fail, Reason: "Wrong."}, 's': {Status: check.Skipped},
			'?': {Status: check.Unknown, Reason: "Unseen."}, '-': {Status: check.Unknown},
		}[letter]
	}
	return r
}

func TestPoints(t *testing.T) {
	for _, test := range []struct {
		exercise, parts, points string
		maximum, grade, bonus   float64
		doubt                   string
	}{
		{"life", "pppps", "", 0, 10, 0, ""},
		{"life", "ppppF", "", 7, 7, 0, ""},
		{"life", "ppppp", "", 100, 100, 10, ""},
		{"life", "ppFpp", "", 100, 70, 10, ""},
		{"life", "ppFpp", "fade=50", 100, 100, 500, ""},
		{"life", "spFps", "", 100, 55.56, 0, ""},
		{"life", "pFF--", "", 100, 10, 0, ""},
		{"life", "pppps", "", 12.345, 12.345, 0, ""},
		{"life", "ppFps", "constant=6, Periodic=12", 0, 8, 0, ""},
		{"life", "ppp?s", "colors=0", 50, 50, 0, ""},
		{"life", "pF?ps", "", 100, 0, 0, "cannot tell for periodic boundary. Unseen."},
		{"life", "F----", "", 100, 0, 0, "could not be checked"},
		{"lightsout", "pppF", "", 20, 14, 0, ""},
		{"lightsout", "sspp", "", 20, 20, 0, ""},
	} {
		var o Options
		if test.points != "" {
			must(0, o.SetPoints(test.points))
		}
		got, doubt := o.points.score(resultOf(test.exercise, test.parts), test.maximum)
		if got.grade() != test.grade || got.bonus != test.bonus || !strings.Contains(doubt, test.doubt) || (doubt == "") != (test.doubt == "") {
			t.Errorf("%+v: got the grade %g, %+v and %q", test, got.grade(), got, doubt)
		}
	}
}

func TestBadPointsAreRefused(t *testing.T) {
	for list, want := range map[string]string{
		"": "expected a part", "20": "expected a part", "fade=-1": "from 0", "fade=NaN": "from 0", "fade=0,5": `got "5"`,
		"neighbours=1": "the parts that do are clicking, colours", "clicking=0,constant=0,periodic=0,colours=0": "part of Life",
	} {
		if err := new(Options).SetPoints(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", list, err, want)
		}
	}
}
