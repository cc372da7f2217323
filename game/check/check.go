// Package check runs a student's Python program for the assignment, holds the
// generations that it shows against package game, and explains what differs.
//
// It is no sandbox: the program can do whatever the user can.
package check

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"turtlelife/game/check/internal/board"
	"turtlelife/game/check/internal/player"
	"turtlelife/game/internal/textfile"
)

// A checker holds what is the same for every file.
type checker struct {
	python  string
	limits  player.Limits
	perFile time.Duration
	seeds   map[int][]int // the boards for each boundary condition
}

func newChecker(ctx context.Context) (checker, error) {
	python, err := player.FindPython(ctx)
	limits := player.Limits{Work: 5 * time.Second, Wait: 20 * time.Second, Output: 1 << 20, Memory: 512 << 20}
	return checker{python, limits, 2 * time.Minute, provingSeeds}, err
}

// Files checks each file, and each .py file in and under each folder, in
// parallel. It calls progress as it goes. A file that is wrong, or cannot be
// read, is one of the results; an error means that there are none.
//
// When Files returns, even because ctx is done, it has ended the processes
// that it started and removed their temporary folders.
func Files(ctx context.Context, paths []string, progress func(done, total int)) ([]Result, error) {
	files, err := listFiles(paths)
	if err != nil {
		return nil, err
	}
	c, err := newChecker(ctx)
	if err != nil {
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

func (c checker) file(ctx context.Context, path string) Result {
	var result Result
	if err := c.examine(ctx, path, func(e *exam) { result = e.judge() }); err != nil {
		result = notChecked(Part{Status: Unknown, Reason: sentence(err.Error())})
	}
	result.File = path
	return result
}

// examine calls use with the program at path, ready to be played.
func (c checker) examine(ctx context.Context, path string, use func(*exam)) error {
	source, err := textfile.ReadFile(path)
	if err != nil {
		return fmt.Errorf("the file cannot be read: %s", strings.TrimPrefix(err.Error(), path+": "))
	}
	home, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, c.perFile,
		fmt.Errorf("the check was stopped at its limit of %g seconds for one file", c.perFile.Seconds()))
	defer cancel()
	return c.withExam(ctx, player.Program{Python: c.python, Source: source, Home: home, Limits: c.limits, Colour: board.Colour}, use)
}

// sentence gives text a capital letter and a full stop.
func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }
