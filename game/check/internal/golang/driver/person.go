// The simulated person, who follows a script.Life and records what the cells show.
// python/onturtle/person.py is the same person, for a program in Python.

package driver

import (
	"bytes"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"time"

	"turtlelife/game/check/internal/script"
)

// A Screen is the program's window, as the hooks in package turtle offer it.
type Screen interface {
	Look() // calls See for each turtle that may have changed
	Window() script.Window
	Click(x, y float64) // these two return when the handlers have
	Press(key string)
}

const (
	mostQuestions   = 50   // in a row, with no cell changing
	opening         = 24   // rounds that an opening animation may take, before the clicks
	longestPainting = 1300 // draws and pauses, before the window shows what was clicked
	longestClick    = 5000 // draws and pauses; a click that takes more has started the game
)

type person struct {
	sync.Mutex // held for a turn, but not while a handler runs
	screen     Screen
	window     script.Window

	hasStarted, hasBoard, clicking, away bool
	escaping, stopping, repeating        bool
	board                                []byte // the last one that was clicked, loaded or seen
	said                                 map[string]string
	key                                  string
	taken                                float64 // steps since that key

	// What has happened since the last step, in this round, and since the last change.
	steps, seenAt, rounds int
	changed               map[int]bool
	still, questions      int
	worked                time.Duration
	recorded              map[script.Kind]bool
	places                map[[8]uintptr]bool
}

var you = person{said: map[string]string{}, changed: map[int]bool{}, recorded: map[script.Kind]bool{}, places: map[[8]uintptr]bool{}}

// Open starts watching a screen.
func Open(s Screen) { you.screen = s }

// Close ends the run, since the program has. In a panic it only records the last frame.
func Close(panicking bool) {
	you.Lock()
	defer you.Unlock()
	if you.record(script.Frame{Kind: script.Last}); !panicking {
		you.end(script.Exited)
	}
	callAlone()
}

// Exit stands in for [os.Exit].
func Exit(int) {
	you.Lock()
	you.record(script.Frame{Kind: script.Last})
	end(script.Exited, script.Slip{ID: "exit"})
}

// Turn has the person look at the cells, and act if the program waits.
func Turn(kind script.Kind) { you.turn(script.Frame{Kind: kind}) }

// Ask returns the answer to a question.
func Ask(kind script.Kind, prompt string) string {
	you.Lock()
	frame := script.Frame{Kind: kind, Answer: plan.Default}
	frame.Prompt, frame.Printed = question(prompt)
	if before, again := you.said[frame.Prompt]; len(plan.Answers) > 0 {
		frame.Answer, plan.Answers = plan.Answers[0], plan.Answers[1:]
	} else if again {
		frame.Answer = before
	}
	if you.said[frame.Prompt] = frame.Answer; you.repeating || you.stopping { // it offers a new game
		you.end(script.Waiting)
	}
	if you.questions++; you.questions > mostQuestions {
		you.end(script.Asking)
	}
	you.Unlock()
	if runtime.NumGoroutine() > ownGoroutines {
		Doubt("goroutines")
	}
	you.turn(frame)
	you.hasStarted = true
	return frame.Answer
}

func (p *person) end(why script.End) {
	p.record(script.Frame{Kind: script.Last})
	if why != script.Enough {
		callAlone()
	}
	end(why, script.Slip{})
}

func (p *person) turn(frame script.Frame) {
	if progress.Add(1); p.away {
		return
	}
	if frame.Kind == script.Idle && p.hasStarted && runtime.NumGoroutine() > ownGoroutines { // the turns are theirs
		Doubt("goroutines")
		progress.Add(-1)
		time.Sleep(time.Millisecond)
		return
	}
	p.Lock()
	defer p.Unlock()
	asks := frame.Kind == script.Asked || frame.Kind == script.Blocked
	if p.still++; p.screen != nil {
		p.screen.Look()
	}
	grew := cells.arrange()
	if frame.Kind == script.Drawn || frame.Kind == script.Traced {
		cells.touched, cells.wereShown = false, cells.all != nil
	}
	if p.clicking && !asks {
		if frame.Kind == script.Idle || p.still > longestClick {
			p.end(script.Frozen)
		}
		return
	}
	if p.look(frame, grew, asks); !p.clicking {
		if p.follow(frame.Kind); !p.act(frame) {
			p.giveUp(frame.Kind)
		}
	}
}

