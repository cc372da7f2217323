// Judging update_board and check_for_winner by calling them.

package lab

import (
	"fmt"
	"slices"

	"turtlelife/game/check/internal/player"
	"turtlelife/game/check/internal/result"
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
	case !part.Is(result.Unchecked):
		return part
	case f.Name == "":
		return notStarted("The file has no function called "+name+".", "Write "+name+", which takes "+values+".")
	}
	return result.CannotTell("The checker could not call " + f.Name + " as the lab does, with " + values + ".")
}

// callAlone runs the program as far as its first wait, and then calls one function with each case.
func (j *judge) callAlone(role string, cases [][]int) *recording {
	s := j.supply.script(firstBoard)
	s.Calls = map[string][][]int{role: cases}
	return j.run(s)
}

// stoppedAt explains why a function gave no answer to case n, if it gave none.
func (j *judge) stoppedAt(r *recording, calls []call, n int) (result.Part, bool) {
	switch {
	case calls == nil:
		return result.Unchecked, true
	case n >= len(calls):
		part, _ := j.trouble(r)
		return part.Or(result.Unchecked), true
	case calls[n].Crash != nil:
		return trouble.Doubted(player.Outcome{Doubt: r.Doubt}, j.nameFloatIndex(trouble.Crashed(*calls[n].Crash), *calls[n].Crash)), true
	}
	return result.Part{}, false
}

// togglingAlone is unchecked if there is no update_board that takes the lab's values.
func (j *judge) togglingAlone() result.Part {
	if part := j.togglingOn(firstBoard); !part.Is(result.Passed) {
		return part
	}
	return j.togglingOn(append([]lights{dark}, provingBoards...)...)
}

func (j *judge) togglingOn(boards ...lights) result.Part {
	name := j.text.Update.Name
	if j.text.Update.Blank {
		part := notStarted(name+" is still blank.", "Write "+name+". Begin with the light that was pressed, and check again.")
		part.Function = name
		return part
	}
	var cases [][]int
	for _, board := range boards {
		for _, s := range squares {
			cases = append(cases, []int{int(board), s.Row, s.Col})
		}
	}
	r := j.callAlone("update", cases)

	var presses []press
	var stopped result.Part
	for n, c := range cases {
		p := press{before: lights(c[0]), square: square{c[1], c[2]}}
		if part, ok := j.stoppedAt(r, r.Alone.Update, n); ok {
			stopped = namePastTheEdge(part, p.square)
			break
		}
		answer := r.Alone.Update[n]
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
		return stopped.Or(result.Passed)
	}
	wrong := presses[n]
	part := j.wrongToggle(wrong, presses)
	byCalling(part.Example, wrong.before, fmt.Sprintf("%s(board, %d, %d)", name, wrong.square.Row, wrong.square.Col))
	if returned := r.Alone.Update[n].Returned; returned != nil && *returned == wrong.before^wrong.square.reach() {
		part.Mistake, part.Hint = boardNotChanged.id, boardNotChanged.hint
	}
	return part
}

// winningAlone is unchecked if there is no check_for_winner that takes a board.
func (j *judge) winningAlone() result.Part {
	name := j.text.Winner.Name
	if j.text.Winner.Blank {
		part := notStarted(name+" is still blank.", "Write "+name+", so that the game can end.")
		part.Function = name
		return part
	}
	boards := slices.Concat([]lights{dark}, nearWins(func(lights) bool { return true }), provingBoards)
	var cases [][]int
	for _, board := range boards {
		cases = append(cases, []int{int(board)})
	}
	r := j.callAlone("winner", cases)
	for n, board := range boards {
		if part, stopped := j.stoppedAt(r, r.Alone.Winner, n); stopped {
			return part
		}
		switch answer := r.Alone.Winner[n]; {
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
