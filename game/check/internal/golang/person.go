// Playing as a person would: wait until the program is ready, click, then press Return.
// The steps are those of the Python runner's person.py.

package golang

import (
	"slices"
	"strconv"

	"turtlelife/game/check/internal/golang/probe"
	"turtlelife/game/check/internal/runner"
)

// A program that polls, with Update or a timer, never says that it is waiting.
// The person acts once it has gone this long with no change. An Update counts 1,
// and more if the program did much work before it.
const (
	pause     = 1000
	shortWait = 3 * pause
	longWait  = 20 * pause
)

var startKeys = []string{"Return", "KP_Enter", "", "space", "s", "S", "g", "n"} // "" is any key

type person struct {
	calm          int // how long nothing has changed
	clicking      bool
	tooLate       bool // the game has been running on a board of its own
	worthRetrying bool
	hasPressed    bool
	pressed       []string
	seen          int // the number of frames when the person last acted
}

// act does the next thing, and reports whether there was one. idle means that the program does nothing but wait.
func (p *play) act(idle bool) bool {
	if p.clickNextBoard(idle, false) {
		return true
	}
	if unsure := len(p.pressed) > 0 || p.clicksIgnored(); !idle && unsure && p.calm < longWait {
		return false
	}
	key, ok := p.nextKey(idle)
	if ok {
		p.pressed, p.seen = append(p.pressed, key), len(p.Frames)
		p.ChoseBoundary = p.ChoseBoundary || key == strconv.Itoa(p.script.Boundary)
		p.movedOn()
		if key == "" {
			key = "Return"
		}
		p.press(key)
	}
	return ok
}

func (p *play) press(key string) {
	p.hasPressed = true
	p.mark(p.order(probe.Order{Key: key}))
}

// clickNextBoard clicks the cells that differ from the next board, and reports whether there was one.
func (p *play) clickNextBoard(idle, asking bool) bool {
	if p.clicking || p.window.ClickCloses || p.tooLate || len(p.Frames) == 0 {
		return false
	}
	if asking && !slices.ContainsFunc(p.Frames, func(f runner.Frame) bool { return f.Drawn }) {
		return false
	}
	if p.clicksIgnored() && (p.worthRetrying || idle && !p.Clicks[len(p.Clicks)-1].Idle) {
		p.Clicks = nil // the program may not have been ready for them
	}
	if p.hasClicked() || p.clicksIgnored() || !p.window.TakesClicks {
		return false
	}
	n := len(p.Clicks)
	p.Clicks = append(p.Clicks, runner.Clicks{Before: len(p.Frames), After: -1, Idle: idle, Asking: asking, AfterKey: p.hasPressed})
	p.clicking, p.Started, p.worthRetrying = true, false, false

	cells := p.toToggle(p.script.Boards[n])
	if n == 0 {
		cells = slices.Concat(p.script.Twice, p.script.Twice, cells)
	}
	if len(cells) > 0 {
		p.record(p.order(probe.Order{Clicks: cells, OffCentre: p.script.OffCentre}))
	}
	p.Clicks[n].After = len(p.Frames)
	if !p.clicksIgnored() { // or a key and the clicks would be tried in turn for ever
		p.pressed = nil
	}
	p.restartRounds()
	p.clicking, p.calm, p.seen = false, 0, len(p.Frames)
	return true
}

// hasClicked reports whether every board has been clicked, to some effect.
func (p *play) hasClicked() bool { return len(p.Clicks) == len(p.script.Boards) && !p.clicksIgnored() }

func (p *play) clicksIgnored() bool {
	return len(p.Clicks) > 0 && p.Clicks[len(p.Clicks)-1].Before == len(p.Frames)
}

// movedOn notes a key or an answer, which may start the game or let clicks work.
func (p *play) movedOn() { p.Started, p.worthRetrying, p.calm = true, true, 0 }

func (p *play) isRepeatingKey() bool {
	last := len(p.pressed) - 1
	return last > 0 && slices.Contains(p.pressed[:last], p.pressed[last])
}

func (p *play) nextKey(idle bool) (key string, ok bool) {
	if !p.window.Listening {
		return "", false
	}
	if len(p.pressed) > 0 && len(p.Frames) > p.seen {
		// The key worked. If it made one step and no more, it is pressed for each step.
		return p.pressed[len(p.pressed)-1], idle && p.rounds <= len(p.pressed)
	}
	keys := startKeys
	if slices.Contains(p.window.Keys, "1") && slices.Contains(p.window.Keys, "2") {
		keys = append([]string{strconv.Itoa(p.script.Boundary)}, keys...)
	}
	for _, key := range keys {
		if slices.Contains(p.window.Keys, key) && !slices.Contains(p.pressed, key) {
			return key, true
		}
	}
	return "", false
}
