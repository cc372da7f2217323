// Reading and checking each program once, on every core, and not again in a later round.

package mark

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"turtlelife/game/check"
	"turtlelife/game/internal/source/program"
)

const runsFile = ".checked.gob"

// savedRuns only saves time, so one that cannot be read is as good as none.
type savedRuns struct {
	Build, Python string                  // that made them
	Surveys       map[string]survey       // by the digest of the files
	Results       map[string]check.Result // by attempt.key
}

func readSavedRuns(path string) (saved savedRuns) {
	var build string
	self, _ := os.Executable()
	if info, err := os.Stat(self); err == nil {
		build = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	}
	if data, _ := os.ReadFile(path); gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) != nil || saved.Build != build || build == "" {
		saved = savedRuns{Build: build}
	}
	saved.Surveys, saved.Results = merged(saved.Surveys, nil), merged(saved.Results, nil)
	return saved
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
	checker, err := check.New(ctx, check.Options{Python: c.Settings.Python, Slips: true, Scratch: c.out.scratch})
	if err != nil && c.options.Python == "" {
		return fmt.Errorf("%w\nAn earlier round chose that Python. Choose another with --python", err)
	} else if err != nil {
		return err
	}
	c.saved = readSavedRuns(c.out.path(runsFile))
	var all, toRun []*attempt
	for _, s := range c.Students {
		c.findPrograms(s)
		all = append(all, s.attempts...)
	}
	if slices.ContainsFunc(all, func(a *attempt) bool { return !program.IsGo(a.path) }) && checker.Python() != c.saved.Python {
		c.saved.Python, c.saved.Results = checker.Python(), map[string]check.Result{}
	}
	var paths []string
	for _, a := range all {
		if _, known := c.saved.Results[a.key]; !known {
			c.saved.Results[a.key] = check.Result{}
			toRun, paths = append(toRun, a), append(paths, a.path)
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
	cannotTell := func(fault any) {
		problem := check.Part{Status: check.Unknown, Reason: fmt.Sprintf("The checker itself failed on this program: %v.", fault)}
		a.result = check.Result{Status: check.Unknown, Program: &problem}
	}
	defer func() { // a fault of the checker's on one program must not cost the whole class
		if fault := recover(); fault != nil {
			cannotTell(fault)
		}
	}()
	if p, err := check.Read(a.path); err != nil {
		cannotTell(err)
	} else {
		a.result = checker.Check(ctx, p)
	}
}
