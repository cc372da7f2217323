package cli

// These tests end the built program in every way, at every stage.

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"turtlelife/game/turtletest"
)

var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func TestEndingTheGameAtEveryStage(t *testing.T) { endAtEveryStage(t, 0) }

// endAtEveryStage ends each stage in one of three ways. Turns 0, 1 and 2 give each stage all three.
func endAtEveryStage(t *testing.T, turn int) {
	program := turtletest.Build(t, "turtlelife")
	display := turtletest.NewDisplay(t, 1280, 1024)
	display.StartWindowManager()

	for n, stage := range []struct{ name, keys string }{
		{"seeding", "x"}, {"prompt", "Return"}, {"running", "2"}, {"paused", "space 2"},
		{"between the passes", "space 2 p"}, {"stopped", "2 Escape"}, {"seeding again", "2 r"},
	} {
		signal := append(endingSignals, nil)[(n+turn)%3]
		t.Log(stage.name, signal)
		p := startPlaying(t, display, program, "glider")
		p.Key(append(strings.Fields(stage.keys), "question")...)
		p.WaitForOutput("Right click") // so the keys before it have been heard
		if signal == nil {
			p.Close()
			p.wantQuietEnd(0)
		} else {
			p.Signal(signal)
			p.wantQuietEnd(-1)
		}
	}
}

func TestEndingAnExport(t *testing.T) {
	turtletest.Need(t, "sh") // signals are not for Windows
	program := turtletest.Build(t, "turtlelife")
	for _, signal := range endingSignals {
		folder := t.TempDir()
		old := filepath.Join(folder, "old.gif")
		if err := os.WriteFile(old, []byte("precious"), 0o600); err != nil {
			t.Fatal(err)
		}
		process := turtletest.Start(t, exec.Command(program, "run", "--random", "0.4", "--generations", "5000", "--out", old))
		process.WaitForOutput("--seed")
		process.Signal(signal)
		code := process.Wait()

		files, _ := os.ReadDir(folder)
		text, _ := os.ReadFile(old)
		if code != -1 || len(files) != 1 || string(text) != "precious" || strings.Contains(process.Output(), "goroutine") {
			t.Errorf("%v: exit code %d, files %v, and %d bytes in the old one", signal, code, files, len(text))
		}
	}
}

func TestAStdoutThatCannotBeWritten(t *testing.T) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	program := turtletest.Build(t, "turtlelife")
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	reader, closedPipe, err := os.Pipe()
	if err != nil || reader.Close() != nil {
		t.Fatal(err)
	}

	for want, stdout := range map[string]*os.File{
		"turtlelife: cannot write to stdout: no space left on device\n": full,
		"": closedPipe, // as in "turtlelife compare | head"
	} {
		for _, line := range []string{"", "run glider", "patterns", "compare", "lightsout --solve", "--help"} {
			cmd := display.Command(program, strings.Fields(line)...)
			cmd.Stdout = stdout
			process := turtletest.Start(t, cmd)
			if code := process.Wait(); code != 1 || process.Output() != want {
				t.Errorf("%q: got exit code %d, want 1 and the output %q", line, code, want)
			}
		}
	}
}
