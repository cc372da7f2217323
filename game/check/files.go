// Checking many files at once.

package check

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"turtlelife/game/check/internal/result"
	"turtlelife/game/internal/program"
)

// Files checks each file, and each program in and under each folder, in
// parallel. It calls progress as it goes. A file that is wrong, or cannot be
// read, is one of the results; an error means that there are none.
//
// When Files returns, even because ctx is done, it has ended the processes
// that it started and removed their temporary folders.
func Files(ctx context.Context, paths []string, progress func(done, total int)) ([]Result, error) {
	c, err := New(ctx, Options{})
	if err != nil {
		return nil, err
	}
	return c.Files(ctx, paths, progress)
}

// Files is the function Files, with this checker's options.
func (c *Checker) Files(ctx context.Context, paths []string, progress func(done, total int)) ([]Result, error) {
	files, _, err := program.List(paths)
	if err != nil {
		return nil, err
	}
	if err := c.Ready(files); err != nil {
		return nil, err
	}
	results := make([]Result, len(files))
	seats := make(chan struct{}, runtime.GOMAXPROCS(0))
	var checking sync.WaitGroup
	var counting sync.Mutex
	done := 0
	progress(done, len(files))
	for n, file := range files {
		if seats <- struct{}{}; ctx.Err() != nil {
			break
		}
		checking.Go(func() {
			results[n] = c.file(ctx, file)
			<-seats
			counting.Lock()
			defer counting.Unlock()
			done++
			progress(done, len(files))
		})
	}
	checking.Wait()
	if ctx.Err() != nil {
		progress(len(files), len(files))
		return nil, ctx.Err()
	}
	return results, nil
}

// Ready returns an error if every one of the programs at paths needs Python, and there is none.
func (c *Checker) Ready(paths []string) error {
	if slices.ContainsFunc(paths, program.IsGo) {
		return nil
	}
	return c.noPython
}

func (c *Checker) file(ctx context.Context, path string) Result {
	p, err := Read(path)
	if err != nil {
		r := result.NotChecked(result.Life, result.CannotTell(sentence(err.Error())))
		r.File, r.Language = path, result.Python
		return r
	}
	return c.Check(ctx, p)
}
