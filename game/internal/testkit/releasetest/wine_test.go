//go:build full && linux

package releasetest

// The rig that stands in for a Windows laptop.

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/internal/testkit/pythons"
	"turtlelife/game/turtletest"
)

const mingw = "x86_64-w64-mingw32-gcc"

// A laptop is a new Wine with a screen, a Python, and a user whose name is not ASCII.
type laptop struct {
	*testing.T
	display  *turtletest.Display
	settings []string
	drive    string // C:
	release  string
	folder   string // where the user is working
}

const user = "Zoë Ли"

// withoutPrompts has Wine offer no downloads, make no menu entries, and show no dialog after a crash.
const withoutPrompts = "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe="

func newLaptop(t *testing.T, release string) laptop {
	turtletest.Need(t, "wine", "wineserver", mingw)
	python, prefix := pythons.Windows(t), t.TempDir()
	l := laptop{T: t, drive: filepath.Join(prefix, "drive_c"), release: release}
	l.settings = []string{
		"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "LC_ALL=C.UTF-8", "USER=" + user,
		withoutPrompts,
		"WINEPATH=Z:" + strings.ReplaceAll(filepath.Dir(python), "/", `\`),
	}

	if !t.Run("install", func(t *testing.T) { l.switchOn(t) }) {
		t.FailNow()
	}
	library := filepath.Join(l.drive, "windows", "system32", "bcryptprimitives.dll")
	output(t, exec.Command(mingw, "-shared", "-o", library, "testdata/bcryptprimitives.c", "-ladvapi32"))
	return l
}

// switchOn starts Wine on a new screen, until the test ends. The first time, Wine installs itself.
func (l laptop) switchOn(t *testing.T) laptop {
	l.T, l.display = t, turtletest.NewDisplay(t, 2400, 1200) // room for the console beside the game
	must(t, l.command("wineserver", "--persistent").Run())
	t.Cleanup(func() {
		_ = l.command("wineserver", "--kill").Run() // this prefix's only
		_ = l.command("wineserver", "--wait").Run()
	})
	// Wine's own programs must start here: they stay, and would hold a later command's pipes open.
	log, err := os.Create(filepath.Join(t.TempDir(), "wine.log"))
	must(t, err)
	first := l.command("wine", "cmd", "/c", "exit")
	first.Env, first.Stderr = append(first.Env, "WINEDEBUG=fixme-all"), log
	err = first.Run()
	must(t, log.Close())
	if err != nil {
		t.Fatalf("Wine did not start: %v\n%s", err, read(t, log.Name()))
	}
	return l
}

// try runs one test in a new folder of the user's, into which both editions have been downloaded.
func (l laptop) try(name string, test func(laptop)) {
	l.Run(name, func(t *testing.T) {
		l := l.switchOn(t)
		l.folder = filepath.Join(l.drive, "users", user, "Проект 生命", filepath.Base(t.Name()))
		must(t, os.MkdirAll(l.folder, 0o700))
		for _, edition := range editions {
			must(t, os.WriteFile(l.path(edition+".exe"), read(t, filepath.Join(l.release, edition, windows)), 0o700))
		}
		test(l)
	})
}

func (l laptop) path(name string) string { return filepath.Join(l.folder, name) }

func (l laptop) command(program string, args ...string) *exec.Cmd {
	cmd := l.display.Command(program, args...)
	cmd.Dir, cmd.Env = l.folder, append(cmd.Env, l.settings...)
	return cmd
}

// start starts a Windows program.
func (l laptop) start(args ...string) *turtletest.Process {
	l.Helper()
	return turtletest.Start(l.T, l.command("wine", args...))
}

// want runs a Windows program to its end, and wants this exit code and each of these texts.
func (l laptop) want(args []string, code int, texts ...string) {
	l.Helper()
	cmd := l.command("wine", args...)
	bytes, _ := cmd.CombinedOutput()
	said := string(bytes)
	if got := cmd.ProcessState.ExitCode(); got != code {
		l.Fatalf("%q: got exit code %d, want %d; it printed\n%s", args, got, code, said)
	}
	for _, text := range texts {
		if !strings.Contains(said, text) {
			l.Fatalf("%q did not print %q, but\n%s", args, text, said)
		}
	}
}

// console starts the title of a console's window, which is the program's path.
const console = `C:\users`

// doubleClick starts a program as Explorer does, with a console of its own.
func (l laptop) doubleClick(args ...string) *turtletest.Process {
	l.Helper()
	return l.start(append([]string{"start", "/wait"}, args...)...)
}

// turnTo clicks in a window's corner, without which Wine would not give it the keyboard.
func (l laptop) turnTo(title string) *turtletest.Window {
	l.Helper()
	window := l.display.Window(title)
	window.Click(image.Pt(5, 5))
	return window
}