// Watching.

func (p *person) look(frame script.Frame, grew, asks bool) {
	if frame.Changes = cells.changes(); frame.Changes != nil || grew {
		p.still, p.questions, p.worked, p.taken = 0, 0, processorTime(), max(p.taken, 0.5)
		clear(p.recorded)
		clear(p.places)
	}
	for change := range slices.Chunk(frame.Changes, 3) {
		if p.changed[change[0]] {
			p.rounds, p.taken = p.rounds+1, p.taken+1
			clear(p.changed)
		}
	}
	for change := range slices.Chunk(frame.Changes, 3) {
		p.changed[change[0]] = true
	}
	if !p.recorded[frame.Kind] && cells.all != nil || asks || request.Live {
		p.recorded[frame.Kind] = true
		p.record(frame)
	}
}

func (p *person) record(frame script.Frame) {
	if p.screen != nil {
		p.screen.Look()
		cells.arrange()
		if window := p.screen.Window(); !reflect.DeepEqual(window, p.window) {
			p.window, frame.Window = window, &window
		}
	}
	frame.Changes = append(frame.Changes, cells.changes()...)
	frame.At, frame.Shown, frame.Names, cells.names = int(progress.Load()), cells.wereShown && !cells.touched, cells.names, nil
	sendFrame(frame)
}

// follow ticks off the steps that have shown, and loads the boards between them.
func (p *person) follow(kind script.Kind) {
	for len(plan.Steps) > 0 && cells.all != nil && len(plan.Clicks) == 0 && p.hasShown(plan.Steps[0], kind) {
		step := plan.Steps[0]
		if plan.Steps, p.hasBoard = plan.Steps[1:], true; step.Load {
			cells.load(step.Board)
			p.record(script.Frame{Kind: script.Loaded})
		} else if step.Board != script.AnyPattern && !bytes.Equal(cells.live, p.board) {
			if p.steps++; p.steps > 1 {
				plan.Pace = max(plan.Pace, int(progress.Load())-p.seenAt)
			}
			plan.Keys, p.hasStarted, p.taken = nil, true, p.taken+1 // the game has no need of more keys
		}
		if p.beginAgain(cells.live); step.Board != script.AnyChange {
			clear(p.changed)
		}
		if p.steps > 2 && processorTime().Seconds() > plan.Budget {
			p.end(script.Slow)
		}
		if p.escaping = len(plan.Steps) == 0; p.escaping {
			p.record(script.Frame{Kind: script.Escaping})
		}
	}
}

func (p *person) hasShown(step script.Step, kind script.Kind) bool {
	live := bytes.Count(cells.live, []byte("O"))
	switch {
	case step.Load || step.Board == script.AnyChange:
		return step.Load || p.rounds > 0
	case step.Board == script.AnyPattern:
		return kind != script.Traced && 3 <= live && live <= 1020
	}
	return string(cells.live) == string(step.Board) && (!bytes.Equal(cells.live, p.board) || int(progress.Load())-p.seenAt >= patience())
}

// patience returns the moments in which a program is sure to take a step.
func patience() int { return 2*plan.Pace + 4 }

func (p *person) beginAgain(board []byte) {
	p.board, p.seenAt, p.rounds, p.still, p.worked = bytes.Clone(board), int(progress.Load()), 0, 0, processorTime()
	clear(p.places)
}

// isFrozen tells whole steps that change nothing from a program that draws at each row or cell.
func (p *person) isFrozen() bool {
	worked := processorTime() - p.worked
	return p.still >= 3000 || p.still >= 40 && worked >= time.Duration(p.still)*300*time.Microsecond || p.still >= 3 && worked >= 2*time.Second ||
		p.still >= 200 && ticking.Load() // its waits take real time
}

func (p *person) giveUp(kind script.Kind) {
	switch {
	case kind == script.Idle:
		p.end(script.Waiting)
	case request.Live && len(plan.Clicks) == 0:
	case (len(plan.Clicks) == 0 || p.hasStarted) && p.rounds >= plan.Rounds, p.rounds >= opening:
		p.end(script.Lost)
	case p.stopping && p.still > patience()+30:
		p.end(script.Enough)
	case p.still > patience() && (p.isFrozen() || p.hasStarted && 0 < plan.Patience && plan.Patience < p.still):
		p.end(script.Frozen)
	}
}

