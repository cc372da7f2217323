// Finding the user's Python.

package python

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// An Interpreter is a Python that is new enough.
type Interpreter struct {
	Path    string // of the real program, since launchers such as py and pyenv's are slow to start
	Version string // such as "3.14.0"

	library string   // the folder of its own modules
	own     []string // all the files and folders that it runs on
	rank    []int    // 1 if it has the turtle module, and then its version's numbers
}

// probe is one line with no quotes or signs that cmd.exe would take, since
// pyenv-win's launchers are .bat files. The paths are in hex, whatever the console's encoding.
const probe = `import os,sys,site;print(*sys.version_info[:3],os.fsencode(chr(0).join(` +
	`[sys.executable,os.path.dirname(os.__file__),sys.base_prefix,site.getusersitepackages()]+sys.path[1:])).hex())`

// Find returns the chosen Python or, if chosen is empty, the newest of python3, python and py.
// One that has the turtle module comes before one that lacks it.
func Find(ctx context.Context, chosen string) (Interpreter, error) {
	names := []string{"python3", "python", "py"}
	if chosen != "" {
		names = []string{chosen}
	}
	found, problem := make([]Interpreter, len(names)), "none of python3, python and py is on the PATH"
	var asking sync.WaitGroup
	var asked []string
	for n, name := range names {
		launcher, err := exec.LookPath(name)
		if err != nil && chosen != "" {
			problem = "there is no program called " + chosen
		} else if same := identity(launcher); err == nil && !slices.Contains(asked, same) {
			problem, asked = launcher+" is older, or does not run", append(asked, same)
			asking.Go(func() { found[n] = ask(ctx, launcher) })
		}
	}
	asking.Wait()
	newest := slices.MaxFunc(found, func(a, b Interpreter) int { return slices.Compare(a.rank, b.rank) })
	switch {
	case ctx.Err() != nil:
		return Interpreter{}, ctx.Err()
	case newest.Path == "":
		return Interpreter{}, errors.New("checking needs Python 3.8 or later, and " + problem +
			"\nInstall Python from https://www.python.org/downloads/ and try again.")
	}
	return newest, nil
}

// identity is the same for two names of one launcher: links to one program, or copies of one script such as pyenv's.
func identity(launcher string) string {
	target, _ := filepath.EvalSymlinks(launcher)
	if info, err := os.Stat(target); err == nil && 0 < info.Size() && info.Size() < 4096 {
		text, _ := os.ReadFile(target)
		target = string(text)
	}
	return filepath.Dir(launcher) + cmp.Or(target, launcher)
}

// ask returns the zero Interpreter for a launcher that is no use.
func ask(ctx context.Context, launcher string) Interpreter {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, launcher, "-E", "-S", "-c", probe) // -S: installed packages can be slow to start
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	text := strings.TrimSpace(string(out))
	var major, minor, micro int
	var inHex string
	_, scanErr := fmt.Sscan(text[strings.LastIndex(text, "\n")+1:], &major, &minor, &micro, &inHex)
	joined, hexErr := hex.DecodeString(inHex)
	paths := strings.Split(string(joined), "\x00")
	if errors.Join(err, scanErr, hexErr) != nil || len(paths) < 4 || major == 3 && minor < 8 {
		return Interpreter{}
	}
	py := Interpreter{Path: paths[0], Version: fmt.Sprintf("%d.%d.%d", major, minor, micro), library: paths[1], rank: []int{0, major, minor, micro}}
	if _, err := os.Stat(filepath.Join(py.library, "turtle.py")); err == nil {
		py.rank[0] = 1
	}
	// Not the whole of a prefix, since a virtual environment may be made in the folder of a class.
	environment := filepath.Dir(filepath.Dir(py.Path))
	py.own = append(paths[3:], py.Path, filepath.Join(paths[2], "lib"), filepath.Join(environment, "lib"), filepath.Join(environment, "pyvenv.cfg"))
	return py
}
