//go:build full

// Random buttons and keys. After each, the page must agree with a model of the game that shares no code with it.

package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/site/internal/address"
	"turtlelife/game/turtletest"
)

// A model is how the game should stand.
type model struct {
	boundary                             int // 0 until the run starts
	seed, cleared                        game.Board
	drawnIn                              int          // the generation of the seed's drawing
	boards                               []game.Board // one for each generation so far
	paused, stopped, counted, inspecting bool
	outlined                             *grid.Place
}

func (m *model) generation() int    { return len(m.boards) - 1 }
func (m *model) board() *game.Board { return &m.boards[m.generation()] }
func (m *model) running() bool      { return m.boundary != 0 && !m.paused && !m.stopped }

func (m *model) count(board *game.Board, p grid.Place) int {
	count := -board[p.I][p.J]
	for n := range 9 {
		i, j := p.I+n/3-1, p.J+n%3-1
		if m.boundary == game.Periodic || min(i, j) >= 0 && max(i, j) < 35 {
			count += board[(i+35)%35][(j+35)%35]
		}
	}
	return count
}

func (m *model) next(board *game.Board, p grid.Place) int {
	if count := m.count(board, p); count == 3 || count == 2 && board[p.I][p.J] == 1 {
		return 1
	}
	return 0
}

func (m *model) runTo(generation int) {
	for m.generation() < generation {
		var after game.Board
		for p := range grid.Places {
			after[p.I][p.J] = m.next(m.board(), p)
		}
		m.boards, m.counted = append(m.boards, after), false
	}
}

func (m *model) restart(board game.Board, boundary int) {
	*m = model{boundary: boundary, seed: board, cleared: m.cleared, boards: []game.Board{board}, outlined: m.outlined, paused: m.paused && m.boundary == 0}
}

