// Checking many files at once.

package check

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/source/program"
)

// Files checks each file, and each program in and under each folder, in
// parallel. It calls progress as it goes. A file that is wrong, or cannot be
// read, is one of the results; an error means that there are none.
func (c *Checker) Files(ctx context.Context, paths []string, progress func(done, total int)) ([]Result, error) {
	files, _, err := program.List(paths)
	if err != nil {
		return nil, err
	}
	if err := c.Ready(files); err != nil {
		return nil, err
	}
	classmates := slices.DeleteFunc(slices.Clone(files), func(file string) bool { // a folder within a named one is one student's
		return !slices.ContainsFunc(paths, func(path string) bool { return path == file || filepath.Clean(path) == filepath.Dir(file) })
	})
	results := make([]Result, len(files))
	if err := Each(ctx, len(files), progress, func(n int) { results[n] = c.file(ctx, files[n], classmates...) }); err != nil {
		return nil, err
	}
	return results, nil
}

// Each calls job(0) to job(count-1), one to a core, and starts no more once ctx is done. Progress may be nil.
func Each(ctx context.Context, count int, progress func(done, total int), job func(n int)) error {
	var turn sync.Mutex
	done := 0
	report := func(more int) {
		turn.Lock()
		defer turn.Unlock()
		if done += more; progress != nil {
			progress(done, count)
		}
	}
	report(0)
	var jobs errgroup.Group
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	for n := range count {
		jobs.Go(func() error {
			defer report(1)
			if ctx.Err() == nil {
				job(n)
			}
			return ctx.Err()
		})
	}
	return jobs.Wait()
}

// Ready returns an error if every one of the programs at paths needs Python, and there is none.
func (c *Checker) Ready(paths []string) error {
	if slices.ContainsFunc(paths, program.IsGo) {
		return nil
	}
	_, err := c.python()
	return err
}

// file checks the program at path, among those of any classmates.
func (c *Checker) file(ctx context.Context, path string, classmates ...string) Result {
	p, err := Read(path)
	if err != nil {
		r := result.NotChecked(result.Life, result.CannotTell(sentence(err.Error())))
		r.File, r.Language = path, result.Python
		return r
	}
	p.Shared = slices.ContainsFunc(classmates, func(other string) bool { return other != path && filepath.Dir(other) == filepath.Dir(path) })
	return c.Check(ctx, p)
}
