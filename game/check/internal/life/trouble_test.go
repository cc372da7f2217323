package life_test

import (
	"strings"
	"testing"
	"time"
)

const stopped = "fail: unknown unknown unknown unknown unknown"

// lineOf returns the number of the line that has text.
func lineOf(source, text string) int {
	before, _, _ := strings.Cut(source, text)
	return strings.Count(before, "\n") + 1
}

func TestErrorsHaveTheirTypeAndLine(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, old, new, want string
		part                 func(Result) Part
	}{
		{"SyntaxError", "def esc():", "def esc()", stopped, func(r Result) Part { return *r.Program }},
		{"IndentationError", "    stop = True", "     stop = True", stopped, func(r Result) Part { return *r.Program }},
		{"TurtleGraphicsError", `cell.color("gray90")`, `cell.color("gray900")`, stopped, func(r Result) Part { return *r.Program }},
		{"AttributeError", "cell.penup()", "cell.penUp()", stopped, func(r Result) Part { return *r.Program }},
		{"TypeError", "math.floor((x + 350) / 20)", "cells[x / 20]", "fail: fail unknown unknown unknown unknown", func(r Result) Part { return r.Clicking }},
		{"IndexError", "cells[r % 35][c % 35]", "cells[r % 35][c]", "fail: pass pass fail pass skipped", func(r Result) Part { return r.Periodic }},
		{"RecursionError", "    count = 0", "    count = getNeighbors(i, j)", "fail: pass fail fail unknown unknown", func(r Result) Part { return r.Constant }},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, edited(t, test.old, test.new))
			if expect(t, r, test.want, test.name+" on line"); t.Failed() {
				return
			}
			if part, line := test.part(r), lineOf(edited(t), test.old); part.Error != test.name || part.Line != line {
				t.Errorf("got %s on line %d, want line %d", part.Error, part.Line, line)
			}
		})
	}
}

func TestLimitsStopAProgram(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, source, phrase string
		work, wait           time.Duration
	}{
		{"a loop", "n = 0\nwhile True: n += 1", "hangs on line 2. It was stopped at the limit of 0.3 seconds", 300 * time.Millisecond, time.Minute},
		{"a wait", "import threading\nthreading.Event().wait()", "hangs", time.Minute, time.Second},
		{"one huge sum", "import re\nre.match('(a*)*b', 'a' * 99)", "hangs", time.Minute, time.Second},
		{"a flood", "while True:\n    try: print('x' * 999)\n    except: pass", "floods its output on line 2. It was stopped at the limit of 1 MiB", time.Minute, time.Minute},
		{"memory", "rows = []\nwhile True: rows.append(bytearray(2 ** 20))", "eats memory on line 2. It was stopped at the limit of 128 MiB", time.Minute, time.Minute},
		{"memory, in crumbs", "rows = []\nwhile True: rows = [rows, 'x' * len(rows) * 200]", "eats memory", time.Minute, time.Minute},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := inPython(t, test.source)
			p.Limits.Work, p.Limits.Wait, p.Limits.Memory = test.work, test.wait, 128<<20
			expect(t, judge(t, program(p)), stopped, test.phrase)
		})
	}
}
