// How the user starts Python and this program, for the messages that say what to type next.

package cli

import (
	"os"
	"os/exec"
	"runtime"

	"turtlelife/game/check"
)

func pythonCommand() string {
	if runtime.GOOS == "windows" {
		return "py"
	}
	return "python3"
}

// ownCommand allows for "python -m turtlelife", since pip may have put the program where no shell looks.
func ownCommand() string {
	python := os.Getenv(check.PythonVariable)
	if python == "" {
		return "turtlelife"
	}
	for _, name := range []string{"python", "python3"} {
		if path, _ := exec.LookPath(name); path == python {
			return name + " -m turtlelife"
		}
	}
	if _, err := exec.LookPath("py"); err == nil && runtime.GOOS == "windows" {
		return "py -m turtlelife"
	}
	return asTyped(python) + " -m turtlelife"
}
