//go:build full

package cli

// More of the window on a web page: other programs, screens and ways of pointing.

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/game/starters"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

const eventsProgram = "turtlelife/game/cli/testdata/events"

// shownCanvas returns where the canvas lies on the screen, in the screen's own pixels.
func (p tabPlayer) shownCanvas() image.Rectangle {
	var r [4]int
	p.Eval(`(r => [r.left, r.top, r.right, r.bottom].map(n => Math.round(n * devicePixelRatio)))(
		document.querySelector("canvas").getBoundingClientRect())`, &r)
	return image.Rect(r[0], r[1], r[2], r[3])
}

func TestATabIsCrispAtAnyDensity(t *testing.T) {
	program, board := turtletest.Build(t, "turtlelife"), pattern.Random(0.3, 1)
	for _, density := range []float64{0.67, 1.1, 1.25, 1.5, 2} {
		t.Run(fmt.Sprint(density), func(t *testing.T) {
			// Emulating a density only magnifies the page, where a zoom or a real screen lays it out anew.
			browser := chromium.Start(t, chromedp.Flag("force-device-scale-factor", fmt.Sprint(density)))
			p, board := startInTab(t, browser, "browser", program, "--random", "0.3", "--seed", "1"), board
			for n, room := range []image.Point{{1001, 903}, {777, 601}} {
				p.Resize(room.X, room.Y, 0)
				side := float64(min(800, room.Y)) * density
				p.WaitFor(fmt.Sprintf(`Math.abs(document.querySelector("canvas").width - %v) <= 1.5`, side))

				area := p.shownCanvas()
				cell := area.Min.Add(lifetest.Pixel(area.Size(), 34, n))
				p.Click(image.Pt(int(float64(cell.X)/density), int(float64(cell.Y)/density)))
				board[34][n] = 1 - board[34][n]
				p.WaitForPicture("the canvas, pixel for pixel", func(shot *image.RGBA) bool {
					canvas := p.canvas()
					seen := shot.SubImage(area).(*image.RGBA) // a screenshot may lack the tab's last row
					return lifetest.Shown(canvas) == board && seen.Rect.Dy() >= canvas.Rect.Dy()-1 && seen.Rect.Dx() == canvas.Rect.Dx() &&
						difference(canvas.SubImage(seen.Rect.Sub(area.Min)).(*image.RGBA), seen) == 0
				})
			}
		})
	}
}

// difference returns the most by which two pictures differ in any colour of any pixel.
func difference(a, b *image.RGBA) (most uint8) {
	if a.Rect.Size() != b.Rect.Size() {
		return math.MaxUint8
	}
	for y := range a.Rect.Dy() {
		for i := range 4 * a.Rect.Dx() {
			m, n := a.Pix[y*a.Stride+i], b.Pix[y*b.Stride+i]
			most = max(most, max(m, n)-min(m, n))
		}
	}
	return most
}

func TestTheExamplesInATab(t *testing.T) {
	browser := chromium.Start(t)
	// An example writes its instructions and binds its handlers before it first looks for an event.
	players := map[string]func(p tabPlayer){
		"paint": func(p tabPlayer) {
			p.RightClick(image.Pt(140, 140), image.Pt(260, 140))
			var smile []image.Point
			for angle := 0.3; angle < 2.9; angle += 0.11 {
				smile = append(smile, image.Pt(200-int(120*math.Cos(angle)), 200+int(120*math.Sin(angle))))
			}
			p.Click(smile[0])
			p.Drag(smile[0], smile[1:]...)
		},
		"race": func(p tabPlayer) { p.Type(strings.Repeat(" ", 15)) },
	}
	instructions := map[string]image.Rectangle{"paint": image.Rect(0, 0, 100, 40), "race": image.Rect(100, 70, 150, 100)}

	for _, name := range []string{"paint", "race", "spiral", "stamps", "star", "tree"} {
		t.Run(name, func(t *testing.T) {
			want := decodePNG(t, bytes.NewReader(must(os.ReadFile("../../turtle/examples/"+name+"/picture.png"))))
			p := startInTab(t, browser, "browser", turtletest.Build(t, "turtlelife/turtle/examples/"+name))
			p.Resize(want.Rect.Dx(), want.Rect.Dy(), 1)
			if play, area := players[name], instructions[name]; play != nil {
				p.WaitForPicture("the instructions", func(shot *image.RGBA) bool {
					blank := image.NewRGBA(area)
					copy(blank.Pix, bytes.Repeat(shot.Pix[:4], area.Dx()*area.Dy()))
					return p.shownCanvas() == want.Rect && difference(blank, shot.SubImage(area).(*image.RGBA)) > 0
				})
				play(p)
			}
			p.WaitForPicture("its picture", func(shot *image.RGBA) bool { return difference(shot, want) <= 16 })
		})
	}
}

