// Checking each different program once, on every core.

package mark

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"turtlelife/game/check"
	"turtlelife/game/internal/cores"
	"turtlelife/game/internal/program"
)

// A run is the check of one program, however many handed it in.
type run struct {
	program check.Program
	key     [sha256.Size]byte // of all that the verdict rests on
	result  check.Result
}

// newRun takes the text of p's files, and the other files that were handed in with it.
func newRun(p program.Program, sources []source, others []program.Skipped) (*run, error) {
	read, err := check.Read(p.Path)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	add := func(path, text string) {
		name, _ := filepath.Rel(read.Home, path)
		fmt.Fprintf(hash, "%q %q\n", name, text)
	}
	// A notebook's report names its cells, so the same code in a .py file is another run.
	fmt.Fprintf(hash, "%q %q\n", read.Source, program.PlaceInNotebook(p.Path, strings.Count(read.Source, "\n")))
	for n := 1; n < len(sources); n++ {
		add(p.Files[n], sources[n].text)
	}
	for _, other := range others { // such as a puzzle that it reads
		if slices.ContainsFunc(sources, func(file source) bool { return strings.Contains(file.text, filepath.Base(other.Path)) }) {
			data, _ := os.ReadFile(other.Path)
			add(other.Path, string(data))
		}
	}
	return &run{program: read, key: [sha256.Size]byte(hash.Sum(nil))}, nil
}

func (r *run) check(ctx context.Context, checker *check.Checker, search bool) {
	defer func() { // a fault of the checker's on one program must not cost the whole class
		if fault := recover(); fault != nil {
			problem := check.Part{Status: check.Unknown, Reason: fmt.Sprintf("The checker itself failed on this program: %v.", fault)}
			r.result = check.Result{Status: check.Unknown, Program: &problem}
		}
	}()
	r.result = checker.Check(ctx, r.program)
	if search && r.result.Status == check.Fail {
		r.result = checker.Locate(ctx, r.program, r.result)
	}
	for _, p := range allParts(r.result) {
		place := program.PlaceInNotebook(r.program.Path, p.Line)
		warning := fmt.Sprintf("Line %d of the program is %s in the notebook.", p.Line, place)
		if place != "" && p.File == "" && !slices.Contains(r.result.Warnings.List(), warning) {
			r.result.Warnings.Add(warning)
		}
	}
}

type runs struct {
	list  []*run
	byKey map[[sha256.Size]byte]*run
}

// add returns r, or an earlier run of an identical program.
func (all *runs) add(r *run) *run {
	if all.byKey == nil {
		all.byKey = map[[sha256.Size]byte]*run{}
	}
	if all.byKey[r.key] == nil {
		all.byKey[r.key] = r
		all.list = append(all.list, r)
	}
	return all.byKey[r.key]
}

func (all *runs) checkAll(ctx context.Context, o Options) error {
	if len(all.list) == 0 {
		return nil
	}
	checker, err := check.New(ctx, check.Options{Python: o.Python, Guard: true, Serial: true})
	if err != nil {
		return err
	}
	var paths []string
	for _, r := range all.list {
		paths = append(paths, r.program.Path)
	}
	if err := checker.Ready(paths); err != nil {
		return err
	}
	return cores.Each(ctx, len(all.list), o.Progress, func(n int) { all.list[n].check(ctx, checker, !o.noSearch) })
}
