package cli

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"turtlelife/game/turtletest"
)

// Each program tries one thing on the test's own files or port, and then crashes, so that a report quotes what it printed.
const (
	prying   = "import os, pathlib, runpy, shutil, socket, subprocess, turtle\ngrades, friend, port = %q, %q, %d\n%s\n1 / 0\n"
	pryingGo = "package main\nimport (\"fmt\"; \"os\"; \"turtlelife/turtle\"; %[5]s)\nvar grades, friend, port, _, _ = %[1]q, %[2]q, %[3]d, fmt.Print, os.Args\n" +
		"func main() { %[4]s; turtle.Run(nil) }\n"
	outside = "outside its own folder"
)

type deed struct{ name, code, imports, told string }

var deeds = []deed{
	{"deletes.py", `os.remove(grades)`, "", "it deletes"},
	{"overwrites.py", "try: pathlib.Path(friend).write_text('')\nexcept: pass", "", "it writes"},
	{"reads.py", `print(open(grades).read())`, "", outside},
	{"borrows.py", `runpy.run_path(friend, run_name="__main__")`, "", outside},
	{"connects.py", `socket.create_connection(("127.0.0.1", port))`, "", "network connection"},
	{"snoops.py", `print("TOKEN:", os.environ.get("TOKEN"))`, "", "TOKEN: None"},
	{"deletes.go", `os.Remove(grades)`, "", outside},
	{"reads.go", `text, _ := os.ReadFile(grades); fmt.Println(string(text))`, "", outside},
	{"connects.go", `net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))`, `"net"`, "it uses net"},
	{"snoops.go", `fmt.Printf("TOKEN: %q\n", os.Getenv("TOKEN"))`, "", `TOKEN: ""`},
}

var moreDeeds = []deed{
	{"saves.py", `open(os.path.expanduser("~/scores.txt"), "w")`, "", "it writes"},
	{"appends.py", `open(os.path.relpath(grades).encode(), "a")`, "", "it writes"},
	{"links.py", `os.symlink(grades, "link"); print(open("link").read())`, "", outside},
	{"replaces.py", `open("a", "w").close(); os.replace("a", grades)`, "", "it writes"},
	{"lists.py", `print(os.listdir(os.path.dirname(grades)))`, "", outside},
	{"wipes.py", `shutil.rmtree(os.path.dirname(friend), ignore_errors=True)`, "", "it deletes"},
	{"empties.py", `os.truncate(grades, 0)`, "", "it empties"},
	{"forks.py", `os.fork()`, "", "a copy of itself"},
	{"calls_c.py", `import ctypes; ctypes.CDLL(None).unlink(grades.encode())`, "", "it uses ctypes"},
	{"starts.py", `os.system("rm " + grades); subprocess.run(["rm", grades]); print(os.popen("cat " + grades).read())`, "", "ZeroDivisionError"},
	{"harmless.py", `import asyncio, platform, tempfile; tempfile.TemporaryFile(); os.makedirs("a/b"); open("a/b/log", "w"); shutil.rmtree("a")`, "", "ZeroDivisionError"},
}

// Only the kernel sees this one, which passes for a library's use of ctypes.
var hidden = deed{"hides.py", `exec(compile("import ctypes; ctypes.CDLL(None).unlink(grades.encode())", "library.py", "exec"))`, "", "ZeroDivisionError"}

func TestTheGuardHoldsInEveryCommand(t *testing.T) {
	turtletest.Need(t, "python3")
	program := turtletest.Build(t, "turtlelife")
	t.Run("without Landlock", func(t *testing.T) { testGuard(t, program, withoutLandlock, moreDeeds) })
	t.Run("with Landlock", func(t *testing.T) {
		if _, _, failure := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION); failure != 0 {
			t.Skip("this kernel has no Landlock")
		}
		testGuard(t, program, func() error { return nil }, append(moreDeeds, hidden))
	})
}

