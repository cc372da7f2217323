package mark

import (
	"cmp"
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
		var o Settings
		if test.points != "" {
			must(0, o.SetPoints(test.points))
		}
		got, doubt := o.score(resultOf(test.exercise, test.parts), cmp.Or(test.maximum, o.Points.total(test.exercise)))
		if got.grade() != test.grade || got.bonus != test.bonus || !strings.Contains(doubt, test.doubt) || (doubt == "") != (test.doubt == "") {
			t.Errorf("%+v: got the grade %g, %+v and %q", test, got.grade(), got, doubt)
		}
	}
}

func TestSharesAndSlips(t *testing.T) {
	jobs := func(parts string, constant, periodic, rule, passes check.Status) check.Result {
		r := resultOf("life", parts)
		r.Status, r.Counting, r.Rule.Status, r.Passes.Status = check.Fail, [2]check.Status{constant, periodic}, rule, passes
		return r
	}
	slipped := func(r check.Result, status check.Status, mended check.Result) check.Result {
		mended.Status = status
		r.Slip = &check.Slip{Line: 7, Mended: &mended}
		return r
	}
	const pass, fail, unknown, skipped = check.Pass, check.Fail, check.Unknown, check.Skipped
	onePass, twoFaults := jobs("pFFps", pass, pass, pass, fail), jobs("pFFps", fail, pass, pass, fail)
	broken := check.Result{Exercise: "life", Status: fail, Program: &check.Part{Status: fail, Error: "SyntaxError"}}
	for name, test := range map[string]struct {
		result       check.Result
		points       string
		grade, whole float64 // the second is all or nothing
		says         string
	}{
		"one pass":             {onePass, "slip=1", 80, 20, "constant boundary: 30 of 40 (counting 20 of 20; the rule 10 of 10; two passes 0 of 10)"},
		"only counting":        {jobs("pFF--", pass, pass, fail, unknown), "slip=1", 50, 10, "colours: 0 of 10, since it could not be checked"},
		"not told apart":       {jobs("pFFps", skipped, skipped, skipped, skipped), "slip=1", 20, 20, "periodic boundary: 0 of 40,"},
		"one boundary only":    {jobs("ppFps", pass, skipped, pass, pass), "slip=1", 80, 60, "(its own case 0 of 20; the rule 10 of 10"},
		"a slip, and a bonus":  {slipped(onePass, pass, resultOf("life", "ppppp")), "slip=1", 90, 20, "one slip, on line 7: 10 off"},
		"a slip that is dear":  {slipped(onePass, pass, resultOf("life", "pppps")), "slip=3", 80, 20, "clicking: 10 of 10"},
		"one of two faults":    {slipped(twoFaults, fail, onePass), "slip=1", 60, 20, "counting 0 of 20"},
		"an edit makes it run": {slipped(broken, fail, onePass), "slip=1", 70, 0, "two passes 0 of 10"},
		"the lab":              {slipped(resultOf("lightsout", "ppFp"), pass, resultOf("lightsout", "pppp")), "slip=0.5", 95, 50, "5 off"},
	} {
		var o Settings
		must(0, o.SetPoints(test.points))
		got, _ := o.score(test.result, 100)
		o.AllOrNothing = new(true)
		if whole, _ := o.score(test.result, 100); got.grade() != test.grade || whole.grade() != test.whole || got.allOrNothing != (name == "not told apart") {
			t.Errorf("%s: got %+v, and %+v for all or nothing", name, got, whole)
		}
		wantAll(t, name, strings.Join(got.lines, ", "), test.says)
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
