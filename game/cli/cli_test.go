package cli

import (
	"strings"
	"testing"
)

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	overview, _, _ := runLine("", "--help")
	for _, cmd := range commands() {
		for _, line := range []string{cmd.name + " --help", cmd.name + " -h", "help " + cmd.name} {
			stdout, stderr, code := runLine("", line)
			if code != 0 || stderr != "" || !strings.HasPrefix(stdout, "Usage: "+cmd.fullName()) || !strings.Contains(stdout, "Example:\n  turtlelife") {
				t.Errorf("%s: exit %d, stderr %q, stdout:\n%s", line, code, stderr, stdout)
			}
		}
		if !strings.Contains(overview, "\n  "+cmd.name) {
			t.Errorf("--help does not list %s", cmd.name)
		}
	}
}

func TestVersion(t *testing.T) {
	for _, line := range []string{"version", "--version"} {
		if stdout, _, code := runLine("", line); code != 0 || !strings.HasPrefix(stdout, "turtlelife ") || !strings.Contains(stdout, " go1.") ||
			!strings.HasSuffix(stdout, " ("+edition+" edition)\n") {
			t.Errorf("%s: exit %d, stdout %q", line, code, stdout)
		}
	}
}

func TestWrongUsageIsRefusedBeforeAnyWindowOpens(t *testing.T) {
	for line, want := range map[string]string{
		"--fdae":               "the nearest is --fade",
		"--fade=maybe":         "takes no value",
		"glider --delay":       "--delay needs a value",
		"--delay -1s":          `--delay "-1s"`,
		"--delay 9999999h":     `--delay "9999999h"`,
		"--generations -1":     "whole number from 0",
		"--random NaN":         "from 0 to 1",
		"--boundary 3":         "constant or periodic",
		"glider --at 34,34":    "--at 34,34",
		"glider acorn":         "expected one pattern",
		"-":                    "only 'turtlelife run'",
		"runn glider":          "did you mean 'turtlelife run ...'",
		"--fade run glider":    "A command goes first",
		"-fade":                "no flag -fade; the nearest is --fade",
		"---fade":              "bad flag syntax",
		"run -o x.png":         "the nearest is --out",
		"run --exit":           "there is no flag --exit\n",
		"version extra":        "takes no arguments",
		"--\x1b[2J":            "no flag --\ufffd[2J",
		"run -- --fade glider": `got "--fade" and "glider"`,
	} {
		if stdout, stderr, code := runLine("", line); code != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: exit %d, stdout %q, stderr %q; want exit 2 and %q", line, code, stdout, stderr, want)
		}
	}
}

func TestAProgramGivenAsAPatternIsSentToTry(t *testing.T) {
	if _, stderr, code := runLine("", "../starters/life.py"); code != 1 || !strings.Contains(stderr, "'turtlelife try ../starters") {
		t.Errorf("exit %d, stderr %q", code, stderr)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
