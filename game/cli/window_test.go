package cli

// These tests play the built program in a tab of a real browser.

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/turtletest"
	"turtlelife/turtle"
)

// A tabPlayer has a program running, and a tab for its window.
type tabPlayer struct {
	program *turtletest.Process
	*chromium.Tab
	address string
	t       *testing.T
}

// startInTab starts a program with no desktop, and opens the address that it prints in a tab of 800 by 800.
func startInTab(t *testing.T, browser *chromium.Tab, choice, program string, args ...string) tabPlayer {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "SSH_CONNECTION=1", "BROWSER=", "TURTLE_WINDOW="+choice)
	p := tabPlayer{program: turtletest.Start(t, cmd), Tab: browser.NewTab(t), t: t}
	p.address = printedAddress(t, p.program)
	p.Resize(800, 800, 1)
	p.Open(p.address)
	p.WaitFor(`document.querySelector("canvas").width`)
	return p
}

func printedAddress(t *testing.T, program *turtletest.Process) (address string) {
	t.Helper()
	turtletest.Eventually(t, "the address", func() bool {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\w{26}\n`).FindString(program.Output())
		return address != ""
	})
	return strings.TrimSpace(address)
}

// canvas returns the pixels of the page's canvas, whatever the screen makes of them.
func (p tabPlayer) canvas() *image.RGBA {
	p.t.Helper()
	var data string
	p.Eval(`document.querySelector("canvas").toDataURL().split(",")[1]`, &data)
	return decodePNG(p.t, base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
}

func decodePNG(t *testing.T, file io.Reader) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func (p tabPlayer) waitForGrid(board game.Board) {
	p.t.Helper()
	p.WaitForPicture("the grid", func(shot *image.RGBA) bool { return lifetest.IsGrid(shot, board) })
}

func (p tabPlayer) waitForNotice(text string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (p tabPlayer) wantQuietEnd() {
	p.t.Helper()
	if code := p.program.Wait(); code != 0 || strings.Contains(p.program.Output(), "goroutine") {
		p.t.Errorf("got exit code %d, want 0 and no trace", code)
	}
}

func cellAt(i, j int) image.Point { return lifetest.Pixel(image.Pt(800, 800), i, j) }

func TestPlayingInATab(t *testing.T) {
	program, browser := turtletest.Build(t, "turtlelife"), chromium.Start(t)
	t.Run("200 quick clicks, then 2", func(t *testing.T) {
		quickClicksInATab(t, startInTab(t, browser, "", program, "--browser", "--generations", "7"))
	})
	t.Run("a reload, a dropped connection and a second tab", func(t *testing.T) {
		losingThePage(t, startInTab(t, browser, "browser", program))
	})
}

func quickClicksInATab(t *testing.T, p tabPlayer) {
	p.waitForGrid(game.Board{})
	var board game.Board
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		i, j := random.IntN(35), random.IntN(35)
		board[i][j] = 1 - board[i][j]
		p.Click(cellAt(i, j).Add(image.Pt(random.IntN(17)-8, random.IntN(17)-8)))
	}
	p.program.Type("2") // at once: no click may be overtaken

	var want *image.RGBA
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		defer func() { want = wn.Image() }()
		wn.OnTimer(func() { wn.FeedLine("2") }, 0)
		classroom.Play(wn, classroom.Options{Board: board, Generations: 7, Stdout: io.Discard, Stderr: io.Discard})
	})
	if err != nil || !lifetest.IsGrid(want, lifetest.After(t, board, game.Periodic, 7)) {
		t.Fatalf("off-screen the game showed %s, with error %v", turtletest.SavePicture(t, want), err)
	}
	p.WaitForPicture("the off-screen picture", func(shot *image.RGBA) bool { return bytes.Equal(shot.Pix, want.Pix) })

	p.Type("\x1b")
	p.waitForNotice("The program has ended. You can close this tab.")
	p.wantQuietEnd()
	p.WantNoErrors()
	if got, want := fmt.Sprint(p.Requests()), fmt.Sprintf("[%s ws%s]", p.address, p.address[4:]); got != want {
		t.Errorf("the page asked for %s, want %s", got, want)
	}
}

func losingThePage(t *testing.T, p tabPlayer) {
	var board game.Board
	click := func(i, j int) {
		t.Helper()
		p.waitForGrid(board)
		p.Click(cellAt(i, j))
		board[i][j] = 1
		p.waitForGrid(board)
	}
	click(0, 0)
	if p.Reload(); p.Dialogs.Load() != 1 {
		t.Errorf("the page asked %d times before it was left, want once", p.Dialogs.Load())
	}
	click(1, 1)

	first := p
	forwarded, connections := forwardPort(t, p.address)
	p.Tab = p.NewTab(t)
	p.Resize(800, 800, 1)
	p.Open(forwarded)
	first.waitForNotice("moved to another tab")
	click(2, 2)

	p.Eval(`document.querySelector("canvas").getContext("2d").fillRect(0, 0, 800, 800)`, nil)
	for len(connections) > 0 {
		_ = (<-connections).Close()
	}
	click(3, 3)

	p.Close()
	p = first // the tab that is left takes over
	p.WaitFor(`!document.body.innerText.includes("moved")`)
	click(4, 4)

	p.Close()
	p.wantQuietEnd()
}

// forwardPort acts as ssh -L does. It returns the new address, and the connections that pass.
func forwardPort(t *testing.T, address string) (string, chan net.Conn) {
	target, _ := url.Parse(address)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	connections := make(chan net.Conn, 100)
	pass := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", target.Host); err == nil {
				connections <- near
				go pass(near, far)
				go pass(far, near)
			}
		}
	}()
	return fmt.Sprintf("http://localhost:%d%s", listener.Addr().(*net.TCPAddr).Port, target.Path), connections
}

func TestWhereNoWindowCanOpenTheBrowserIsStarted(t *testing.T) {
	display := turtletest.NewDisplay(t, 800, 600)
	withCgo, withoutCgo := turtletest.Build(t, "turtlelife"), turtletest.BuildWith(t, "turtlelife", "CGO_ENABLED=0")
	folder := filepath.Join(t.TempDir(), "my programs")
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"xdg-open", "mine"} { // each notes the address, and then fails
		script := fmt.Sprintf("#!/bin/sh\necho %s $@ > opened\nexit 3\n", name)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(script), 0o777); err != nil {
			t.Fatal(err)
		}
	}

	for _, test := range []struct{ program, setting, opener, printed string }{
		{withoutCgo, "BROWSER=", "xdg-open", "The browser did not start: xdg-open: exit status 3"},
		{withoutCgo, "BROWSER=" + filepath.Join(folder, "mine"), "mine", "The window is a browser tab"},
		{withCgo, "MESA_GL_VERSION_OVERRIDE=2.1", "xdg-open", "The window is a browser tab"},
		{withoutCgo, "DISPLAY=", "", "there is no display"},
		{withoutCgo, "TURTLE_WINDOW=native", "", "without cgo"},
		{withCgo, "TURTLE_WINDOW=tab", "", `TURTLE_WINDOW is "tab", but can only be "browser"`},
	} {
		cmd := display.Command(test.program, "glider", "--boundary", "1", "--generations", "1", "--exit")
		cmd.Dir, cmd.Env = t.TempDir(), append(cmd.Env, "PATH="+folder, "BROWSER=", "WAYLAND_DISPLAY=", "WSL_DISTRO_NAME=", test.setting)
		output, _ := cmd.CombinedOutput()
		opened, _ := os.ReadFile(filepath.Join(cmd.Dir, "opened"))
		opener, address, _ := strings.Cut(string(opened), " ")
		server := address[:strings.LastIndex(address, "/")+1]
		if opener != "" && (server == "" || bytes.Contains(output, []byte(address))) {
			t.Errorf("%s: the command line has %q, which is no address, or the secret one", test.setting, address)
		}
		if opener != test.opener || !bytes.Contains(output, []byte(server)) || !bytes.Contains(output, []byte(test.printed)) {
			t.Errorf("%s: ran %q, want %q; it printed:\n%s", test.setting, opened, test.opener, output)
		}
	}
}
