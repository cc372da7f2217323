//go:build unix

package driver

import (
	"syscall"
	"time"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // without it, the limit on the clock still holds
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