// Acting.

var asksForClicks = regexp.MustCompile(`(?i)click|select`)

// act does the next thing, if it is the time for it.
func (p *person) act(frame script.Frame) bool {
	kind, looking := frame.Kind, plan.Steps == nil
	if p.screen == nil {
		return false
	}
	w := p.screen.Window()
	hears := func(key string) bool {
		return w.Listening && kind != script.Asked && (slices.Contains(w.Keys, key) || slices.Contains(w.Keys, ""))
	}
	switch {
	case p.escaping && (!plan.Escape || !w.Listening || !slices.Contains(w.Keys, "Escape")):
		p.end(script.Enough)
	case kind == script.Slept || kind == script.Blocked:
	case p.escaping:
		p.escaping, p.stopping, p.key = false, true, ""
		p.beginAgain(p.board)
		return p.press("Escape")
	case plan.Before == "" && len(plan.Clicks)+len(plan.Keys) == 0 && !looking:
		repeats := kind == script.Idle && p.key != "" && 0 < p.taken && p.taken < 2
		p.repeating = p.repeating || repeats
		return repeats && p.press(p.key)
	case !p.waits(kind):
	case plan.Before != "" && hears(plan.Before):
		key := plan.Before
		plan.Before = ""
		return p.press(key)
	case plan.Before != "":
	case len(plan.Clicks) > 0:
		can := cells.all != nil && (kind != script.Asked || cells.wereShown) && (plan.Place || w.TakesClicks && !w.ClickCloses) &&
			(!plan.Late || kind == script.Idle || asksForClicks.MatchString(frame.Prompt))
		for again := can; again; again = kind == script.Asked && len(plan.Clicks) > 0 {
			p.click()
		}
		return can
	case len(plan.Keys) == 0 && kind != script.Asked:
		p.end(script.Enough)
	case len(plan.Keys) > 0 && hears(plan.Keys[0]):
		p.key, plan.Keys = plan.Keys[0], plan.Keys[1:]
		return p.press(p.key)
	}
	return false
}

// waits reports whether the program does. One that polls is waiting once it comes back to a place with nothing changed.
func (p *person) waits(kind script.Kind) bool {
	if kind == script.Idle || kind == script.Asked || kind == script.Traced {
		return kind != script.Traced
	}
	if p.board != nil && !bytes.Equal(p.board, cells.live) && !p.hasStarted && p.still < longestPainting && !p.isFrozen() {
		return false
	}
	var place [8]uintptr
	runtime.Callers(5, place[:])
	beenHere := p.places[place]
	p.places[place] = true
	return beenHere
}

func (p *person) click() {
	board, now, first := plan.Clicks[0], p.board, plan.Twice
	if plan.Clicks, plan.Twice = plan.Clicks[1:], nil; now == nil {
		if now = bytes.Clone(cells.live); !bytes.Contains(now, []byte(".")) {
			now = bytes.Repeat([]byte("."), size*size)
		}
	}
	p.record(script.Frame{Kind: script.Clicking})
	clicks := slices.Concat(first, first)
	for cell := range now {
		if board[cell] != now[cell] {
			clicks = append(clicks, cell)
		}
	}
	if p.clicking = true; plan.Place {
		cells.load(board)
		clicks = nil
	}
	for _, cell := range clicks {
		p.still = 0
		p.handle(func() { p.screen.Click(cells.aim(cell)) })
	}
	p.clicking, p.hasBoard, p.hasStarted = false, true, false
	p.record(script.Frame{Kind: script.Clicked})
	p.beginAgain([]byte(board))
	clear(p.recorded)
	clear(p.changed)
}

func (p *person) press(key string) bool {
	p.record(script.Frame{Kind: script.Pressing})
	p.hasStarted, p.still, p.taken, p.worked = true, 0, 0, processorTime()
	clear(p.places)
	p.handle(func() { p.screen.Press(key) })
	return true
}

func (p *person) handle(event func()) {
	p.Unlock()
	defer p.Lock()
	event()
}
