//go:build full

// A board outlasts the page, and no value outlasts its board.

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/lightsout"
	"turtlelife/game/site/internal/address"
)

func (v visitor) waitForAddress(query string) {
	v.t.Helper()
	v.WaitFor(fmt.Sprintf("location.search === %q", query))
}

func TestAnInspectedCellFollowsTheBoundary(t *testing.T) {
	v := visit(t, "student")
	v.openLife("")
	v.seed(lifetest.Board("(34,4) (34,5) (34,6)"), func(p image.Point) { v.Click(p) })
	v.Type(" 1")
	v.waitForText("#pause", "Resume")
	v.RightClick(v.cell(0, 5))
	v.waitForText("#cell", "The boundary is constant")
	v.wantRan("#cell .go", "getNeighbors(0, 5) should return 0")

	v.Type("r")
	v.waitForText("#cell", "No boundary is chosen")
	v.Type(" 2")
	v.waitForText("#cell", "The boundary is periodic")
	v.wantRan("#cell .go", "getNeighbors(0, 5) should return 3")
}

func TestTheAddressKeepsTheGame(t *testing.T) {
	v := visit(t, "student")
	v.openLife("?pattern=glidr")
	v.waitForText("#problem", `no pattern called "glidr"`)
	v.keep("bad-address")

	v.Type("x" + kb.ArrowRight + "x" + kb.ArrowDown + "x" + kb.ArrowLeft + kb.ArrowLeft + "x2") // no mouse
	seed := lifetest.Board("(17,17) (17,18) (18,18) (18,16)")
	v.waitForAddress(address.ForLife(seed, game.Periodic))
	v.want("the message gone with the bad address", "problem.hidden")

	v.ClickOn(`[href^="compare.html"]`)
	v.WaitFor(`document.title === "Python beside Go"`)
	v.Eval("history.back()", nil)
	v.waitForAddress(address.ForLife(seed, game.Periodic))
	v.Reload()
	v.waitForText("#pause", "Resume")
	v.want("the seed's own generation", `document.body.dataset.generation === "0"`)
	v.waitForCanvas(seed)

	v.Do(chromedp.Navigate(v.address + "lightsout.html?puzzle=101"))
	v.waitForText("#problem", "25 digits")
	v.waitForText("#score", "The lab's example")
	v.Type("nn")
	v.waitForAddress(address.ForLightsOut(lightsout.Level(2)))
	v.Type(kb.Escape)
	v.ClickOn("#again")
	v.waitForText("#score", "Level 2 of 15")
	v.WaitFor(`document.querySelector("#cover")?.hidden && document.activeElement.tagName === "CANVAS"`)
	v.Type("n")
	v.waitForText("#score", "Level 3 of 15")
}

func TestNoDetourLosesADrawing(t *testing.T) {
	v := visit(t, "teacher")
	arrive := func(page string) {
		v.WaitFor(`location.pathname.endsWith("/` + strings.TrimPrefix(page, "index.html") + `") && document.readyState === "complete"`)
	}
	follow := func(page string) {
		link := v.box(`a[href^="` + page + `"]`) // ClickOn knows nothing of a page that Back has restored
		v.Click(link.Min.Add(link.Size().Div(2)))
		arrive(page)
	}
	v.openLife("")
	v.seed(lifetest.Board("(3,3)"), func(p image.Point) { v.Click(p) })
	follow("lightsout.html")
	v.waitForText("#score", "0 presses")
	v.Type("n")
	v.WaitFor(`location.search.includes("puzzle=")`)
	follow("compare.html")
	follow("index.html")
	v.waitForText("#output", "Boundary condition?")
	v.waitForCanvas(lifetest.Board("(3,3)"))

	v.RightClick(v.cell(3, 3))
	v.ClickOn(`[href="#getNeighbors"]`)
	v.RightClick(v.cell(3, 3))
	v.Eval(`clearInterval(addressTimer)`, nil) // nothing here may wait for the timer
	v.Click(v.cell(4, 4))
	v.waitForText("#status", "population 2")
	v.Eval(`new Promise(done => { addEventListener("popstate", () => done(0)); history.back() })`, nil)
	v.Click(v.cell(5, 5))
	v.waitForText("#status", "population 3")
	v.Reload()
	v.waitForText("#output", "Boundary condition?")
	v.waitForCanvas(lifetest.Board("(3,3) (4,4) (5,5)"))

	follow("lightsout.html")
	v.waitForText("#score", "Level 1 of 15")

	// Back leads to a page whose address is older than the drawing.
	for n, page := range []string{"lightsout.html", "compare.html"} {
		if n > 0 {
			follow(page)
		}
		follow("index.html")
		v.waitForText("#output", "Boundary condition?")
		v.Click(v.cell(6, 6+n))
		v.waitForText("#status", fmt.Sprint("population ", 4+n))
		v.Eval("history.back()", nil)
		arrive(page)
		follow("index.html")
		v.waitForText("#status", fmt.Sprint("population ", 4+n))
	}
}

func TestThePatternMenuAndStop(t *testing.T) {
	v := visit(t, "student")
	v.openLife("?board=3oe")
	v.want("nothing to load", `!patterns.checkValidity()`)
	v.Eval(`patterns.pattern.value = "corners"`, nil)
	v.ClickOn("#patterns button")
	v.WaitFor(`location.search === "?pattern=corners" && document.querySelector("#patterns select")?.value === "corners" && document.querySelector("#cover")?.hidden`)
	v.Type("2+?")
	v.WaitFor("game.showsKeys && game.generation > 0")
	v.ClickOn(`[data-key="Escape"]`)
	v.waitForText("#status", "Stopped. 1 or 2")
	v.want("the list put away", "!game.showsKeys")
}
