package golang_test

import (
	"strings"
	"testing"

	"turtlelife/game/check"
)

const rule = "counts[i][j] == 3 || counts[i][j] == 2 && cell.State == 1"

func TestEachJobIsJudgedAlone(t *testing.T) {
	starter := finished(t)
	onePass := edited(t, starter, "if "+rule, "if counts[i][j] = getNeighbors(i, j); "+rule, "			counts[i][j] = getNeighbors(i, j)\n", "")
	shortLoop := []string{"di <= 1", "di < 1"}
	for _, test := range []struct {
		name, source string
		failing      string // of neighbours, rule, passes and colours
		function     string // of the part that is to be mended first
	}{
		{"one pass", onePass, "passes", "updateCells"},
		{"no colours", edited(t, starter, "				cell.Color(\"gray0\")\n", "", "				cell.Color(\"gray90\")\n", ""),
			"colours", "updateCells"},
		{"never dies", edited(t, starter, "				cell.State = 0\n", ""), "rule", "updateCells"},
		{"a rule of its own", edited(t, starter, rule, "lives(counts[i][j])", "func main", "func lives(n int) bool { return n == 3 }\n\nfunc main"),
			"rule", "lives"},
		{"three faults", edited(t, onePass, append(shortLoop, " && cell.State == 1", "")...), "neighbours rule passes", "getNeighbors"},
		{"no getNeighbors", edited(t, read(t, "right/ticker.go"), "r <= row+1", "r < row+1"), "neighbours", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := checkSource(t, test.source)
			var failing []string
			for _, p := range r.Parts() {
				if p.Status == check.Fail && (p.Advisory || p.Key == "colours") {
					failing = append(failing, p.Key)
				}
			}
			if first := r.First(); strings.Join(failing, " ") != test.failing || first.Function != test.function {
				t.Errorf("got\n%s", report(r))
			}
		})
	}
}

func TestPythonsClassicSlipsDoNotCompile(t *testing.T) {
	starter := finished(t)
	for _, w := range []wrong{
		{name: "2 or 3", says: "Each side of || has to be", source: edited(t, starter, rule, "counts[i][j] == 2 || 3")},
		{name: "a turtle is compared", says: "A cell is a turtle", source: edited(t, starter, "cell.State == 1", "cell == 1")},
		{name: "a turtle is added", says: "A cell is a turtle", source: edited(t, starter, counting, "count += cells[row][column]")},
		{name: "a turtle is replaced", says: "A cell is a turtle", source: edited(t, starter, "cell.State = 1", "cells[i][j] = 1")},
		{name: "a colour is assigned", says: "Color is a method", source: edited(t, starter, `cell.Color("gray0")`, `cell.Color = "gray0"`)},
	} {
		w.test(t)
	}
}
