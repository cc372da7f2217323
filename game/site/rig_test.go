//go:build full

// Serving the real site, and playing it in Chromium. With -artifacts, the tests keep their screenshots.

package main

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/fogleman/gg"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/turtletest"
)

var built string // the folder of both sites

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built)
}

// siteFolder writes an edition's site by the command that a teacher would type, once for all the tests.
func siteFolder(t testing.TB, edition string) string {
	t.Helper()
	turtletest.Need(t, "go")
	if built == "" {
		var err error
		if built, err = os.MkdirTemp("", "site-test-"); err != nil {
			t.Fatal(err)
		}
	}
	folder := filepath.Join(built, edition)
	if _, err := os.Stat(folder); err != nil {
		if output, err := exec.Command("go", "run", "-tags="+edition, ".", folder).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	return folder
}

// serve returns the address of a site, deep in a plain file server. If change is set, it answers for game.wasm.
func serve(t testing.TB, edition string, change http.HandlerFunc) string {
	t.Helper()
	files := http.StripPrefix("/~me/cmpt 115/", http.FileServer(http.Dir(siteFolder(t, edition))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if change != nil && strings.HasSuffix(r.URL.Path, ".wasm") {
			change(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + "/~me/cmpt%20115/"
}

// A visitor has a site open.
type visitor struct {
	*chromium.Tab
	t       testing.TB
	address string
}

func visit(t testing.TB, edition string) visitor {
	t.Helper()
	v := visitor{t: t, address: serve(t, edition, nil), Tab: chromium.Start(t)}
	t.Cleanup(func() {
		v.WantNoErrors()
		for _, request := range v.Requests() {
			if !strings.HasPrefix(request, v.address) {
				t.Errorf("the site asked for %s", request)
			}
		}
	})
	return v
}

func (v visitor) openLife(query string) {
	v.t.Helper()
	v.Open(v.address + query)
	v.waitForText("#output", "Boundary condition?")
}

func (v visitor) waitForText(selector, want string) {
	v.t.Helper()
	v.WaitFor(fmt.Sprintf("document.querySelector(%q)?.innerText.includes(%q)", selector, want))
}

func (v visitor) waitForGeneration(n int) {
	v.t.Helper()
	v.WaitFor(fmt.Sprintf("document.body.dataset.generation == %d", n))
}

func (v visitor) want(what, expression string) {
	v.t.Helper()
	var isTrue bool
	if v.Eval(expression, &isTrue); !isTrue {
		v.t.Errorf("want %s: %s", what, expression)
	}
}

// box returns where an element is on the screen.
func (v visitor) box(selector string) image.Rectangle {
	v.t.Helper()
	var b struct{ Left, Top, Right, Bottom float64 }
	v.Eval(fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector), &b)
	return image.Rect(int(b.Left+0.5), int(b.Top+0.5), int(b.Right+0.5), int(b.Bottom+0.5))
}

func (v visitor) middleOf(selector string) image.Point {
	b := v.box(selector)
	return b.Min.Add(b.Max).Div(2)
}

func (v visitor) cell(i, j int) image.Point {
	canvas := v.box("canvas")
	return canvas.Min.Add(lifetest.Pixel(canvas.Size(), i, j))
}

// waitForBoard looks at the screen's own pixels.
func (v visitor) waitForBoard(want game.Board) {
	v.t.Helper()
	v.WaitForPicture("the board", func(shot *image.RGBA) bool {
		canvas, page := v.box("canvas"), v.box("html")
		density := shot.Rect.Dx() / page.Dx()
		for p := range grid.Places {
			at := canvas.Min.Mul(density).Add(lifetest.Pixel(canvas.Size().Mul(density), p.I, p.J))
			if isBlack := shot.RGBAAt(at.X, at.Y).R < 40; isBlack != (want[p.I][p.J] == 1) {
				return false
			}
		}
		return true
	})
}

// canvasData is a script that gives the canvas's own pixels, for shownIn.
const canvasData = `document.querySelector("canvas").toDataURL().split(",")[1]`

// pictureIn returns an empty picture until the canvas has been drawn.
func pictureIn(data string) *image.RGBA {
	decoded, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
	if err != nil {
		return &image.RGBA{}
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

// shownIn returns the board that the canvas shows, and whether it has been drawn yet.
func shownIn(data string) (game.Board, bool) {
	picture := pictureIn(data)
	return lifetest.Shown(picture), !picture.Rect.Empty()
}

// waitForCanvas is quicker than waitForBoard.
func (v visitor) waitForCanvas(want game.Board) {
	v.t.Helper()
	turtletest.Eventually(v.t, "the board\n"+string(pattern.Plaintext(want, "")), func() bool {
		var data string
		v.Eval(canvasData, &data)
		board, isDrawn := shownIn(data)
		return isDrawn && board == want
	})
}

// ran returns the marked lines under an element, each as its number, or else as its code and what is said beside it.
func (v visitor) ran(selector string) (numbers []int, text string) {
	v.t.Helper()
	lines := fmt.Sprintf("[...document.querySelectorAll(%q)]", selector+" .marked")
	v.Eval(lines+".map(line => Number(line.dataset.number))", &numbers)
	v.Eval(lines+`.map(line => [...line.children].map(part => part.innerText.trim()).join(" → ")).join("\n")`, &text)
	return numbers, text
}

// wantRan checks that the marked lines include some, and leave out those that start with "not ".
func (v visitor) wantRan(selector string, lines ...string) {
	v.t.Helper()
	_, text := v.ran(selector)
	for _, line := range lines {
		if words, unwanted := strings.CutPrefix(line, "not "); strings.Contains(text, words) == unwanted {
			v.t.Errorf("%s: want %q in\n%s", selector, line, text)
		}
	}
}

func (v visitor) print(name string) {
	v.t.Helper()
	pdf, err := chromedp.Run(v.Context, chromedp.PrintToPDF())
	if err == nil {
		err = os.WriteFile(filepath.Join(v.t.ArtifactDir(), name+".pdf"), pdf, 0o600)
	}
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v visitor) keep(name string) {
	v.t.Helper()
	if err := gg.SavePNG(filepath.Join(v.t.ArtifactDir(), name+".png"), v.Screenshot()); err != nil {
		v.t.Fatal(err)
	}
}
