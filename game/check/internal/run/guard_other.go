//go:build !linux

package run

// confined only starts the process, since this kernel takes no part in the guard.
func confined(_ string, _ []string, start func() error) error { return start() }
