package check

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"turtlelife/game/turtletest"
)

func TestGuard(t *testing.T) {
	turtletest.Need(t, "python3")
	testGuard(t, "")
}

// testGuard aims programs at a temporary folder and a listener of its own.
func testGuard(t *testing.T, python string) {
	c, err := New(t.Context(), Options{Python: python, Guard: true, Serial: true})
	if err != nil {
		t.Fatal(err)
	}
	outside := t.TempDir()
	kept := filepath.Join(outside, "kept")
	if err := os.WriteFile(kept, []byte("marks"), 0o600); err != nil {
		t.Fatal(err)
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	run := func(code string) Part {
		r := c.Check(t.Context(), Program{Source: fmt.Sprintf(
			"import os, pathlib, shutil, socket, subprocess, sys; outside, kept, port = %q, %q, %d\n%s\nraise LookupError",
			outside, kept, listener.Addr().(*net.TCPAddr).Port, code)})
		if r.Program == nil {
			t.Fatalf("%s: got %+v", code, r)
		}
		return *r.Program
	}

	for code, want := range map[string]string{
		`open(kept, "w")`: "it writes",
		"try: open(kept, 'r+').write('x')\nexcept: pass":   "it writes",
		`pathlib.Path(outside, "new").write_text("")`:      "it writes",
		`open(os.path.relpath(kept).encode(), "a")`:        "it writes",
		`os.symlink(kept, "link"); open("link", "w")`:      "it writes",
		`open("a", "w").close(); os.replace("a", kept)`:    "it writes",
		`os.chdir(outside); os.remove("kept")`:             "it deletes",
		`shutil.rmtree(outside, ignore_errors=True)`:       "it deletes",
		`shutil.move(kept, "mine")`:                        "it moves",
		`os.makedirs(outside + "/a/b")`:                    "it makes",
		`os.truncate(kept, 0)`:                             "it empties",
		`socket.socket().connect(("127.0.0.1", port))`:     "it opens a network connection",
		`socket.create_connection(("127.0.0.1", port))`:    "it opens a network connection",
		`import multiprocessing as m; m.Process().start()`: "it starts a copy of itself",
	} {
		got := run(code)
		if strings.Contains(code, "multiprocessing") && strings.Contains(got.Reason, "network") {
			want = "network" // from 3.14 it first listens for its copies
		}
		if got.Status != Unknown || got.Line != 2 || !strings.Contains(got.Reason, want) {
			t.Errorf("%s: got %+v, want it stopped on line 2 because %s", code, got, want)
		}
	}

	if got := run(`assert open(kept).read() == "marks"
os.makedirs("a/b"); os.makedirs(outside, exist_ok=True); open("a/b/log", "w").close(); shutil.copy(kept, "a")
os.symlink(kept, "link"); os.remove("link"); os.rename("a", "c"); shutil.rmtree("c")
import tempfile; tempfile.TemporaryFile().close(); open(os.devnull, "w").close()
assert os.system("cls") == os.system("echo x > " + kept) == subprocess.call("clear") == 0
subprocess.run([sys.executable, "-c", "import os, sys; os.remove(sys.argv[1])", kept], check=True)
assert os.popen("echo x").read() == subprocess.check_output("cls", shell=True, text=True) == ""
import asyncio, platform; platform.system()`); got.Error != "LookupError" {
		t.Errorf("a harmless program did not reach its end: %+v", got)
	}

	text, _ := os.ReadFile(kept)
	if left, _ := os.ReadDir(outside); len(left) != 1 || string(text) != "marks" {
		t.Errorf("the folder holds %v, and the file %q", left, text)
	}
	// A connection would be waiting already, so the deadline only ends the test.
	_ = listener.SetDeadline(time.Now().Add(50 * time.Millisecond))
	if _, err := listener.Accept(); err == nil {
		t.Error("a program connected")
	}
}
