// One run of the program on one script: what is done at each of its messages, and when to stop it.

package golang

import (
	"regexp"
	"strings"
	"time"

	"turtlelife/game/check/internal/answers"
	"turtlelife/game/check/internal/golang/probe"
	"turtlelife/game/check/internal/runner"
)

const (
	mostQuestions = 50 // in a row, with no cell changing
	settingUp     = 3  // the extra rounds for a program that may still be making its own board
	opening       = 20 // and for one that has asked nothing yet, so may be showing an opening animation

	patientWork = 300 * time.Millisecond // the limit on work with no draw, once the script has patience

	usesGoroutines = "it uses turtle or the console while goroutines of its own are running"
)

// Until its pace is known, a running program has frozen when nothing has changed for so many
// draws and pauses and so much processor time. The first pair that is met counts.
var frozenAfter = []struct {
	still  int
	worked time.Duration
}{{50_000, 0}, {120, 250 * time.Millisecond}, {3, 2 * time.Second}}

var missingFile = regexp.MustCompile(`open .*: (no such file or directory|The system cannot find the)`)

type play struct {
	recorder
	person
	escape
	script  runner.Script
	child   *child
	source  *source
	answers *answers.Answers
	window  probe.Window // as it last was

	askedDeaf bool // it read the console while a function was bound to clicks, and none had been made
	returned  bool // from turtle.Run, with such a function still bound

	questions  int           // since a cell last changed
	stillSince time.Duration // the program's processor time then
	laidOut    int           // turtles made and places taken by then
	lastDrawn  time.Duration
}

func newPlay(c *child, s *source, script runner.Script) *play {
	p := &play{script: script, child: c, source: s, answers: answers.New(script.Boundary)}
	p.Recording = &runner.Recording{Names: map[int]string{}, Blank: s.blanks(), ImportsTurtle: true}
	p.restartRounds()
	return p
}

// over is the panic that leaves any depth of handlers, once the recording has its End.
type over struct{}

func (p *play) end(why runner.End) {
	p.End = why
	panic(over{})
}

func (p *play) run() {
	defer func() {
		if stop := recover(); stop != (over{}) {
			p.child.Stop()
			panic(stop)
		}
		p.finish()
	}()
	for {
		p.serve()
	}
}

// order has the program do something, and returns when its handlers have.
func (p *play) order(order probe.Order) probe.Message {
	p.send(order)
	return p.serve()
}

func (p *play) send(order probe.Order) {
	order.StepIn = p.isReadyToCount()
	p.child.Send(order)
}

// serve replies to messages until an order is done.
func (p *play) serve() probe.Message {
	for {
		m, end := p.child.next()
		if end != "" {
			p.end(end)
		}
		if m.Window != nil {
			p.window = *m.Window
		}
		var reply probe.Order
		switch m.Event {
		case probe.Done:
			return m
		case probe.Called:
			p.countNeighbors()
		case probe.Closed:
			p.countIfReady()
			p.record(m)
			p.returned = p.window.TakesClicks
			p.end(runner.Exited)
		case probe.Asked:
			reply.Answer = p.answer(m)
		case probe.Idle:
			p.whileIdle(m)
		default:
			p.whileRunning(m)
		}
		if !m.OneWay {
			p.send(reply)
		}
	}
}

// mark records a draw or a pause, and ends the run if that is enough.
func (p *play) mark(m probe.Message) {
	p.LastStill++
	if p.record(m) {
		if !p.clicking {
			p.LongestStill, p.Running = max(p.LongestStill, p.LastStill), p.Running+p.LastStill
		}
		p.LastStill, p.questions, p.calm = 0, 0, 0
		p.endIfLongEnough()
	} else if p.LastStill == 1 || p.clicking || !m.HasGrid && p.window.Turtles+p.window.Places != p.laidOut {
		p.stillSince, p.laidOut = m.Worked, p.window.Turtles+p.window.Places
	}
	if p.LastStill > 1 && p.isFrozen(m) {
		p.end(runner.Frozen)
	}
	if p.escapePressed && p.LastStill > p.LongestStill+marksAfterEscape {
		p.end(runner.Enough)
	}
}

func (p *play) whileRunning(m probe.Message) {
	p.mark(m)
	switch {
	case m.Event == probe.Drawn && !p.window.Ticking:
		p.calm += 1 + min(pause/2, int((m.Worked-p.lastDrawn)*pause/(10*time.Millisecond)))
		p.lastDrawn = m.Worked
	case m.Pause >= 2*time.Second:
		p.calm += shortWait
	default:
		p.calm += pause
	}
	if p.Started && !m.OneWay && p.LastStill > marksBeforeCounting {
		p.countIfReady()
	}
	if !m.Deaf && !m.OneWay {
		p.letPersonAct(false)
	}
}

func (p *play) whileIdle(m probe.Message) {
	p.mark(m)
	p.calm += pause
	if p.window.Goroutines && p.Started && p.linger() || p.letPersonAct(true) || p.window.Goroutines && p.linger() {
		return
	}
	p.countIfReady()
	p.end(runner.Waiting)
}

