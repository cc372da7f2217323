//go:build full && linux

package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

// A player uses a page in Firefox or WebKit.
type player struct {
	engine
	t *testing.T
}

func (p player) waitFor(expression string) {
	p.t.Helper()
	turtletest.Eventually(p.t, expression, func() bool { return p.eval("String(Boolean("+expression+"))") == "true" })
}

func (p player) box(selector string) image.Rectangle {
	p.t.Helper()
	var b struct{ Left, Top, Right, Bottom float64 }
	check(p.t, json.Unmarshal([]byte(p.eval(fmt.Sprintf("JSON.stringify(document.querySelector(%q).getBoundingClientRect())", selector))), &b))
	return image.Rect(int(b.Left+0.5), int(b.Top+0.5), int(b.Right+0.5), int(b.Bottom+0.5))
}

func (p player) click(at image.Point) {
	p.act(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": at.X, "y": at.Y, "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
}

func (p player) press(keys string) {
	for _, key := range strings.Split(keys, "") {
		p.act(object{"type": "key", "id": "keyboard", "actions": []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}})
	}
}

// waitForBoard looks at the canvas's own pixels.
func (p player) waitForBoard(want game.Board) {
	p.t.Helper()
	turtletest.Eventually(p.t, "the board", func() bool {
		board, isDrawn := shownIn(p.eval(canvasData))
		return isDrawn && board == want
	})
}

func (p player) seed(board game.Board) {
	p.t.Helper()
	p.waitForBoard(game.Board{})
	canvas := p.box("canvas")
	for place := range grid.Places {
		if board[place.I][place.J] == 1 {
			p.click(canvas.Min.Add(lifetest.Pixel(canvas.Size(), place.I, place.J)))
		}
	}
	p.waitForBoard(board)
}

func TestAGliderInFirefoxAndWebKit(t *testing.T) {
	site, program := serve(t, "student", nil), turtletest.BuildWith(t, "turtlelife", "CGO_ENABLED=0")
	for name, start := range map[string]func(*testing.T) engine{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			p := player{start(t), t}
			p.playOnTheSite(site)
			p.playInATab(program)
		})
	}
}

func (p player) playOnTheSite(address string) {
	p.open(address)
	p.waitFor(`document.getElementById("output").textContent.includes("Boundary condition?")`)
	p.seed(cornerGlider)
	p.press("2")
	p.waitFor("document.body.dataset.generation >= 8")
	pause := p.box("#pause")
	p.click(pause.Min.Add(pause.Max).Div(2))
	p.waitFor(`document.getElementById("pause").innerText.includes("Resume")`)
	turtletest.Eventually(p.t, "the glider of the generation that the page names", func() bool {
		generation, err := strconv.Atoi(p.eval("document.body.dataset.generation"))
		board, _ := shownIn(p.eval(canvasData))
		return err == nil && board == lifetest.After(p.t, cornerGlider, game.Periodic, generation)
	})

	p.waitFor(`location.search.includes("boundary=2")`)
	link := p.eval("location.href")
	p.open("about:blank")
	p.open(link)
	p.waitFor(`document.getElementById("pause").innerText.includes("Resume")`)
	p.waitForBoard(cornerGlider)
}

func (p player) playInATab(program string) {
	cmd := exec.Command(program, "--browser", "--generations", "8")
	cmd.Dir, cmd.Env = p.t.TempDir(), append(cmd.Environ(), "BROWSER=true")
	life := turtletest.Start(p.t, cmd)
	life.WaitForOutput("\n")
	p.open(regexp.MustCompile(`http://\S+`).FindString(life.Output()))
	p.seed(cornerGlider)
	life.Type("2")
	p.waitForBoard(lifetest.Board("(34,0) (0,1) (1,34) (1,0) (1,1)"))
	p.press("\ue00c") // WebDriver's Escape
	p.waitFor(`document.body.innerText.includes("You can close this tab")`)
	if code := life.Wait(); code != 0 {
		p.t.Errorf("got exit code %d", code)
	}
}
