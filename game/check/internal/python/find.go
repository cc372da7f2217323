// Finding the user's Python.

package python

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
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
const probe = `import os,sys;print(*sys.version_info[:3],os.fsencode(chr(0).join(` +
	`[sys.executable,os.path.dirname(os.__file__),sys.prefix,sys.base_prefix]+sys.path[1:])).hex())`

// Find returns the chosen Python or, if chosen is empty, the newest of python3, python and py.
// One that has the turtle module comes before one that lacks it.
func Find(ctx context.Context, chosen string) (Interpreter, error) {
	names := []string{"python3", "python", "py"}
	if chosen != "" {
		names = []string{chosen}
	}
	found, problem := make([]Interpreter, len(names)), "none of python3, python and py is on the PATH"
	var asking sync.WaitGroup
	inFolder := map[string][]string{}
	for _, name := range names {
		if launcher, err := exec.LookPath(name); err == nil {
			problem, inFolder[filepath.Dir(launcher)] = launcher+" is older, or does not run", append(inFolder[filepath.Dir(launcher)], launcher)
		} else if chosen != "" {
			problem = "there is no program called " + chosen
		}
	}
	for n, folder := range slices.Sorted(maps.Keys(inFolder)) {
		asking.Go(func() { // those in one folder are of one installation, so the first that works will do
			for _, launcher := range inFolder[folder] {
				if found[n].Path == "" {
					found[n] = ask(ctx, launcher)
				}
			}
		})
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

// ask returns the zero Interpreter for a launcher that is no use.
func ask(ctx context.Context, launcher string) Interpreter {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, launcher, "-E", "-c", probe)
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
	py.own = append(paths[4:], py.Path, filepath.Join(paths[2], "pyvenv.cfg"), filepath.Join(paths[2], "lib"), filepath.Join(paths[3], "lib"))
	return py
}
