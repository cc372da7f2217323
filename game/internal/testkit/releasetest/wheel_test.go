//go:build full && linux

package releasetest

// Installing with the real pip.

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"turtlelife/game/internal/testkit/chromium"
	"turtlelife/game/internal/testkit/pythons"
)

const systemPython = "/usr/bin/python3"

func wheelsIn(t *testing.T, folder string) (names []string) {
	names, err := fs.Glob(os.DirFS(folder), "*.whl")
	must(t, err)
	return names
}

// checkWheels has pip choose for each computer. A wheel must hold that computer's program, and no more than starts it.
func checkWheels(t *testing.T, folder string) {
	for platform, program := range map[string]string{
		"macosx_14_0_x86_64": programs[0], "macosx_15_0_arm64": programs[1], "manylinux2014_x86_64": linux, "win_amd64": windows, "win32": windows,
	} {
		to := t.TempDir()
		output(t, exec.Command(systemPython, "-m", "pip", "download", "--isolated", "--no-index", "--only-binary=:all:",
			"--find-links", filepath.Join(folder, "site", "index.html"), "--platform", platform, "--dest", to, "turtlelife"))
		name := wheelsIn(t, to)[0]
		content := read(t, filepath.Join(to, name))
		wheel, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		must(t, err)
		scripts, _ := fs.Glob(wheel, "*.data/scripts/turtlelife*")
		inside, _ := fs.ReadFile(wheel, strings.Join(scripts, ""))
		if !bytes.Equal(inside, read(t, filepath.Join(folder, program))) || !bytes.Equal(content, read(t, filepath.Join(folder, name))) || len(wheel.File) != 6 {
			t.Errorf("%s gets %s, which has %d files, or is not the release's %s", platform, name, len(wheel.File), program)
		}
	}
}

// serveSite returns the address of the student's site, deep in a plain file server.
func serveSite(t *testing.T, release string) string {
	server := httptest.NewServer(http.StripPrefix("/~me/cmpt 115/", http.FileServer(http.Dir(filepath.Join(release, "student", "site")))))
	t.Cleanup(server.Close)
	return server.URL + "/~me/cmpt%20115/"
}

// sitesLine returns what the site tells a student to type, less the name of their Python.
func sitesLine(t *testing.T, address string) string {
	tab := chromium.Start(t)
	tab.Open(address + "?pattern=glider")
	tab.ClickOn("#install summary")
	_, line, _ := strings.Cut(tab.Text("#pip"), " ")
	tab.Type(kb.Escape)
	tab.WaitFor("!installPanel.open")
	return line
}

func testPipOnLinux(t *testing.T, release string) {
	address, home := serveSite(t, release), filepath.Join(t.TempDir(), "Zoë Li")
	line := sitesLine(t, address)
	if plain := sitesLine(t, strings.Replace(address, "127.0.0.1", "course.localhost", 1)); !strings.Contains(plain, " --trusted-host course.localhost ") {
		t.Errorf("pip would ignore the http address in %s", plain)
	}
	write(t, filepath.Join(home, "right.py"), string(read(t, top+"/game/check/testdata/right/starter.py")))
	write(t, filepath.Join(home, "which.py"), "import sys, turtle\nraise ValueError('Python %d.%d' % sys.version_info[:2])\n")
	write(t, filepath.Join(home, "csv.py"), "raise SystemExit('a student wrote this')\n")
	want := func(script string, texts ...string) {
		t.Helper()
		cmd := exec.Command("bash", "-c", script+"; echo exit $?")
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8", "RELEASE=" + release, "OLD=" + pythons.Find(t, "3.8")}
		said := output(t, cmd)
		for _, text := range texts {
			if !strings.Contains(said, text) {
				t.Fatalf("%s did not print %q, but\n%s", script, text, said)
			}
		}
	}

	want("cd /; python3 "+line, "externally-managed-environment", "exit 1")
	const activate = "source ~/.turtlelife/bin/activate; "
	want("cd /; python3 -m venv ~/.turtlelife; "+activate+"python3 "+line+"; turtlelife version", "(student edition)")
	want(activate+"turtlelife check right.py", "exit 0")
	want(activate+"python -m turtlelife starter a.py; python -m turtlelife --fdae", "python -m turtlelife check a.py", "exit 2")
	want(activate+`cd /; pip install --upgrade --no-index --find-links "$RELEASE/teacher" turtlelife; turtlelife version`, "(teacher edition)")

	// An older Python than the PATH's, whose folder of commands is not on the PATH.
	want(`cd /; "$OLD" -m pip install --user --no-index --find-links "$RELEASE/student" turtlelife`, "exit 0")
	want(`"$OLD" -m turtlelife check which.py`, "Python 3.8", "exit 1")
	want(`"$OLD" -m turtlelife check which.py --python python3`, "Python 3.11")
	want(`cd /; "$OLD" -m pip install --target ~/here --no-index --find-links "$RELEASE/teacher" turtlelife; cd ~/here; python3 -m turtlelife version`, "(teacher edition)")
	want(`rm ~/.local/bin/turtlelife; "$OLD" -m turtlelife`, "--force-reinstall", "exit 1")
}

func installWithPip(l laptop) {
	l.settings = append(slices.Clone(l.settings), withoutPrompts+";propsys=") // in which Wine 8 crashes pip
	l.want(words("python -m venv env"), 0)
	const python = `env\Scripts\python.exe `
	l.want(words(python+sitesLine(l.T, serveSite(l.T, l.release))), 0, "Successfully installed")
	l.want(words(`env\Scripts\turtlelife.exe version`), 0, "(student edition)")
	write(l.T, l.path("which é.py"), "import sys, turtle\nraise ValueError('in env: %s' % ('env' in sys.executable))\n")
	l.want(append(words(python+"-m turtlelife check"), "which é.py"), 1, "in env: True")
	write(l.T, l.path("right.py"), string(read(l.T, top+"/game/check/testdata/right/starter.py")))
	l.want(words(python+"-m turtlelife check right.py"), 0)

	l.want(append(words(python+"-m pip install --upgrade --no-index turtlelife --find-links"), "Z:"+filepath.Join(l.release, "teacher")), 0)
	l.want(words(python+"-m turtlelife version"), 0, "(teacher edition)")
}
