package check

import (
	"strings"
	"testing"

	"turtlelife/game/check/internal/result"
)

func TestTableFitsAlignsAndCutsNothing(t *testing.T) {
	life := func(file string, periodic Part) Result {
		return Result{File: file, Status: periodic.Status, Clicking: result.Passed, Constant: result.Passed,
			Periodic: periodic, Colours: result.Passed, Fade: Part{Status: Skipped}}
	}
	lab := result.NotChecked(result.LightsOut, result.Failed("SyntaxError on line 3: expected ':'"))
	lab.File = "lab.py"
	var got strings.Builder
	WriteTable(&got, []Result{
		life("王小明.py", result.Passed), lab,
		life("Zoe\u0308.py", Part{Status: Fail, Mistake: "wrong-neighbour"}),
		life("class/Ada Lovelace_123456_assignsubmission_file/ada_lovelace.py", result.CannotTell(
			"The program keeps asking a question, and no answer that the checker knows makes a cell change. It may be right.")),
	})
	want := `FILE       RESULT       CLICKING  CONSTANT  PERIODIC  COLOURS  FADE
王小明.py  pass         pass      pass      pass      pass     -
` + "Zoe\u0308" + `.py     FAIL         pass      pass      FAIL      pass     -
    wrong-neighbour
class/Ada Lovelace_123456_assignsubmission_file/ada_lovelace.py
           cannot tell  pass      pass      ?         pass     -
    The program keeps asking a question, and no answer that the checker knows
    makes a cell change. It may be right.

FILE    RESULT  DRAWING  CLICKING  TOGGLING  WINNING
lab.py  FAIL    -        -         -         -
    SyntaxError on line 3: expected ':'

1 pass, 2 fail, 1 cannot tell. Check one file by itself for its full report.
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
