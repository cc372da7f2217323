//go:build full

package main

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/chromedp"

	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

func (v visitor) square(down, across int) image.Point {
	canvas := v.box("canvas")
	return canvas.Min.Add(lifetest.ZoomPixel(canvas.Size(), down, across))
}

func (v visitor) waitForZoom(want string) {
	v.t.Helper()
	turtletest.Eventually(v.t, "the zoom "+want, func() bool {
		var data string
		v.Eval(canvasData, &data)
		return lifetest.ShownInZoom(pictureIn(data), 3, 3) == want
	})
}

func TestTheEdgesOnAProjector(t *testing.T) {
	v := visit(t, "teacher")
	v.Resize(1024, 768, 1)
	v.openLife("?pattern=corners")
	v.Type("p")
	v.waitForText("#status", "P waits for a boundary")
	v.ClickOn(`[data-key="z"]`)
	v.Type(" 1")
	v.waitForText("#pause", "Resume")
	v.Type("p")
	v.waitForText("#cell", "Pass 1: cells[0][0]")
	if ring, want := v.middleOf("#ring"), v.square(1, 1); !ring.In(image.Rectangle{want, want}.Inset(-3)) {
		t.Errorf("the ring is at %v, and its cell at %v", ring, want)
	}
	v.RightClick(v.square(1, 1))
	v.waitForText("#cell", "Live neighbours: 0")
	v.keep("constant")
	v.ClickOn(`[data-key="2"]`)
	v.waitForText("#cell", "Live neighbours: 3")
	v.keep("periodic")
	v.wantOnScreen(image.Pt(1024, 768), "#window", "#buttons", "#around")
	v.Click(v.square(0, 2))
	v.waitForText("#status", "population 5")
	v.waitForAddress("?board=o33bo34-2o32boe&boundary=2")
}

func TestAZoomIsMovedOnAPhone(t *testing.T) {
	v := visit(t, "student")
	v.Resize(390, 844, 3, chromedp.EmulateMobile, chromedp.EmulateTouch)
	v.openLife("?pattern=corners")
	v.Tap(v.middleOf(`[data-key="z"]`))
	v.waitForZoom("--- -O. -..")
	v.Tap(v.square(2, 2))
	v.Tap(v.middleOf(`[data-key="ArrowRight"]`))
	v.waitForZoom("--- O.. .O.")
	v.keep("phone-zoom")
}

func TestTheNumbersCanBeReadOnALaptop(t *testing.T) {
	v := visit(t, "teacher")
	v.openLife("?pattern=figure3")
	for _, size := range []image.Point{{1366, 640}, {1024, 768}, {1536, 730}, {1920, 950}, {1520, 992}, {1920, 1080}} {
		v.Resize(size.X, size.Y, 1)
		v.WaitFor(`Math.abs(document.querySelector("canvas").offsetWidth - document.getElementById("turtle").offsetWidth) <= 1`)
		v.want(fmt.Sprint("the page's own numbers, or a large window, on ", size),
			`rows.checkVisibility() ? parseFloat(getComputedStyle(rows).fontSize) >= 12 : turtle.offsetWidth >= 695`)
		v.wantOnScreen(size, "#window", "#buttons", "#line")
		v.keep(fmt.Sprint("laptop-", size.X, "-", size.Y))
	}
}
