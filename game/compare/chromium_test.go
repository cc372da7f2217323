//go:build full

// The page in a real browser. With -artifacts, the test keeps its screenshots.

package compare

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/fogleman/gg"

	"turtlelife/game/internal/testkit/chromium"
)

func TestThePageInChromium(t *testing.T) {
	tab := chromium.Start(t)
	open := func(name string, options Options) {
		options.HTML = true
		path := filepath.Join(t.ArtifactDir(), name+".html")
		if err := os.WriteFile(path, []byte(compared(t, options)), 0o600); err != nil {
			t.Fatal(err)
		}
		tab.Open("file://" + path)
		tab.Eval(`window.box = (selector, text) => [...document.querySelectorAll(selector)]
			.find(element => element.innerText.includes(text)).getBoundingClientRect(); 0`, nil)
	}
	keep := func(name string) {
		if err := gg.SavePNG(filepath.Join(t.ArtifactDir(), name+".png"), tab.Screenshot()); err != nil {
			t.Fatal(err)
		}
	}
	want := func(what, expression string) {
		t.Helper()
		var isTrue bool
		if tab.Eval(expression, &isTrue); !isTrue {
			t.Errorf("want %s: %s", what, expression)
		}
	}
	const (
		fits   = `document.documentElement.scrollWidth <= visualViewport.width && visualViewport.scale === 1`
		python = `box("#selectCells .python .line", "j = math.floor")`
		golang = `box("#selectCells .go .line", "j := int")`
	)

	open("whole", Options{})
	want("no sideways scrolling", fits)
	want("level lines", python+".top === "+golang+".top && "+python+".right <= "+golang+".left")
	want("a note at its line", `Math.abs(box(".note", "rounds down").top - `+golang+`.bottom) < 1`)
	want("the contents on the first screen", `box("#contents", "").bottom <= 720`)
	want("a function on one screen", `box("#selectCells", "").height <= 720`)
	want("every link to lead somewhere", `[...document.links].every(link => document.getElementById(link.hash.slice(1)))`)
	keep("projector")

	tab.Type(kb.Tab + " ")
	want("the notes hidden by keyboard", `!document.querySelector(".note").checkVisibility()`)
	tab.Type(" " + kb.Tab + kb.Enter)
	tab.WaitFor(`location.hash === "#initializeTheCells"`)
	tab.Type(kb.Tab + kb.Enter)
	tab.WaitFor(`location.hash === "#selectCells" && Math.abs(box("#selectCells", "").top) < 1`)

	tab.Resize(390, 844, 1, chromedp.EmulateMobile, chromedp.EmulateTouch)
	want("no sideways scrolling on a phone", fits)
	want("the Go under the Python", python+".bottom < "+golang+".top")
	tab.Eval(`document.getElementById("selectCells").scrollIntoView()`, nil)
	keep("phone")

	open("draft", Options{File: saveMarkup(t)})
	want("a long line to wrap", fits)
	if text := tab.Text("main"); strings.Count(text, markup) != 3 {
		t.Errorf("the draft shows as\n%s", text)
	}
	tab.WantNoErrors()
	for _, request := range tab.Requests() {
		if !strings.HasPrefix(request, "file://"+t.ArtifactDir()) {
			t.Errorf("the page asked for %s", request)
		}
	}
}