// linger gives the program's goroutines some time, and reports whether they did anything.
func (p *play) linger() bool {
	p.Doubt = usesGoroutines
	frames, still := len(p.Frames), p.LastStill
	p.record(p.order(probe.Order{Linger: true}))
	return len(p.Frames) > frames || p.LastStill > still
}

func (p *play) letPersonAct(idle bool) bool {
	if p.kept != nil {
		return p.pressEscape()
	}
	if !idle && (p.calm < shortWait || p.clicking) {
		return false
	}
	p.endIfOnlyClicking()
	return p.act(idle)
}

func (p *play) answer(m probe.Message) string {
	prompt, printed := p.child.question(m.Prompt)
	if p.escapePressed && p.LastStill > 0 && prompt != p.answers.Last { // "Play again?"
		p.end(runner.Enough)
	}
	if p.isRepeatingKey() { // so the key began a new game, and not the next step
		m.Event = probe.Paused
		p.mark(m)
		p.end(runner.Waiting)
	}
	p.mark(m)
	if p.window.Goroutines {
		p.Doubt = usesGoroutines
	}
	p.askedDeaf = p.askedDeaf || m.Deaf && p.window.TakesClicks && len(p.Clicks) == 0
	p.answers.Last = prompt
	for !m.Deaf && p.clickNextBoard(false, true) {
		continue
	}
	p.endIfOnlyClicking()
	if p.questions++; p.questions > mostQuestions {
		p.end(runner.Asking)
	}
	p.movedOn()
	answer := p.answers.Reply(prompt, printed)
	p.AskedFirst = p.AskedFirst || p.answers.Told > 0 && !p.hasPressed && m.HasGrid
	return answer
}

func (p *play) endIfLongEnough() {
	extra := 0
	if len(p.Clicks) == 0 || p.clicking {
		if extra = opening; p.answers.Told > 0 {
			extra = settingUp
		}
		p.tooLate = p.answers.Told > 0 && p.rounds > settingUp
	}
	switch {
	case p.rounds < p.script.Rounds+extra:
		p.child.hurry = p.script.Patience > 0 && p.Started
	case p.script.Escape:
		p.child.hurry = false // a hang from here on fails
		p.waitForEscape()
	default:
		p.end(runner.Enough)
	}
}

func (p *play) endIfOnlyClicking() {
	if p.script.OnlyClick && p.hasClicked() {
		p.end(runner.Enough)
	}
}

func (p *play) isFrozen(m probe.Message) bool {
	if p.script.Patience > 0 && p.Started && p.hasClicked() {
		return p.LastStill > p.script.Patience
	}
	for _, limit := range frozenAfter {
		if p.LastStill >= limit.still && m.Worked-p.stillSince >= limit.worked {
			return true
		}
	}
	return false
}

// deafness says why the person's clicks came to nothing, if Go's ways are the cause.
func (p *play) deafness() *deafness {
	switch {
	case len(p.script.Boards) == 0 || len(p.Clicks) > 0 && (p.Clicks[0].Idle || !p.clicksIgnored()):
	case p.askedDeaf:
		return &waitsInConsole
	case p.returned && len(p.Clicks) == 0:
		return &closesAtOnce
	}
	return nil
}

// finish stops the program, and fills in the rest of the recording.
func (p *play) finish() {
	if p.End == runner.Hung || p.End == runner.Flood || p.End == runner.Memory {
		p.child.askWhere()
	}
	p.child.Stop()
	_, trace := splitTrace(string(p.child.stderr.text))
	p.Crash, p.Printed = p.source.crashIn(trace, p.script.Boundary), p.child.firstPrinted()
	switch {
	case strings.Contains(p.Crash.Message, "out of memory"):
		p.End = runner.Memory
	case p.End == runner.Exited && p.Crash.Type != "":
		p.End = runner.Raised
	}
	if strings.Contains(p.Crash.Message, "concurrent map") {
		p.Doubt = usesGoroutines
	}
	if (p.End == runner.Exited || p.End == runner.Raised) && missingFile.MatchString(p.Crash.Message+string(p.child.last)) {
		p.Doubt = "it needs another file, and programs run in an empty folder"
	}

	p.describe()
	if p.kept != nil {
		p.finishEscape()
	}
}

// describe fills in what is known of the window and the questions.
func (p *play) describe() {
	w := p.window
	p.Turtles, p.Unmoved, p.Places, p.Covered = w.Turtles, w.Unmoved, w.Places, w.Covered
	p.Keys, p.Listening, p.ClickCloses = w.Keys, w.Listening, w.ClickCloses
	if w.Doubt != "" {
		p.Doubt = w.Doubt
	}
	p.BoundaryAsked, p.ChoseBoundary = p.answers.Told, p.ChoseBoundary || p.answers.Told > 0
	p.Question, p.Guessed = answers.Ending(p.answers.Last), p.answers.Guessed()
}
