//go:build full

// The site works out which lines ran from the values that the game reports.
// Here Python runs the twin's functions for real, and must take the same lines.

package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"turtlelife/game/compare"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

// tracer prints the lines that each call runs of its own function, on a board with the live cells given.
const tracer = `
import ast, json, math, sys
from unittest import mock
class Cell:
    def color(self, name): pass
source = sys.argv[2]
twin = {"math": math, "wn": mock.Mock(), "PERIODIC": 2, "onClick": True}
exec(compile(ast.Module([n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef)], []), "twin", "exec"), twin)
twin["cells"] = [[Cell() for j in range(35)] for i in range(35)]
def trace(frame, event, arg):
    if call["Code"].startswith(frame.f_code.co_name + "("):
        ran.add(frame.f_lineno)
        return trace
results = []
for call in json.loads(sys.argv[1]):
    for i in range(35):
        for j in range(35):
            twin["cells"][i][j].state = int(f"({i},{j})" in call["Live"])
    twin["boundaryCondition"], ran = call["Boundary"], set()
    sys.settrace(trace)
    eval(call["Code"], twin)
    sys.settrace(None)
    # Python counts no line for an else, so add it where its block ran.
    ran |= {n - 1 for n in ran if source.splitlines()[n - 2].strip() == "else:"}
    results.append(sorted(ran))
print(json.dumps(results))`

func TestTheMarkedLinesAreThoseThatPythonRuns(t *testing.T) {
	type call struct {
		Code, Live string
		Boundary   int
		marked     []int
	}
	var calls []call
	v := visit(t, "teacher")
	record := func(function, arguments, live string, boundary int) {
		numbers, _ := v.ran("#" + function + " .python")
		calls = append(calls, call{function + "(" + arguments + ")", live, boundary, numbers})
	}

	const live = "(0,0) (0,1) (1,0) (34,34) (34,0)"
	for boundary := 1; boundary <= 2; boundary++ {
		v.openLife("")
		for _, before := range []string{"", "(17,17)"} {
			v.Click(v.cell(17, 17))
			v.waitForText("#click", map[string]string{"": "comes alive", "(17,17)": "dies"}[before])
			record("selectCells", "0, 0", before, 0)
		}
		v.Click(v.cell(-1, 17))
		v.waitForText("#click", "off the grid")
		record("selectCells", "0, 360", "", 0)

		v.seed(lifetest.Board(live), v.Tap)
		v.Type(fmt.Sprint(" ", boundary))
		v.waitForText("#pause", "Resume")
		for _, cell := range [][2]int{{0, 0}, {1, 1}, {34, 34}, {2, 0}} {
			v.RightClick(v.cell(cell[0], cell[1]))
			v.waitForText("#cell", fmt.Sprintf("cells[%d][%d] in", cell[0], cell[1]))
			place := fmt.Sprint(cell[0], ",", cell[1])
			record("getNeighbors", place, live, boundary)
			record("nextState", fmt.Sprintf("cells[%d][%d].state, getNeighbors(%s)", cell[0], cell[1], place), live, boundary)
			for n, step := range map[int]int{1: -1, 8: 1} {
				v.ClickOn(fmt.Sprintf("#around button:nth-of-type(%d)", n))
				record("stateAt", fmt.Sprint(cell[0]+step, ",", cell[1]+step), live, boundary)
			}
		}
	}

	asked, _ := json.Marshal(calls)
	output, err := exec.Command(turtletest.Python(t), "-c", tracer, string(asked), compare.Twin).CombinedOutput()
	var ran [][]int
	if err != nil || json.Unmarshal(output, &ran) != nil || len(ran) != len(calls) {
		t.Fatalf("%v\n%s", err, output)
	}
	for n, c := range calls {
		if !slices.Equal(c.marked, ran[n]) {
			t.Errorf("%s with boundary %d: the site marks lines %v, and Python runs %v", c.Code, c.Boundary, c.marked, ran[n])
		}
	}
}
