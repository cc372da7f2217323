//go:build full

package main

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/lightsout"
)

// cornerGlider is about to cross two edges.
var cornerGlider = lifetest.Board("(32,33) (33,34) (34,32) (34,33) (34,34)")

func (v visitor) seed(board game.Board, click func(image.Point)) {
	v.t.Helper()
	for p := range grid.Places {
		if board[p.I][p.J] == 1 {
			click(v.cell(p.I, p.J))
		}
	}
	v.waitForBoard(board)
}

func (v visitor) typeLine(line string) {
	v.ClickOn("#line")
	v.Type(line + kb.Enter)
}

func TestPlayingLifeOnAProjector(t *testing.T) {
	v := visit(t, "teacher")
	v.openLife("")
	v.want("all on the first screen", `document.documentElement.scrollHeight <= 720 && document.documentElement.scrollWidth <= 1280`)
	if canvas, console, buttons := v.box("canvas"), v.box("#console"), v.box("#buttons"); console.Min.Y < canvas.Max.Y || buttons.Max.Y > 720 {
		t.Errorf("the grid is at %v, the console at %v and the buttons at %v", canvas, console, buttons)
	}
	v.keep("start")

	v.seed(cornerGlider, func(p image.Point) { v.Click(p) })
	v.waitForText("#click", "row i = 34, column j = 34")
	v.wantRan("#click .python", "j = 34", "i = 34", "y < 350: → True", "state = 1 → cells[34][34] comes alive", "not gray90")
	v.wantRan("#click .go", "j = 34", "i = 34", "y < 350 { → true", "State = 1 → cells[34][34] comes alive", "not gray90")
	var x, y float64
	canvas := v.box("canvas")
	pixel, clicked := 800/float64(canvas.Dx()), v.cell(34, 34).Sub(canvas.Min)
	wantX, wantY := float64(clicked.X)*pixel-400, 400-float64(clicked.Y)*pixel
	if _, err := fmt.Sscanf(strings.ReplaceAll(v.Text("#click samp"), "…", ""), "x = %g, y = %g", &x, &y); err != nil ||
		math.Abs(x-wantX) > 2*pixel || math.Abs(y-wantY) > 2*pixel {
		t.Errorf("the click at %v, %v is shown as %v, %v: %v", wantX, wantY, x, y, err)
	}
	v.want("both languages in sight", `document.querySelector("#click .function").getBoundingClientRect().bottom <= 720`)
	v.keep("click")

	v.Type(" ") // so that the run starts paused
	v.typeLine("3")
	v.waitForText("#output", `not "3"`)
	v.typeLine("2")
	v.waitForText("#pause", "Resume")
	v.WaitFor(`document.activeElement.tagName === "CANVAS"`)

	v.Type("p")
	v.waitForText("#cell", "Pass 1: cells[0][33] in generation 0")
	v.wantRan("#getNeighbors", "return count → all eight: 3")
	v.wantRan("#stateAt .python", "row = -1, column = 32", "[column % 35].state → cells[34][32] is 1", "not cells[row][column]")
	v.wantRan("#stateAt .go", "[(column+35)%35].State → cells[34][32] is 1", "not return 0")
	v.keep("pass1")
	v.ClickOn("#around button:nth-of-type(4)")
	v.wantRan("#stateAt", "cells[row][column].state → cells[0][32] is 0", "not % 35")
	v.keep("neighbor")
	v.Type("p")
	v.waitForText("#cell", "Pass 2: cells[0][33] in generation 0")
	v.wantRan("#nextState .go", "state = 0, neighbors = 3", "exactly three → 1", "not stays alive", "not return 0")
	v.keep("pass2")
	v.print("paper")
	v.Eval(`code.focus()`, nil)
	v.Type(kb.Home)
	v.WaitFor(`code.scrollTop === 0`)
	v.Type("nnnnnnn")
	v.waitForGeneration(8)
	v.waitForBoard(lifetest.Board("(34,0) (0,1) (1,34) (1,0) (1,1)"))

	v.typeLine("1")
	v.waitForText("#output", "Press Stop first")
	v.ClickOn("#pause")
	v.WaitFor("document.body.dataset.generation > 20")
	v.Type(kb.Escape)
	v.Click(v.cell(17, 17))
	v.waitForText("#click", "The clicking has ended")
	v.Eval(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download }; 0`, nil)
	v.Type("s")
	v.WaitFor(`window.saved === "life-1.rle"`)

	var generation int
	v.Eval("Number(document.body.dataset.generation)", &generation)
	v.waitForBoard(lifetest.After(t, cornerGlider, game.Periodic, generation))
	v.Type(kb.Escape)
	v.waitForText("#cover", "The window has closed")
	v.ClickOn("#again")
	v.WaitFor(`document.querySelector("#cover")?.hidden`)
	v.waitForText("#pause", "Resume")
	v.waitForBoard(cornerGlider)
}

func TestPlayingTheStudentsSiteOnAPhone(t *testing.T) {
	v := visit(t, "student")
	v.Resize(390, 844, 2, chromedp.EmulateMobile, chromedp.EmulateTouch)
	v.openLife("")
	press := func(selector string) { v.Tap(v.middleOf(selector)) }

	v.seed(cornerGlider, v.Tap)
	v.waitForText("#click", "row i = 34, column j = 34")
	v.wantRan("#click .python", "def selectCells(x, y):", "state = 1 → cells[34][34] comes alive")
	v.keep("phone-click")
	press("#pause")
	press(`[data-key="1"]`)
	v.waitForText("#pause", "Resume")
	press("#inspect")
	v.Tap(v.cell(34, 34))
	v.waitForText("#cell", "cells[34][34] in generation 0")
	for _, language := range []string{".python", ".go"} {
		v.wantRan("#cell "+language, "getNeighbors(34, 34) should return 2", "cells[34][34] should go from 1 to 1")
	}
	v.want("no sideways scrolling", `document.documentElement.scrollWidth <= 390 && visualViewport.scale === 1`)
	v.keep("phone-cell")
	v.Tap(v.cell(34, 34)) // this takes the outline away
	press(`[data-key="n"]`)
	v.waitForGeneration(1)
	v.Eval(`document.getElementById("ring").hidden = true; code.scrollIntoView()`, nil)
	v.keep("phone-code")
	v.Eval(`scrollTo(0, 0)`, nil)
	v.waitForBoard(lifetest.After(t, cornerGlider, game.Constant, 1))
	v.Resize(1280, 720, 1)
	v.waitForBoard(lifetest.After(t, cornerGlider, game.Constant, 1))
	v.keep("student-cell")
}

func TestTheGameFitsOtherScreens(t *testing.T) {
	v := visit(t, "teacher")
	v.openLife("?pattern=glider")
	v.RightClick(v.cell(0, 0))
	v.waitForText("#cell", "cells[0][0]")
	for _, size := range []image.Point{{1920, 1080}, {1366, 630}, {1024, 768}, {768, 1024}, {844, 390}, {320, 568}} {
		v.Resize(size.X, size.Y, 1)
		v.WaitFor(`Math.abs(document.querySelector("canvas").offsetWidth - document.getElementById("turtle").offsetWidth) <= 1`)
		v.want(fmt.Sprint("nothing too wide for ", size),
			`[document.documentElement, code, buttons].every(element => element.scrollWidth <= element.clientWidth)`)
		if canvas := v.box("#window"); canvas.Dy() > size.Y || canvas.Dy() < 300 {
			t.Errorf("on %v the grid is %v", size, canvas)
		}
		v.keep(fmt.Sprint("size-", size.X))
	}
}

func TestWinningLightsOut(t *testing.T) {
	v := visit(t, "student")
	v.openLife("?pattern=figure3")
	v.waitForBoard(lifetest.Board("(3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3)"))
	v.ClickOn(`[href^="lightsout.html"]`)
	v.waitForText("#score", "0 presses, fewest 10")
	v.ClickOn(`[data-key="h"]`)
	v.waitForText("#output", "Press (row column)")
	v.keep("lightsout")

	canvas := v.box("canvas")
	presses, _ := lightsout.Solve(lightsout.Example().Board)
	for _, p := range presses {
		v.Click(canvas.Min.Add(image.Pt(2*p.Col+1, 2*p.Row+1).Mul(canvas.Dx()).Div(10)))
	}
	v.waitForText("#output", "YOU WIN!")
	v.waitForText("#score", "10 presses, fewest 10")
}

// BenchmarkGenerations gives the pace of a growing pattern, at the game's own delay and with none.
func BenchmarkGenerations(b *testing.B) {
	for name, keys := range map[string]string{"usual": "2", "flat-out": "+++2", "zoomed": "z2", "zoomed-flat-out": "z+++2"} {
		b.Run(name, func(b *testing.B) {
			v := visit(b, "teacher")
			v.openLife("?pattern=acorn")
			v.Type(keys)
			v.WaitFor("document.body.dataset.generation > 5")
			var perSecond float64
			for b.Loop() {
				v.Eval(`new Promise(done => {
					const first = document.body.dataset.generation, start = performance.now();
					setTimeout(() => done(1000 * (document.body.dataset.generation - first) / (performance.now() - start)), 4000);
				})`, &perSecond)
			}
			b.ReportMetric(perSecond, "generations/s")
		})
	}
}
