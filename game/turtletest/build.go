// Compiling the program under test.

package turtletest

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

// builds holds, for each program asked for so far, a func() (string, error) that compiles it once.
var builds sync.Map

// Build compiles a main package, and returns the path of the program. The
// tests of one package share the file, so none should move or change it.
// If the test runs under the race detector, so will the program.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	return BuildWith(t, pkg)
}

// BuildWith is [Build] with settings for the go command, such as
// "CGO_ENABLED=0" or "GOFLAGS=-tags=student". With any, there is no race detector.
func BuildWith(t testing.TB, pkg string, settings ...string) string {
	t.Helper()
	here, err := os.Getwd()
	check(t, err)
	test, err := os.Executable()
	check(t, err)

	// "go test" runs a test from a folder that it removes afterwards, which
	// is the only place that outlasts one test and is still tidied up.
	folder := filepath.Dir(test)
	if !strings.HasPrefix(filepath.Base(filepath.Dir(folder)), "go-build") {
		folder = t.TempDir()
	}
	goSettings := slices.DeleteFunc(os.Environ(), func(s string) bool {
		return !strings.HasPrefix(s, "GO") && !strings.HasPrefix(s, "CGO")
	})
	build, _ := builds.LoadOrStore(fmt.Sprint(here, folder, pkg, goSettings, settings),
		sync.OnceValues(func() (string, error) { return compile(folder, pkg, settings) }))
	program, err := build.(func() (string, error))()
	check(t, err)
	return program
}

func compile(parent, pkg string, settings []string) (program string, err error) {
	folder, err := os.MkdirTemp(parent, "program")
	if err != nil {
		return "", err
	}
	program = filepath.Join(folder, path.Base(pkg))
	if runtime.GOOS == "windows" || slices.Contains(settings, "GOOS=windows") {
		program += ".exe"
	}
	args := []string{"build", "-ldflags=-w", "-o", program} // -w: a debugger's tables are slow to link
	if builtWith("-race", "true") && len(settings) == 0 {
		args = append(args, "-race")
	}
	cmd := exec.Command("go", append(args, pkg)...)
	cmd.Env = append(os.Environ(), settings...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build %s: %w\n%s", pkg, err, output)
	}
	return program, nil
}

func builtWith(setting, value string) bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: setting, Value: value})
}