// disabled lists the keys whose buttons should be off.
func (m *model) disabled() (keys []string) {
	started := m.boundary != 0
	for key, acts := range map[string]bool{
		"1": !started || m.stopped, "2": !started || m.stopped, " ": !m.stopped, "Escape": started && !m.stopped,
		"p": started, "n": started, "b": m.counted || m.generation() > 0,
		"r": started || m.inspecting || m.cleared != game.Board{},
		"c": started || m.inspecting || *m.board() != game.Board{} || m.outlined != nil,
	} {
		if !acts {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func (m *model) press(key string) {
	switch {
	case slices.Contains(m.disabled(), key):
	case (key == "1" || key == "2") && m.stopped:
		m.restart(m.seed, int(key[0]-'0'))
	case key == "1" || key == "2":
		m.boundary = int(key[0] - '0')
	case key == " ":
		m.paused = !m.paused
	case key == "Escape":
		m.stopped = true
	case key == "r":
		m.restart(cmp.Or(m.seed, m.cleared), 0)
		m.cleared = game.Board{}
	case key == "c":
		m.outlined, m.cleared = nil, cmp.Or(m.seed, m.cleared)
		m.restart(game.Board{}, 0)
	case key == "n" || key == "p" && m.counted:
		m.paused = true
		m.runTo(m.generation() + 1)
	case key == "p":
		m.paused, m.counted = true, true
	case key == "b" && m.counted:
		m.counted = false
	case key == "b":
		m.boards = m.boards[:m.generation()]
	}
}

func (m *model) click(p grid.Place, isRight bool) {
	switch {
	case (isRight || m.inspecting) && m.outlined != nil && *m.outlined == p:
		m.outlined = nil
	case isRight || m.inspecting:
		m.outlined = &p
	case !m.running() && !m.stopped:
		m.board()[p.I][p.J] ^= 1
		if m.generation() == 0 || m.generation() == m.drawnIn || m.seed == (game.Board{}) {
			m.seed, m.cleared, m.drawnIn = *m.board(), game.Board{}, m.generation()
		}
	}
}

// A reading is what the page says at one instant.
type reading struct {
	Generation           int
	Disabled             []string
	Pause, Status, Panel string
	Inspecting, Ring     bool
	Address              string
}

const readPage = `({
	generation: Number(document.body.dataset.generation),
	disabled: [...document.querySelectorAll("[data-key]:disabled")].map(button => button.dataset.key).sort(),
	pause: pause.innerText.trim() + " " + pause.ariaPressed, status: document.querySelector("#status b").textContent, panel: code.innerText,
	inspecting: inspect.ariaPressed === "true", ring: !ring.hidden, address: location.search,
})`

// disagreement says what is wrong on the page, or returns "". Only the page can tell how far a run has got.
func (m model) disagreement(page reading, hasRun bool) string {
	if m.boards = slices.Clone(m.boards); hasRun {
		m.runTo(page.Generation)
	}
	pause, seed, population := map[bool]string{false: "Pause false", true: "Resume false"}[m.paused && !m.stopped], m.seed, 0
	if m.boundary == 0 {
		pause, seed = fmt.Sprint("Start paused ", m.paused), *m.board()
	}
	for p := range grid.Places {
		population += m.board()[p.I][p.J]
	}
	status := fmt.Sprintf("Generation %d, population %d, %s", m.generation(), population, [...]string{"boundary not", "constant", "periodic"}[m.boundary])
	switch {
	case !slices.Equal(page.Disabled, m.disabled()):
		return fmt.Sprintf("want the buttons %q disabled", m.disabled())
	case page.Pause != pause || page.Inspecting != m.inspecting || !strings.HasPrefix(page.Status, status):
		return fmt.Sprintf("want %q, inspecting %v and %q", pause, m.inspecting, status)
	case strings.Contains(page.Panel, "undefined") || !strings.Contains(page.Panel, "Start from a pattern"):
		return "want a value in every blank, and the list of patterns"
	case page.Address != address.ForLife(seed, m.boundary):
		return "want the address " + address.ForLife(seed, m.boundary)
	}
	return m.panelDisagreement(page)
}

func (m *model) panelDisagreement(page reading) string {
	var p grid.Place
	var generation int
	heading := regexp.MustCompile(`cells\[\d+]\[\d+] in generation \d+`).FindString(page.Panel)
	if _, err := fmt.Sscanf(heading, "cells[%d][%d] in generation %d", &p.I, &p.J, &generation); err != nil {
		_, err = fmt.Sscanf(regexp.MustCompile(`row i = .*`).FindString(page.Panel), "row i = %d, column j = %d", &p.I, &p.J)
		switch {
		case err == nil && (m.boundary != 0 || strings.Contains(page.Panel, "comes alive") != (m.board()[p.I][p.J] == 1)):
			return "the click is stale"
		case page.Ring || (m.outlined != nil || m.counted) && strings.Contains(page.Panel, "Click a cell"):
			return "want a cell explained exactly when one is marked"
		}
		return ""
	}

	isPass2 := strings.Contains(page.Panel, "Pass 2: cells[")
	switch {
	case generation != m.generation()-map[bool]int{true: 1}[isPass2] || strings.Contains(page.Panel, "Pass 1: cells[") != m.counted:
		return "the generation or the pass is stale"
	case m.outlined != nil && *m.outlined != p, page.Ring != (m.outlined == nil), m.outlined == nil && !m.counted && !isPass2:
		return fmt.Sprint("want the outlined cell, ", m.outlined)
	}
	board := &m.boards[generation]
	for _, want := range []string{
		[...]string{"No boundary is chosen", "The boundary is constant", "The boundary is periodic"}[m.boundary],
		fmt.Sprintf("Live neighbours: %d.", m.count(board, p)),
		fmt.Sprintf("should return %d", m.count(board, p)),
		fmt.Sprintf("should go from %d to %d", board[p.I][p.J], m.next(board, p)),
	} {
		if !strings.Contains(page.Panel, want) {
			return "want " + want
		}
	}
	return ""
}

// useAtRandom does one thing to both the page and the model, and names it.
func (v visitor) useAtRandom(m *model, random *rand.Rand) string {
	keys := []string{"1", "2", " ", " ", "p", "p", "n", "b", "r", "r", "c", "Escape", "inspect", "click", "click", "click", "click", "right"}
	key := keys[random.IntN(len(keys))]
	switch {
	case key == "inspect":
		v.Click(v.middleOf("#inspect"))
		m.inspecting = !m.inspecting
		return key
	case key == "click" || key == "right":
		p := grid.Place{I: (34 + random.IntN(3)) % 35, J: (34 + random.IntN(3)) % 35} // round a corner, where the boundary matters
		if m.click(p, key == "right"); key == "right" {
			v.RightClick(v.cell(p.I, p.J))
		} else {
			v.Click(v.cell(p.I, p.J))
		}
		return fmt.Sprint(key, p)
	case m.running() && strings.Contains("pnb", key):
		key = " " // where these would land depends on the clock
	}

	way := "key"
	if random.IntN(2) == 0 || key == "Escape" && slices.Contains(m.disabled(), key) { // that key would close the window
		way = "button"
		v.Click(v.middleOf(fmt.Sprintf("[data-key=%q]", key)))
		v.Eval(`document.querySelector("canvas").focus()`, nil) // a disabled button swallows the click
	} else {
		v.Type(strings.Replace(key, "Escape", kb.Escape, 1))
	}
	m.press(key)
	return fmt.Sprintf("%s %q", way, key)
}

func TestRandomButtonsAndKeysLeaveNothingStale(t *testing.T) {
	v := visit(t, "student")
	for seed := range uint64(2) {
		board := lifetest.Board("(34,34) (34,0) (34,1) (0,0) (1,34)")
		m := &model{seed: board, boards: []game.Board{board}}
		v.openLife(address.ForLife(board, 0))
		random, steps := rand.New(rand.NewPCG(seed, 0)), []string{}
		for range 120 {
			wasRunning := m.running()
			steps = append(steps, v.useAtRandom(m, random))
			if wasRunning && !m.running() {
				v.toggleFade() // a time step that had begun is over by the next key
			}
			page := v.waitForAgreement(m, m.running() || wasRunning && m.boundary != 0, steps)
			if m.runTo(page.Generation); !m.running() && !m.counted { // the counts colour the cells
				v.waitForCanvas(*m.board())
			}
		}
	}
}

func (v visitor) toggleFade() {
	var was string
	v.Eval(`document.querySelector('[data-key="f"]').ariaPressed`, &was)
	v.WaitFor(`game.phase !== "running"`)
	v.Type("f")
	v.WaitFor(fmt.Sprintf(`document.querySelector('[data-key="f"]').ariaPressed !== %q`, was))
}

func (v visitor) waitForAgreement(m *model, hasRun bool, steps []string) (page reading) {
	v.t.Helper()
	wrong := ""
	defer func() {
		if wrong != "" {
			v.t.Logf("after %s\n%s, but the page has %+v", strings.Join(steps, ", "), wrong, page)
		}
	}()
	turtletest.Eventually(v.t, "the page to agree", func() bool {
		v.Eval(readPage, &page)
		wrong = m.disagreement(page, hasRun)
		return wrong == ""
	})
	return page
}
