//go:build full

package cli

import (
	"os/exec"
	"path/filepath"
	"testing"

	"turtlelife/game/internal/released"
	"turtlelife/turtle/turtletest"
)

func TestWhatTheReleaseSavesOpensToday(t *testing.T) {
	then, now := released.Program(t), turtletest.Build(t, "turtlelife")
	output := func(program string, args ...string) string {
		t.Helper()
		text, err := exec.Command(program, args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, text)
		}
		return string(text)
	}
	for _, name := range []string{"saved.rle", "saved.cells"} {
		file := filepath.Join(t.TempDir(), name)
		output(then, "run", "--random", "0.3", "--seed", "7", "--boundary", "2", "--generations", "5", "--out", file)
		if got, want := output(now, "run", file), output(then, "run", file); got != want {
			t.Errorf("%s: today's program printed\n%s\nand the release\n%s", name, got, want)
		}
	}
}
