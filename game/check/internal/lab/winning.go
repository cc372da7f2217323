// The report's line on winning: not early, and not never.

package lab

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/check/internal/script"
)

var (
	winWords = regexp.MustCompile(`(?i)\byou('ve| have)? (win|won)\b|\bgame over\b|congrat`)
	// Such words make a line an instruction, a denial or a note for debugging.
	hedges  = regexp.MustCompile(`(?i)\b(not?|false|none|when|if|once|until|by)\b|\b(to|and)\b.*\b(you|game)|n't|[?=]`)
	numbers = regexp.MustCompile(`[^\pL]+`)
)

func declaresWin(said string) bool {
	for line := range strings.Lines(said) {
		if winWords.MatchString(line) && !hedges.MatchString(line) {
			return true
		}
	}
	return false
}

// afterTheWin is for a program that waits for another click or two before it closes.
var afterTheWin = []square{{2, 2}, {2, 2}, {2, 2}}

// judgeWin judges the rest of a game, in which move n has put the last light out.
func (j *judge) judgeWin(g game, n int) (part result.Part, wrong bool) {
	won, words, playsOn := g.moves[n], "", false
	for _, m := range g.moves[n:] {
		if playsOn = m.before == won.yours && m.odd == nil && m.yours == m.expected() && m.yours != dark; playsOn {
			break
		}
		words += m.Said
	}
	problem, troubled := j.trouble(g.recording)
	switch {
	case troubled && problem.Status == result.Unknown && declaresWin(words) && (g.End == script.Raised || g.End == script.Asking):
		j.warn("What the program does after the game is over was not checked. " + problem.Reason)
		j.result.Printed = nil
	case troubled:
		return problem, true
	case !declaresWin(words) && (playsOn || !saysSomethingNew(words, g.Frames[:n+1])):
		return j.noWin(won, playsOn), true
	case playsOn:
		j.warn("After the win, a click still toggles lights. In the lab the game is over by then.")
	}
	if won.yours == won.before && !won.last && !won.Closed {
		j.warn("The winning click is not shown: its lights stay on. Draw the lights before you look for a winner.")
	}
	if !strings.Contains(words, "GAME OVER") { // the handout's prose has YOU WIN! too, but its code does not
		j.warn("At the win, the lab prints GAME OVER. The program's words are not the same.")
	}
	return part, false
}

// saysSomethingNew reports whether words has a line that, but for its numbers, no earlier frame has.
func saysSomethingNew(words string, earlier []frame) bool {
	known := []string{""}
	for _, f := range earlier {
		for line := range strings.Lines(f.Said) {
			known = append(known, numbers.ReplaceAllString(line, ""))
		}
	}
	for line := range strings.Lines(words) {
		if letters := numbers.ReplaceAllString(line, ""); !slices.Contains(known, letters) && letters != "True" {
			return true
		}
	}
	return false
}

func (j *judge) noWin(won move, playsOn bool) result.Part {
	if j.text.Winner.Blank {
		return j.winningAlone()
	}
	part := named(neverWins, "The last light has gone out, and the game goes on.")
	switch name, asked := j.text.Winner.Name, won.Winner; {
	case asked != nil && asked.Before != nil && *asked.Before != dark:
		part.Hint = name + " is called before the board has been changed, so it is always a click behind."
	case asked != nil && !asked.IsTrue:
		part = j.falseAtDark(asked.Answer)
	case !playsOn:
		part.Reason = "The last light has gone out, and the game ends without a word."
		part.Hint = "The lab prints YOU WIN! and then GAME OVER."
	case asked != nil:
		part.Hint = fmt.Sprintf("%s returned %s, as it should. The loop has to end on that answer.", name, asked.Answer)
	case name != "":
		part.Hint = name + " is not called after the click. A call needs its brackets."
	}
	part.Example = j.example(won.before, won.square, dark, won.yours)
	return part
}

func (j *judge) falseAtDark(answer string) result.Part {
	part := named(neverWins, fmt.Sprintf("With every light off, %s returns %s. It should return True.", j.text.Winner.Name, answer))
	if answer == "None" {
		part.Hint = "A function gives None when it ends without a return. Printing the answer does not return it."
	}
	part.Function = j.text.Winner.Name
	return part
}

// earlyWin explains a game that was over at frame f, with board showing.
func (j *judge) earlyWin(board lights, f frame) result.Part {
	if f.Winner != nil && f.Winner.IsTrue {
		return j.trueWhileLit(board, f.Winner.Answer)
	}
	part := named(earlyWin, "The game ends with "+countLit(board)+" still on.")
	if declaresWin(f.Said) {
		part.Reason = "The program says that the game is over, with " + countLit(board) + " still on."
	}
	part.Hint = "Look at what ends the loop, and at which lines are indented inside it."
	part.Example = j.boardExample(board)
	return part
}

func (j *judge) trueWhileLit(board lights, answer string) result.Part {
	part := named(earlyWin, fmt.Sprintf("With %s still on, %s returns %s. It should return False.", countLit(board), j.text.Winner.Name, answer))
	if strings.HasPrefix(answer, "'") {
		part.Hint = "Any text in quotes counts as true, even 'False'. Leave the quotes out."
	}
	part.Function, part.Example = j.text.Winner.Name, j.boardExample(board)
	byCalling(part.Example, board, j.text.Winner.Name+"(board)")
	return part
}

func countLit(board lights) string {
	if board.count() == 1 {
		return "1 light"
	}
	return fmt.Sprint(board.count(), " lights")
}
