// Opening a page, and looking at it.

package chromium

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"github.com/chromedp/chromedp"

	"turtlelife/game/turtletest"
)

// Open loads an address, which may start with file://.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(address))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Do(chromedp.Reload())
}

// Resize sets the tab's size in CSS pixels, and how many of the screen's pixels make one.
// For a phone, add chromedp.EmulateMobile and chromedp.EmulateTouch.
func (tab *Tab) Resize(width, height int, density float64, more ...chromedp.EmulateViewportOption) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(int64(width), int64(height), append(more, chromedp.EmulateScale(density))...))
}

// Eval runs JavaScript, awaits its value, and stores that in result unless result is nil.
func (tab *Tab) Eval(script string, result any) {
	tab.t.Helper()
	value := run(tab, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if result != nil {
		tab.check(json.Unmarshal(value, result))
	}
}

// WaitFor waits until a JavaScript expression is truthy, on this page or on one that it goes to.
func (tab *Tab) WaitFor(expression string) {
	tab.t.Helper()
	turtletest.Eventually(tab.t, expression, func() bool {
		done, err := try(tab, chromedp.Evaluate[bool]("Boolean("+expression+")", chromedp.EvalAwaitPromise))
		if err != nil && strings.Contains(err.Error(), "target navigated") {
			return false // the page left before it had answered
		}
		tab.check(err)
		return done
	})
}

// Text returns the visible text of the first element that a CSS selector finds.
func (tab *Tab) Text(selector string) (text string) {
	tab.t.Helper()
	quoted, _ := json.Marshal(selector)
	tab.Eval("document.querySelector("+string(quoted)+").innerText", &text)
	return text
}

// Screenshot returns what the tab shows, in the screen's pixels.
func (tab *Tab) Screenshot() *image.RGBA {
	tab.t.Helper()
	decoded, err := png.Decode(bytes.NewReader(run(tab, chromedp.CaptureScreenshot())))
	tab.check(err)
	shot := image.NewRGBA(decoded.Bounds())
	draw.Draw(shot, shot.Rect, decoded, image.Point{}, draw.Src)
	return shot
}

// WaitForPicture takes screenshots until one looks right, and returns that one.
// If none does, it saves the last and fails the test.
func (tab *Tab) WaitForPicture(what string, looksRight func(shot *image.RGBA) bool) (shot *image.RGBA) {
	tab.t.Helper()
	found := false
	defer func() {
		if !found && shot != nil {
			tab.t.Log("the tab showed", turtletest.SavePicture(tab.t, shot))
		}
	}()
	turtletest.Eventually(tab.t, what, func() bool {
		shot = tab.Screenshot()
		found = looksRight(shot)
		return found
	})
	return shot
}
