package check

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func TestEveryCoreIsUsedAndACancelStopsTheRest(t *testing.T) {
	cores := runtime.GOMAXPROCS(0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var together sync.WaitGroup
	together.Add(cores)
	var ran atomic.Int32
	var counts []int
	err := Each(ctx, 3*cores, func(done, _ int) { counts = append(counts, done) }, func(int) {
		ran.Add(1)
		together.Done()
		together.Wait() // only returns if a job is running on every core
		cancel()
	})
	if err == nil || int(ran.Load()) != cores || len(counts) != 3*cores+1 || !slices.IsSorted(counts) {
		t.Errorf("got %v, %d jobs on %d cores, and the progress %v", err, ran.Load(), cores, counts)
	}
}
