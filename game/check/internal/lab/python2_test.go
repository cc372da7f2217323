package lab

import (
	"os/exec"
	"strings"
	"testing"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/testkit/pythons"
)

// runOnce returns the recording of a run with no clicks.
func (r rig) runOnce(source string) *recording {
	r.t.Helper()
	j := r.judge(source)
	recorded := j.record(j.supply.plan(firstBoard))
	if r.Err() != nil {
		r.t.Fatal(r.Err())
	}
	return recorded
}

var python2Programs = []string{
	`print 7 / 2, -7 / 2, 7 / 2.0, 7.0 / 2, 7 // 2, True / 2, 1 / 3.0, 249 / 50 * 50, 2 ** 3 / 3, 12 / 2 / 4`,
	"x = [9, 9.0]\nx[0] /= 2\nx[1] /= 2\nprint x, len(x) / 2, (x[0] +\n  1) / 2",
	"from __future__ import division\nprint 7 / 2",
	"from __future__ import print_function\nprint(7 / 2, xrange(3)[1], sep='-')",
	"print 'a',\nprint 'b',\nprint\nprint\nprint 'c\\n',\nprint 'd', '', 'e'",
	"print 0\nprint ('a', 1)\nprint('b')\nprint ('%d!') % 3\nprint ()\nprint [1,\n 2], \\\n 3  # print 4",
	"if 1: print 'x'; print 'y',; print\nfor n in 1, 2: print n,\nprint\nelse_ = {1: 2}\nprint else_[1], 'a # b', \"it's\", '''print\n1'''",
	"import sys\nprint 0\nprint >>sys.stdout, 'to', 'file'\nprint >>sys.stdout",
	"print range(3) + [9], map(abs, [-1]), zip('a', 'b'), filter(None, [0, 1]), filter(str.isdigit, 'a1'), reduce(max, [1, 2])",
	"print round(2.5), round(-0.5), round(1.26, 1), cmp(1, 2), long(3), isinstance('', basestring)",
	"d = {1: 2}\nprint d.keys()[0], d.values() + [3], d.items(), d.has_key(1), list(d.iteritems()), iter([4]).next()",
	"print '1' > 0, None < -1, 0 >= None, [] > 5, 1 < 2 < 3, 1 <> 2, `12` + '!', 010, 10L + 1, 0, 00, 1.05, 0x10",
	"try:\n  raise ValueError, 'no'\nexcept (KeyError, ValueError), e:\n  print e",
	"def f():\n        if 1:\n\t\treturn 5 / 2\n\treturn 0\nprint f()",
	"name = raw_input()\nprint name\nf = file(name)\nprint [eval(f.readline()) for n in xrange(7)], open(name, 'rb').read(3).split()",
	"print 'start'\nprint 1 / 0",
	"print 'start'\nprint [1, 2][3 / 2.0]",
	"print 'start'\nprint 'a' / 2",
	"print 'start'\nprint 'a' 'b' c",
	"print 'start'\nprint f'{1}'",
	"print 'start'\nprint('a', end='')",
}

func TestPython2IsTakenAsTheRealOneTakesIt(t *testing.T) { comparePython2(t, newRig(t)) }

func comparePython2(t *testing.T, rig rig) {
	python27, folder := pythons.Find(t, "2.7"), t.TempDir()
	writeFile(t, folder, "lights.txt", fileForms[0].write(firstBoard))
	for _, source := range python2Programs {
		var stderr strings.Builder
		old := exec.Command(python27, "-B", writeFile(t, folder, "old.py", source+"\n"))
		old.Dir, old.Stdin, old.Stderr = folder, strings.NewReader("lights.txt\n"), &stderr
		want, _ := old.Output() // some end in an exception
		lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
		wantError, _, _ := strings.Cut(lines[len(lines)-1], ":")

		r := rig.runOnce(source + "\n")
		got := r.Frames[0].Said
		if strings.Contains(source, "raw_input") {
			got = strings.TrimPrefix(got, "\n") // the end of the question's line
		}
		if got != string(want) || r.Crash.Type != wantError {
			t.Errorf("%s\ngot  %q, %s %s\nwant %q, %s", source, got, r.Crash.Type, r.Crash.Message, want, wantError)
		}
	}
}

func TestPython3IsNotTakenForPython2(t *testing.T) {
	rig := newRig(t)
	for _, source := range []string{
		"print(7 / 2)",
		"raw_input = input\nprint(7 / 2, end='\\n') if raw_input else 0",
		"try:\n    ask = raw_input\nexcept NameError:\n    print(7 / 2)",
		"# print 'old'\ntext = '''\nprint 'old'\n'''\nprint(7 / 2)",
	} {
		if r := rig.runOnce(source); r.Frames[0].Said != "3.5\n" || len(r.text.Python2) > 0 {
			t.Errorf("%s\nprinted %q, with the habits %v", source, r.Frames[0].Said, r.text.Python2)
		}
	}
}

func TestTheWarningSaysWhatToChangeAndWhere(t *testing.T) {
	var r result.Result
	warnOfPython2(&r, newRig(t).runOnce(right(t, "handout.py2")).text)
	for _, want := range []string{"brackets (first on line 58)", "from / (first on line 25)", "raw_input (first on line 64)", "int(...) round getX()"} {
		if !strings.Contains(strings.Join(r.Warnings, "\n"), want) {
			t.Errorf("%q lacks %q", r.Warnings, want)
		}
	}
}