func TestLightsOutInATab(t *testing.T) {
	p := startInTab(t, chromium.Start(t), "", turtletest.Build(t, "turtlelife"), "lightsout", "--level", "1", "--browser")
	p.waitForNotice("0/1 presses. Keys: H hint")
	area := p.shownCanvas()
	if area.Dx() != 400 {
		t.Errorf("the board is at %v, want it 400 pixels wide", area)
	}
	p.Click(area.Min.Add(area.Size().Div(2))) // the middle light solves level 1
	p.program.WaitForOutput("YOU WIN")
	p.waitForNotice("1/1 presses")
}

func (p tabPlayer) waitForBanner(text string) {
	p.t.Helper()
	banner := func(picture *image.RGBA) string { return string(picture.Pix[:36*picture.Stride]) }
	lifetest.WithGame(p.t, func(wn *turtle.Screen, g *game.Game) {
		g.SetBanner(text)
		p.WaitForPicture(text, func(shot *image.RGBA) bool { return banner(shot) == banner(wn.Image()) })
	})
}

func TestTheGoStarterInATab(t *testing.T) {
	folder := t.TempDir()
	for name, text := range starters.Go() {
		path := filepath.Join(folder, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o777))
		must(0, os.WriteFile(path, text, 0o666))
	}
	build := exec.Command("go", "build", "-o", "life")
	build.Dir, build.Env = folder, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	p := startInTab(t, chromium.Start(t), "browser", filepath.Join(folder, "life"))
	p.waitForGrid(game.Board{})
	p.Click(cellAt(3, 4))
	p.waitForGrid(lifetest.Board("(3,4)"))
	p.Type(kb.Enter)
	p.program.WaitForOutput("Boundary condition?")
	p.waitForBanner("Choose the boundary in the console: 1 or 2")
	p.program.Type("1")
	p.waitForBanner("Press Escape to stop") // or the keys might overtake the answer
	p.Type(kb.Escape + kb.Escape)
	p.wantQuietEnd()
}

func TestAPageSaysWhenItsProgramIsKilled(t *testing.T) {
	p := startInTab(t, chromium.Start(t), "browser", turtletest.Build(t, "turtlelife"))
	p.program.Signal(os.Interrupt)
	p.waitForNotice("The program has ended")
}

func TestAHiddenTabHoldsNothingUpAndThenCatchesUp(t *testing.T) {
	p := startInTab(t, chromium.Start(t), "browser", turtletest.Build(t, "turtlelife"),
		"--random", "0.3", "--seed", "1", "--delay", "0", "--generations", "500")
	p.waitForGrid(pattern.Random(0.3, 1))
	p.Eval(`window.pictures = 0, window.hidden = true;
		socket.addEventListener("message", event => pictures += new Uint8Array(event.data)[0] === "P".charCodeAt());
		void Object.defineProperty(document, "hidden", {get: () => hidden})`, nil)
	p.program.Type("2")
	p.WaitFor("pictures > 0")
	turtletest.Eventually(t, "the last generation to be saved", func() bool {
		p.Type("s")
		files, _ := filepath.Glob(filepath.Join(p.program.Cmd.Dir, "*.rle"))
		for _, file := range files {
			if saved, _ := pattern.ReadFile(file); saved.Board == lifetest.After(t, pattern.Random(0.3, 1), game.Periodic, 500) {
				return true
			}
		}
		return false
	})
	var pictures int
	if p.Eval("pictures", &pictures); pictures != 1 {
		t.Errorf("the hidden tab was sent %d pictures, want 1", pictures)
	}
	p.Eval(`hidden = false, document.dispatchEvent(new Event("visibilitychange"))`, nil)
	p.waitForGrid(lifetest.After(t, pattern.Random(0.3, 1), game.Periodic, 500))
}

// An eventsPage shows the events program, at the top left and at its own size.
type eventsPage struct {
	*chromium.Tab
	t       *testing.T
	printed func() string
	seen    int
}

// want waits until the program has printed just this, since the last time.
func (p *eventsPage) want(text string) {
	p.t.Helper()
	turtletest.Eventually(p.t, text, func() bool { return len(p.printed()) >= p.seen+len(text) })
	if got := p.printed()[p.seen:]; got != text {
		p.t.Fatalf("got %s\nwant %s", got, text)
	}
	p.seen += len(text)
}

func (p *eventsPage) key(key, code string, modifiers chromedp.Modifier) {
	for _, kind := range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		must(chromedp.Call(p.Context, input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: kind, Key: key, Code: code, Modifiers: int64(modifiers)}))
	}
}

