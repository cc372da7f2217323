// The kernel's part of the guard. The languages' own parts, which also say what was refused, are always on too.

package run

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/landlock-lsm/go-landlock/landlock"
	kernel "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// systemFiles are what any program needs in order to start.
var systemFiles = []string{
	"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share/zoneinfo", "/nix/store",
	"/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/sys/devices/system/cpu",
}

// confined calls start on a thread that can write only in folder, can read only
// that and readable, and has no network. A process that it starts inherits all this.
func confined(folder string, readable []string, start func() error) error {
	version, err := kernel.LandlockGetABIVersion()
	if err != nil {
		return start()
	}
	own := landlock.RWDirs(folder)
	if version > 1 { // asking the first version for it would turn the guard off
		own = own.WithRefer()
	}
	rules := []landlock.Rule{own, landlock.RWFiles(os.DevNull)}
	for _, path := range append(readable, systemFiles...) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	ruleset, flags, err := landlock.V11.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return fmt.Errorf("the guard cannot be set up: %w", err)
	}
	defer func() { _ = unix.Close(ruleset) }()

	started := make(chan error)
	go func() {
		runtime.LockOSThread() // and never unlocked, so the thread ends with this goroutine
		err := errors.Join(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), kernel.LandlockRestrictSelf(ruleset, flags))
		if err == nil {
			err = start()
		}
		started <- err
	}()
	return <-started
}
