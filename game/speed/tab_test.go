package speed

// The Go game in a tab of Chromium, against the Python twin on a display.

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"turtlelife/game"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
)

// startInTab plays the race's board in a tab of its own size.
func startInTab(b *testing.B, tab *chromium.Tab, args ...string) *turtletest.Process {
	cmd := exec.Command(turtletest.BuildWith(b, "turtlelife", "CGO_ENABLED=0"), append(args, "--browser", "--random", "0.3", "--seed", "1")...)
	cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "BROWSER=")
	process := turtletest.Start(b, cmd)
	process.WaitForOutput("Boundary condition?")
	tab.Resize(800, 800, 1)
	tab.Open(regexp.MustCompile(`http://\S+`).FindString(process.Output()))
	waitForBoard(tab, board)
	return process
}

// stepScript presses N as soon as the last press has had its picture drawn on the
// canvas, so no generation is skipped or overlaps the next. It gives the seconds for each.
const stepScript = `(async generations => {
	const press = key => ["keydown", "keyup"].forEach(type => document.dispatchEvent(new KeyboardEvent(type, {key, code: key})));
	press(" ");
	press("2");
	await new Promise(done => setTimeout(done, 1000));

	let drawn;
	socket.addEventListener("message", event => new Uint8Array(event.data)[0] === "P".charCodeAt() && drawn());
	const start = performance.now();
	for (let n = 0; n < generations; n++) {
		await new Promise(done => { drawn = done; press("n"); });
	}
	return (performance.now() - start) / 1000 / generations;
})(%d)`

// runScript lets the game run freely, and gives the seconds for each generation up to the last picture.
const runScript = `(async generations => {
	const start = performance.now();
	let last;
	socket.addEventListener("message", () => { last = performance.now(); });
	document.dispatchEvent(new KeyboardEvent("keydown", {key: "2"}));
	await new Promise(done => socket.addEventListener("close", done));
	return (last - start) / 1000 / generations;
})(%d)`

func BenchmarkAGenerationInATab(b *testing.B) {
	display, tab := turtletest.NewDisplay(b, 1280, 1024), chromium.Start(b)
	want := lifetest.After(b, board, game.Periodic, generations)
	race := func(script string, args ...string) (seconds float64) {
		process := startInTab(b, tab, args...)
		tab.Eval(fmt.Sprintf(script, generations), &seconds)
		waitForBoard(tab, want)
		_ = process.Cmd.Process.Kill()
		return seconds
	}

	var py, stepped, free [rounds]float64
	for round := range rounds {
		var got int
		if scanLastLine(b, python(b, display, generations), &py[round], &got); got != population(want) {
			b.Fatalf("Python ended with %d cells, want %d", got, population(want))
		}
		stepped[round] = race(stepScript)
		free[round] = race(runScript, "--delay", "0", "--generations", fmt.Sprint(generations), "--exit")
	}
	report(b, map[string]float64{
		"python-ms": 1000 * median(py), "stepped-ms": 1000 * median(stepped), "free-ms": 1000 * median(free),
		"python/stepped": ratio(py, stepped), "python/free": ratio(py, free),
	})
}

// BenchmarkZoomedPace plays at the usual delay, at the corner where most is drawn.
func BenchmarkZoomedPace(b *testing.B) {
	display, tab, program := turtletest.NewDisplay(b, 1280, 1024), chromium.Start(b), turtletest.Build(b, "turtlelife")
	inWindow := func(generations int) float64 {
		cmd := display.Command(program, "--zoom", "0,0", "--random", "0.3", "--seed", "1", "--boundary", "2", "--exit", "--generations", fmt.Sprint(generations))
		return timed(func() {
			if err := cmd.Run(); err != nil {
				b.Fatal(err)
			}
		})
	}
	var inTab float64
	startInTab(b, tab, "--generations", fmt.Sprint(generations), "--exit")
	tab.Type("z" + strings.Repeat(kb.ArrowUp+kb.ArrowLeft, game.Size))
	tab.Eval(fmt.Sprintf(runScript, generations), &inTab)
	report(b, map[string]float64{"tab-generations/s": 1 / inTab, "window-generations/s": generations / (inWindow(1+generations) - inWindow(1))})
}

func BenchmarkIdleInATab(b *testing.B) {
	tab := chromium.Start(b)
	process := startInTab(b, tab)
	if _, err := chromedp.Call(tab.Context, performance.Enable, performance.EnableParams{}); err != nil {
		b.Fatal(err)
	}
	pageSeconds := func() float64 { // of the process that runs the page
		result, err := chromedp.Call(tab.Context, performance.GetMetrics, cdp.Empty{})
		for _, metric := range result.Metrics {
			if metric.Name == "ProcessTime" {
				return metric.Value
			}
		}
		b.Fatal("Chromium did not tell its processor time: ", err)
		return 0
	}
	figures := map[string]float64{}
	for _, state := range []string{"waiting", "paused"} {
		figures[state+"-%CPU"] = percentBusy(func() float64 { return cpuSeconds(b, process) })
		figures[state+"-page-%CPU"] = percentBusy(pageSeconds)
		tab.Type(" 2")
	}
	report(b, figures)
}

func waitForBoard(tab *chromium.Tab, want game.Board) {
	tab.WaitForPicture("the board", func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, want) })
}
