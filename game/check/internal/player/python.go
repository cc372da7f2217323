// Finding the user's Python.

package player

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"
)

// probe prints the real interpreter's path, since launchers such as py and
// pyenv's are slow to start. It prints nothing in a Python that is too old.
const probe = `import sys
if sys.version_info >= (3, 8): sys.stdout.buffer.write(sys.executable.encode("utf-8"))`

// FindPython returns the path of the first of python3, python and py that is
// Python 3.8 or later.
func FindPython(ctx context.Context) (string, error) {
	problem := "none of python3, python and py is on the PATH"
	for _, name := range []string{"python3", "python", "py"} {
		launcher, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if path := ask(ctx, launcher); path != "" {
			return path, nil
		}
		problem = launcher + " is older, or does not run"
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return "", errors.New("checking needs Python 3.8 or later, and " + problem +
		"\nInstall Python from https://www.python.org/downloads/ and try again.")
}

func ask(ctx context.Context, launcher string) string {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, launcher, "-E", "-c", probe)
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(out))
}
