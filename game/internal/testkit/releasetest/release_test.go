//go:build full && linux

package releasetest

import (
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

const (
	top     = "../../../.."
	script  = top + "/.ci/release"
	windows = "turtlelife-windows-amd64.exe"
	linux   = "turtlelife-linux-amd64"
)

var (
	editions = []string{"student", "teacher"}
	programs = []string{"turtlelife-darwin-amd64", "turtlelife-darwin-arm64", linux, windows}
)

func TestRelease(t *testing.T) {
	release := os.Getenv("TURTLELIFE_RELEASE")
	if release == "" {
		turtletest.Need(t, mingw)
		release = filepath.Join(t.TempDir(), "with a space")
		output(t, exec.Command(script, release))
	}
	wantFiles(t, release, editions)

	for _, edition := range editions {
		folder := filepath.Join(release, edition)
		t.Run(edition, func(t *testing.T) {
			wantFiles(t, folder, slices.Concat([]string{"SHA256SUMS", "site"}, wheelsIn(t, folder), programs))
			checkWheels(t, folder)
			checkSite(t, filepath.Join(folder, "site"), edition)
			checkSums(t, folder)
			checkVersion(t, filepath.Join(folder, linux), edition)
			checkLibraries(t, folder)
			for _, program := range programs {
				checkContents(t, filepath.Join(folder, program), edition)
			}
		})
	}
	t.Run("pip", func(t *testing.T) { testPipOnLinux(t, release) })
	t.Run("Wine", func(t *testing.T) { testUnderWine(t, release) })
}

func TestReleaseRefusals(t *testing.T) {
	turtletest.Need(t, mingw)
	used := t.TempDir()
	write(t, filepath.Join(used, "student", "notes.txt"), "mine")
	for _, test := range []struct{ version, folder, want string }{
		{"1", "", "usage:"},
		{"1", used, "is there already"},
		{"one two", t.TempDir(), "may have only letters"},
	} {
		cmd := exec.Command(script, test.folder)
		cmd.Env = append(os.Environ(), "VERSION="+test.version)
		if said, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(said), test.want) {
			t.Errorf("got %q, %v; want %q", said, err, test.want)
		}
	}
	wantFiles(t, filepath.Join(used, "student"), []string{"notes.txt"})
}

func checkSums(t *testing.T, folder string) {
	cmd := exec.Command("sha256sum", "--check", "--strict", "SHA256SUMS")
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "LC_ALL=C")
	if got, want := output(t, cmd), strings.Join(append(wheelsIn(t, folder), programs...), ": OK\n")+": OK\n"; got != want {
		t.Errorf("sha256sum printed\n%s", got)
	}
}

func checkVersion(t *testing.T, program, edition string) {
	want := regexp.MustCompile(`^turtlelife [\w.+/-]+ go1\.\S+ linux/amd64 \(` + edition + ` edition\)\n$`)
	if got := output(t, exec.Command(program, "version")); !want.MatchString(got) {
		t.Errorf("the version is %q", got)
	}
}

// checkSite wants each edition to have its own site. Package site's tests play it.
func checkSite(t *testing.T, folder, edition string) {
	for _, page := range []string{"index.html", "compare.html"} {
		text := string(read(t, filepath.Join(folder, page)))
		if holds := strings.Contains(text, "stateAt"); holds != (edition == "teacher") { // a function of the solution
			t.Errorf("%s holds the solution: %v", page, holds)
		}
	}
}

// checkLibraries wants each program to start on a computer with nothing installed.
func checkLibraries(t *testing.T, folder string) {
	wantOnly := func(program string, libraries []string, err error, allowed string) {
		must(t, err)
		for _, library := range libraries {
			if !regexp.MustCompile(allowed).MatchString(library) {
				t.Errorf("%s needs %s", program, library)
			}
		}
	}
	open := func(program string) *bytes.Reader { return bytes.NewReader(read(t, filepath.Join(folder, program))) }

	forLinux, err := elf.NewFile(open(linux))
	must(t, err)
	libraries, err := forLinux.ImportedLibraries()
	wantOnly(linux, libraries, err, `^$`)

	forWindows, err := pe.NewFile(open(windows))
	must(t, err)
	libraries, err = forWindows.ImportedSymbols()
	wantOnly(windows, libraries, err, `(?i):(kernel32|user32|gdi32|shell32|opengl32|msvcrt)\.dll$`)
	if forWindows.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
		t.Error("a double click would give the Windows program no console to type in")
	}

	for program, processor := range map[string]macho.Cpu{programs[0]: macho.CpuAmd64, programs[1]: macho.CpuArm64} {
		forMac, err := macho.NewFile(open(program))
		must(t, err)
		libraries, err = forMac.ImportedLibraries()
		wantOnly(program, libraries, err, `^/usr/lib/|^/System/`)
		if forMac.Cpu != processor {
			t.Errorf("%s is for %v", program, forMac.Cpu)
		}
		const codeSignature = 0x1d
		isSignature := func(load macho.Load) bool { return forMac.ByteOrder.Uint32(load.Raw()) == codeSignature }
		if processor == macho.CpuArm64 && !slices.ContainsFunc(forMac.Loads, isSignature) {
			t.Errorf("%s lacks the linker's own signature, without which Apple's processors start nothing", program)
		}
	}
}

// checkContents looks for what a program must not give away: the answers, and the builder's folders.
func checkContents(t *testing.T, program, edition string) {
	contents := read(t, program)
	solution := read(t, top+"/game/solution.go")
	if holds := bytes.Contains(contents, solution[len(solution)/2:][:80]); holds != (edition == "teacher") {
		t.Errorf("%s holds the solution: %v", program, holds)
	}
	source, err := filepath.Abs(top)
	must(t, err)
	if bytes.Contains(contents, []byte(source+"/game")) {
		t.Errorf("%s holds the path %s", program, source)
	}
	build, err := buildinfo.Read(bytes.NewReader(contents))
	must(t, err)
	if hasPixel := strings.Contains(build.String(), "CGO_ENABLED=1"); hasPixel != (filepath.Base(program) == windows) {
		t.Errorf("%s was built with cgo: %v", program, hasPixel)
	}
}

func wantFiles(t *testing.T, folder string, want []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%s has %q, want %q", folder, got, want)
	}
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, said)
	}
	return string(said)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
