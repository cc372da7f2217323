package native_test

// Each test runs this test binary again as a small turtle program, in a real window.

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
	"turtlelife/turtle"
	"turtlelife/turtle/internal/window"
)

var programs = map[string]func(*turtle.Screen){
	"events": func(wn *turtle.Screen) {
		wn.Listen()
		for _, key := range window.KeyNames() {
			wn.OnKeyPress(func() { fmt.Printf("[%s]", key) }, key)
		}
		wn.OnKeyRelease(func() { fmt.Print("[a up]") }, "a")
		wn.OnScreenClick(func(x, y float64) { fmt.Printf("(%v,%v)", x, y) })
		wn.Mainloop()
		fmt.Print("after Mainloop")
	},
	"few keys": func(wn *turtle.Screen) {
		wn.Listen()
		for _, key := range strings.Fields("n N a q 1 6 minus plus Return Escape") {
			wn.OnKeyPress(func() { fmt.Printf("[%s]", key) }, key)
		}
		wn.Mainloop()
	},
	"input": func(wn *turtle.Screen) {
		for {
			text, err := wn.Input("")
			fmt.Printf("%q %v;", text, err)
		}
	},
	"circles": func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.Speed(0)
		for {
			t.Circle(10)
			t.Clear()
		}
	},
	"sleep": func(wn *turtle.Screen) { wn.Sleep(time.Hour) },
	"scan": func(wn *turtle.Screen) {
		t := wn.NewTurtle()
		t.Speed(0)
		t.Dot(100, "red")
		_, _ = fmt.Scanln()
	},
	"held back": func(wn *turtle.Screen) {
		wn.Tracer(0)
		t := wn.NewTurtle()
		t.Dot(100, "red")
		wn.Update()
		t.Dot(100, "blue")
		wn.Mainloop()
	},
	"mistake": func(wn *turtle.Screen) { wn.NewTurtle().Shape("sqaure") },
	"panic":   usersOwnBug,
	"nested":  func(*turtle.Screen) { fmt.Println(turtle.Run(func(*turtle.Screen) {})) },
}

func usersOwnBug(wn *turtle.Screen) { wn.Turtles()[0].Home() }

func TestMain(m *testing.M) {
	if len(os.Args) < 2 || programs[os.Args[1]] == nil {
		os.Exit(m.Run())
	}
	for _, name := range os.Args[1:] {
		err := turtle.Run(func(wn *turtle.Screen) {
			defer fmt.Print("; deferred")
			wn.Setup(300, 200)
			wn.Title(name)
			programs[name](wn)
		})
		fmt.Println("; Run returned", err)
	}
}

func start(t *testing.T, names ...string) (*turtletest.Process, *turtletest.Display) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	return display.Start(self(t), names...), display
}

func self(t *testing.T) string {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryKeyHasTksName(t *testing.T) {
	process, display := start(t, "events")
	w := display.Window("events")
	for _, key := range window.KeyNames() {
		if key != "Caps_Lock" {
			w.Key(key)
			process.WaitForOutput("[" + key + "]")
		}
	}
	process.WaitForOutput("[a][a up]")
	w.Key("Caps_Lock")
	process.WaitForOutput("[Caps_Lock]")
}

func TestAKeyWithNoHandlerTriesItsSecondName(t *testing.T) {
	turtletest.Need(t, "setxkbmap")
	// X's numbers for the keys that are N, 1, 6, Q and the keypad's Enter and + on a US keyboard.
	keys := strings.Fields("57 shift+57 10 shift+10 15 24 104 86 Escape")
	for layout, want := range map[string]string{
		"us": "[n][N][1][6][q][Return][plus][Escape]",
		"ru": "[n][N][1][6][q][Return][plus][Escape]",
		"fr": "[n][N][1][1][minus][a][Return][plus][Escape]",
	} {
		display := turtletest.NewDisplay(t, 640, 480)
		// The first key that xdotool presses changes the keyboard, and its layout with it.
		for _, command := range [][]string{{"xdotool", "key", "Escape"}, {"setxkbmap", layout}} {
			if output, err := display.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
		}
		process := display.Start(self(t), "few keys")
		display.Window("few keys").Key(keys...)
		if process.WaitForOutput("[Escape]"); process.Output() != want {
			t.Errorf("%s: want %s", layout, want)
		}
	}
}

func TestClicksAreInTurtleUnitsAtAnySize(t *testing.T) {
	process, display := start(t, "events")
	w := display.Window("events")
	// Not the very corner: on X11, GLFW ignores a jump of the mouse to (0, 0).
	w.Click(image.Pt(0, 1), image.Pt(150, 100), image.Pt(299, 199))
	w.Resize(700, 400) // twice the size, and 50 spare pixels on each side
	w.Click(image.Pt(50, 2), image.Pt(351, 201), image.Pt(649, 399), image.Pt(0, 200))
	process.WaitForOutput(strings.Repeat("(-150,99)(0,0)(149,-99)", 2) + "(-175,0)")
}

func TestInputReadsRealLines(t *testing.T) {
	process, _ := start(t, "input")
	process.Type(" one \r\n\ntwo")
	process.CloseStdin()
	process.WaitForOutput(`" one " <nil>;"" <nil>;"two" <nil>;"" EOF;`)

	process, _ = start(t, "input")
	process.Type(strings.Repeat("x", 64<<10+1))
	process.WaitForOutput("longer than 65536 bytes")
}

func TestClosingTheWindow(t *testing.T) {
	for name, want := range map[string]string{
		"events":  "after Mainloop; deferred; Run returned <nil>\n",
		"input":   "; deferred; Run returned <nil>\n",
		"circles": "; deferred; Run returned <nil>\n",
		"sleep":   "; deferred; Run returned <nil>\n",
		"scan":    "; Run returned <nil>\n",
	} {
		process, display := start(t, name)
		display.Window(name).Close()
		if code := process.Wait(); code != 0 || process.Output() != want {
			t.Errorf("%s: got exit code %d, want 0 and %q", name, code, want)
		}
	}
}

func TestAResizedWindowShowsTheLastUpdate(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	for _, name := range []string{"scan", "held back"} {
		_, display := start(t, name)
		w := display.Window(name)
		w.WaitFor("a red dot", func(shot *image.RGBA) bool { return shot.RGBAAt(150, 70) == red })
		w.Resize(600, 400)
		w.WaitFor("a dot of twice the size", func(shot *image.RGBA) bool {
			return shot.RGBAAt(300, 110) == red && shot.RGBAAt(300, 90) != red
		})
	}
}

func TestOneWindowAfterAnother(t *testing.T) {
	process, display := start(t, "mistake", "nested", "held back")
	process.WaitForOutput("Run returned native_test.go:")
	process.WaitForOutput(`Shape: there is no shape "sqaure"; did you mean "square"?`)
	process.WaitForOutput("only one can be open at a time")
	display.Window("held back").WaitFor("a red dot", func(shot *image.RGBA) bool { return shot.RGBAAt(150, 70).G == 0 && shot.RGBAAt(150, 70).R == 255 })
}

func TestAPanicShowsTheUsersOwnTrace(t *testing.T) {
	process, _ := start(t, "panic")
	if code := process.Wait(); code != 2 || !strings.Contains(process.Output(), "index out of range") || !strings.Contains(process.Output(), "usersOwnBug") {
		t.Errorf("got exit code %d", code)
	}
}
