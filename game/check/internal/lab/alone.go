// Judging update_board and check_for_winner by calling them.

package lab

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/check/internal/trouble"
)

func (j *judge) judgeTheFunctionsOnly() {
	r := &j.result
	r.Drawing = result.Part{Status: result.Skipped, Reason: "The file opens no window, so its functions were judged by calling them."}
	r.Clicking = result.Part{Status: result.Skipped}
	r.Toggling = orMissing(j.togglingAlone(), j.text.Update, "update_board", "a board, a row and a column")
	r.Winning = orMissing(j.winningAlone(), j.text.Winner, "check_for_winner", "a board")
}

// orMissing explains why a function could not be called, where nothing else can judge it.
func orMissing(part result.Part, f function, name, values string) result.Part {
	switch {
	case !part.IsUnchecked():
		return part
	case f.Name == "":
		return notStarted("The file has no function called "+name+".", "Write "+name+", which takes "+values+".")
	}
	return result.CannotTell("The checker could not call " + f.Name + " as the lab does, with " + values + ".")
}

// callAlone runs the program as far as its first wait, and then calls one function with each case.
func (j *judge) callAlone(role string, cases [][]int) *recording {
	p := j.supply.plan(firstBoard)
	p.Role, p.Calls = role, cases
	j.lastAlone = j.record(p)
	return j.lastAlone
}

// stoppedAt explains why a function gave no answer to case n, if it gave none.
func (j *judge) stoppedAt(r *recording, n int) (result.Part, bool) {
	switch {
	case n < len(r.alone) && r.alone[n].Crash == nil:
		return result.Part{}, false
	case n < len(r.alone):
		crash := j.Placed(*r.alone[n].Crash)
		return trouble.Doubted(r.Doubt, j.traced(nameFloatIndex(trouble.Crashed(crash), crash), r, "crash")), true
	case r.End == script.Hung && (r.Crash.Function == j.text.Update.Name || r.Crash.Function == j.text.Winner.Name || n > 0):
		return j.trouble(r)
	}
	return result.Unchecked, true
}

// alone judges one of the two functions, and says how to try an edited copy of it.
func (j *judge) alone(f function, next string, judge func() result.Part) result.Part {
	if f.Blank {
		part := notStarted(f.Name+" is still blank.", "Write "+f.Name+next)
		part.Function = f.Name
		return part
	}
	part := judge()
	if part.Status == result.Fail {
		part = j.traced(part, j.lastAlone, "slips")
		part.Passes = func() bool { return judge().Status == result.Pass }
	}
	return part
}

// togglingAlone is unchecked if there is no update_board that takes the lab's values.
func (j *judge) togglingAlone() result.Part {
	return j.alone(j.text.Update, ". Begin with the light that was pressed, and check again.", j.toggles)
}

// winningAlone is unchecked if there is no check_for_winner that takes a board.
func (j *judge) winningAlone() result.Part {
	return j.alone(j.text.Winner, ", so that the game can end.", j.knowsAWin)
}

func (j *judge) toggles() result.Part {
	name := j.text.Update.Name
	var cases [][]int
	for _, board := range append([]lights{firstBoard, dark}, provingBoards...) {
		for _, s := range squares {
			cases = append(cases, []int{int(board), s.Row, s.Col})
		}
	}
	r := j.callAlone("Update", cases)

	var presses []press
	stopped := result.Passed
	for n, c := range cases {
		p := press{before: lights(c[0]), square: square{c[1], c[2]}}
		if part, ok := j.stoppedAt(r, n); ok {
			stopped = namePastTheEdge(part, p.square)
			break
		}
		answer := r.alone[n]
		after := answer.After
		if j.text.HasWindow && answer.Returned != nil { // its own main may well keep what it returns
			after = answer.Returned
		}
		if after == nil {
			reason := fmt.Sprintf("After a press at %v, the board holds something other than 0 and 1.", p.square)
			return result.Part{Status: result.Fail, Reason: reason, Function: name}
		}
		p.after = *after
		presses = append(presses, p)
	}

	n := slices.IndexFunc(presses, func(p press) bool { return p.after != p.before^p.square.reach() })
	if n < 0 {
		return stopped
	}
	wrong := presses[n]
	part := j.wrongToggle(wrong, presses, r.alone[n].Returned)
	byCalling(part.Example, wrong.before, fmt.Sprintf("%s(board, %d, %d)", name, wrong.square.Row, wrong.square.Col))
	return part
}

func (j *judge) knowsAWin() result.Part {
	name := j.text.Winner.Name
	boards := slices.Concat([]lights{dark}, nearWins(func(lights) bool { return true }), provingBoards)
	var cases [][]int
	for _, board := range boards {
		cases = append(cases, []int{int(board)})
	}
	r := j.callAlone("Winner", cases)
	for n, board := range boards {
		if part, stopped := j.stoppedAt(r, n); stopped {
			return part
		}
		switch answer := r.alone[n]; {
		case board == dark && !answer.IsTrue:
			return j.falseAtDark(answer.Answer)
		case board != dark && answer.IsTrue:
			return j.trueWhileLit(board, answer.Answer)
		case answer.After == nil || *answer.After != board:
			return result.Part{Status: result.Fail, Function: name, Reason: name + " changes the board. It should only look at it."}
		}
	}
	return result.Passed
}