func (p *eventsPage) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	points := []*input.TouchPoint{}
	for _, finger := range fingers {
		points = append(points, &input.TouchPoint{X: float64(finger.X), Y: float64(finger.Y)})
	}
	must(chromedp.Call(p.Context, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
}

func (p *eventsPage) controlClick() {
	p.Do(chromedp.MouseClickXY(150, 100, chromedp.ButtonModifiers(kb.ModifierCtrl)))
}

func (p *eventsPage) useEverything() {
	p.Click(image.Pt(0, 0), image.Pt(299, 199))
	p.want("[press 1 -150,100][release 1][press 1 149,-99][release 1]")
	p.RightClick(image.Pt(150, 100))
	p.want("[press 3 0,0][release 3]")
	p.controlClick()
	p.want("[press 1 0,0][release 1]")
	p.Drag(image.Pt(150, 100), image.Pt(160, 100), image.Pt(320, 100))
	p.want("[press 1 0,0][drag 1 10,0][drag 1 170,0][release 1]")

	p.Type("nN ?" + kb.Enter + kb.PageUp + kb.ArrowUp)
	p.want("[n][n up][N][space][question][Return][Page_Up][Up]")
	p.key("n", "KeyN", kb.ModifierCtrl) // the browser's own
	p.key("т", "KeyN", 0)
	p.key("&", "Digit1", 0)
	p.key("Enter", "NumpadEnter", 0)
	p.key("?", "KeyW", kb.ModifierCtrl|kb.ModifierAlt) // as AltGr is on Windows
	p.want("[n][n up][1][Return][question]")

	p.Resize(300, 200, 1, chromedp.EmulateTouch)
	p.Tap(image.Pt(160, 100))
	p.want("[press 1 10,0][release 1]")
	p.touch("touchStart", image.Pt(150, 100))
	p.want("[press 3 0,0]") // a long press
	p.touch("touchEnd")
	p.want("[release 3]")
	p.Eval("setTimeout = (later => (f, ms, ...rest) => later(f, ms === 500 ? 1e6 : ms, ...rest))(setTimeout), 0", nil) // however slow the test
	p.touch("touchStart", image.Pt(100, 100))
	p.touch("touchStart", image.Pt(100, 100), image.Pt(200, 100)) // two fingers press nothing
	p.touch("touchEnd")
	p.touch("touchStart", image.Pt(150, 100))
	p.touch("touchMove", image.Pt(190, 100))
	p.touch("touchEnd")
	p.want("[press 1 0,0][drag 1 40,0][release 1]")
}

func TestEventsInATab(t *testing.T) {
	tab := startInTab(t, chromium.Start(t), "browser", turtletest.Build(t, eventsProgram))
	tab.Resize(300, 200, 1)
	// Until the program has drawn at the new size, its old picture is shrunk to fit, and is a pixel too narrow.
	tab.WaitFor(`document.title === "<b>Events</b> é" && (c => c.offsetLeft === 0 && c.width === 300)(document.querySelector("canvas"))`)
	tab.program.WaitForOutput("? ")
	p := &eventsPage{Tab: tab.Tab, t: t, printed: tab.program.Output, seen: len(tab.program.Output())}
	p.useEverything()
	p.Type(kb.Tab + "1")
	p.want("[Tab][1]")

	must(chromedp.Call(p.Context, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mac", Platform: "MacIntel"}))
	p.Reload()
	p.WaitFor(`document.querySelector("canvas").width`)
	p.controlClick()
	p.want("[press 3 0,0][release 3]")
	p.WantNoErrors()
}

func TestEventsInWebAssembly(t *testing.T) {
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	files := http.NewServeMux()
	for name, path := range map[string]string{
		"/go.js":       filepath.Join(goRoot, "lib/wasm/wasm_exec.js"),
		"/window.js":   "../../turtle/internal/window/web/window.js",
		"/start.js":    "../../turtle/internal/window/wasm/start.js",
		"/events.wasm": turtletest.BuildWith(t, eventsProgram, "GOOS=js", "GOARCH=wasm"),
		"/{$}":         "testdata/events/page.html",
	} {
		files.HandleFunc(name, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) })
	}
	server := httptest.NewServer(files)
	defer server.Close()

	p := &eventsPage{Tab: chromium.Start(t), t: t}
	p.printed = func() (text string) {
		p.Eval("printed", &text)
		return text
	}
	p.Open(server.URL)
	p.Eval("start()", nil)
	p.want("? ")
	p.useEverything()
	p.Eval(`program.key("n"), program.type("é 2")`, nil)
	p.want(`[n][n up]["é 2"]? `)
	p.Eval(`program.key("Escape"), program.ended`, nil)

	p.Eval(`start("busy")`, nil) // in the same box
	p.WaitForPicture("a red square", func(shot *image.RGBA) bool { return shot.RGBAAt(9, 9).G == 0 && shot.RGBAAt(9, 9).R == 255 })
	p.Eval("program.useButton(3)", nil)
	p.Click(image.Pt(150, 100))
	p.want("[press 3 0,0][release 3]")
	p.Type(kb.Escape)
	var code int
	if p.Eval("program.ended", &code); code != 0 {
		t.Errorf("got exit code %d after %s", code, p.printed())
	}
	p.WantNoErrors()
}