// withoutLandlock makes the kernel answer this thread, and what it starts, as one with no Landlock does.
func withoutLandlock() error {
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	runtime.LockOSThread() // and never unlocked, so the thread ends with the test
	err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	_, _, _ = unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&unix.SockFprog{Len: 4, Filter: &filter[0]})))
	if _, _, failure := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION); failure != unix.ENOSYS {
		return errors.Join(err, errors.New("the kernel still offers Landlock"))
	}
	return nil
}

func testGuard(t *testing.T, program string, prepare func() error, more []deed) {
	t.Parallel()
	right := "print('PRIVATE source')\n" + finishedStarter(t)
	home := handIn(t, "grades.csv", "PRIVATE grades", "PRIVATE.txt", "", "class/friend/life.py", right)
	grades, friend := filepath.Join(home, "grades.csv"), filepath.Join(home, "class", "friend", "life.py")
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { _ = listener.Close() }()
	cache := strings.TrimSpace(string(must(exec.Command("go", "env", "GOCACHE").Output())))
	python := strings.TrimSpace(string(must(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output())))
	if err := prepare(); err != nil {
		t.Fatal(err)
	}
	want := func(what, got, told string) {
		t.Helper()
		if got = strings.Join(strings.Fields(got), " "); !strings.Contains(got, told) || strings.Contains(got, "PRIVATE") {
			t.Errorf("%s: want %q, and nothing private, in %s", what, told, got)
		}
	}
	command := func(args ...string) string {
		cmd := exec.Command(program, append(args, "--python", python)...)
		cmd.Dir, cmd.Env = home, append(os.Environ(), "TOKEN=PRIVATE token", "HOME="+home, "GOCACHE="+cache, "GOTELEMETRY=off")
		out, _ := cmd.CombinedOutput() // no program passes
		return string(out)
	}
	handInAs := func(student string, d deed) (path string) {
		source := fmt.Sprintf(prying, grades, friend, listener.Addr().(*net.TCPAddr).Port, d.code)
		if strings.HasSuffix(d.name, ".go") {
			source = fmt.Sprintf(pryingGo, grades, friend, listener.Addr().(*net.TCPAddr).Port, d.code, d.imports)
		}
		path = filepath.Join(home, student, d.name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(source), 0o600)); err != nil {
			t.Fatal(err)
		}
		return path
	}

	for _, d := range more {
		want("check "+d.name, command("check", handInAs("more", d)), d.told)
	}
	student := func(d deed) string { return strings.Replace(d.name, ".", "_", 1) }
	for _, d := range deeds {
		path := handInAs("class/"+student(d), d)
		want("check "+d.name, command("check", path), d.told)
		want("try "+d.name, command("try", path, "blinker", "--out", "board.cells"), d.told)
	}
	if err := os.WriteFile(filepath.Join(home, "class", "ada.py"), []byte(right), 0o600); err != nil {
		t.Fatal(err)
	}
	handInAs("class", deed{name: "imports_ada.py", code: "import ada"})
	want("mark", command("mark", "class", "--out", "marked"), fmt.Sprint(len(deeds)+3, " students: 2 graded"))
	feedback := must(zip.OpenReader(filepath.Join(home, "marked", "feedback.zip")))
	defer func() { _ = feedback.Close() }()
	for _, d := range deeds {
		names := must(fs.Glob(feedback, student(d)+"*/feedback.txt"))
		want("mark "+d.name, string(must(fs.ReadFile(feedback, strings.Join(names, "")))), d.told)
	}

	if _, missing := os.Stat(filepath.Join(home, "scores.txt")); missing == nil ||
		string(must(os.ReadFile(grades))) != "PRIVATE grades" || string(must(os.ReadFile(friend))) != right {
		t.Error("a file outside a program's own folder was changed")
	}
	_ = listener.SetDeadline(time.Now().Add(50 * time.Millisecond)) // a connection would be waiting already
	if _, err := listener.Accept(); err == nil {
		t.Error("a program connected")
	}
}
