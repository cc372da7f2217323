// Package cores spreads jobs over all of the computer's cores.
package cores

import (
	"context"
	"runtime"
)

// Each calls job(0) to job(count-1), as many at once as there are cores, and
// returns when none is running. Once ctx is done it starts no more. It calls
// progress on the caller's goroutine, from 0 to count, unless that is nil.
func Each(ctx context.Context, count int, progress func(done, total int), job func(n int)) error {
	waiting, finished := make(chan int, count), make(chan bool)
	for n := range count {
		waiting <- n
	}
	close(waiting)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for n := range waiting {
				if ctx.Err() == nil {
					job(n)
				}
				finished <- true
			}
		}()
	}
	for done := range count + 1 {
		if done > 0 {
			<-finished
		}
		if progress != nil {
			progress(done, count)
		}
	}
	return ctx.Err()
}
