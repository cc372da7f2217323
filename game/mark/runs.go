// Checking each program once, on every core, and not again in a later round.

package mark

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"turtlelife/game/check"
	"turtlelife/game/internal/source/program"
)

const runsFile = ".checked.gob"

// savedRuns only saves time, so one that cannot be read is as good as none.
type savedRuns struct {
	Checker string                  // the build and the Python that made them
	Results map[string]check.Result // by attempt.key
}

func readSavedRuns(out, python string) savedRuns {
	self, _ := os.Executable()
	build, err := os.ReadFile(self)
	fresh := savedRuns{fmt.Sprintf("%x %s", sha256.Sum256(build), python), map[string]check.Result{}}
	var saved savedRuns
	if data, _ := os.ReadFile(filepath.Join(out, runsFile)); err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) == nil && saved.Checker == fresh.Checker {
		maps.Copy(fresh.Results, saved.Results)
	}
	return fresh
}

// write leaves out the results that installing something may change.
func (saved savedRuns) write(w io.Writer) error {
	maps.DeleteFunc(saved.Results, func(_ string, r check.Result) bool {
		return r.Program != nil && r.Status == check.Unknown ||
			slices.ContainsFunc(allParts(r), func(p check.NamedPart) bool { return p.Error == "ModuleNotFoundError" })
	})
	return gob.NewEncoder(w).Encode(saved)
}

// checkAll gives every attempt its verdict.
func (c *class) checkAll(ctx context.Context) error {
	checker, err := check.New(ctx, check.Options{Python: c.options.Python, Slips: true})
	if err != nil {
		return err
	}
	var all, toRun []*attempt
	var paths []string
	for _, s := range c.students {
		all = append(all, s.attempts...)
	}
	python := ""
	if slices.ContainsFunc(all, func(a *attempt) bool { return !program.IsGo(a.program.Path) }) {
		python = checker.Python()
	}
	c.saved = readSavedRuns(c.options.Out, python)
	for _, a := range all {
		if _, known := c.saved.Results[a.key]; !known {
			c.saved.Results[a.key] = check.Result{}
			toRun, paths = append(toRun, a), append(paths, a.program.Path)
		}
	}
	if err := checker.Ready(paths); err != nil && len(paths) > 0 {
		return err
	}
	if err := check.Each(ctx, len(toRun), c.options.Progress, func(n int) { toRun[n].check(ctx, checker) }); err != nil {
		return err
	}
	for _, a := range toRun {
		c.saved.Results[a.key] = a.result
	}
	for _, a := range all {
		a.result = c.saved.Results[a.key]
		a.result.File = a.name()
	}
	c.ran = len(toRun)
	return nil
}

func (a *attempt) check(ctx context.Context, checker *check.Checker) {
	defer func() { // a fault of the checker's on one program must not cost the whole class
		if fault := recover(); fault != nil {
			problem := check.Part{Status: check.Unknown, Reason: fmt.Sprintf("The checker itself failed on this program: %v.", fault)}
			a.result = check.Result{Status: check.Unknown, Program: &problem}
		}
	}()
	a.result = checker.Check(ctx, a.program)
}
