// turtlelife version

package cli

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
)

var versionCommand = command{
	name:    "version",
	summary: "print the build's version",
	about:   "Prints the version of this build, and the Go that built it.",
	example: "turtlelife version",
	setup:   func(*flag.FlagSet) action { return printVersion },
}

func printVersion(c console, args []string) error {
	if err := noArguments(args); err != nil {
		return err
	}
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	fmt.Fprintf(c.stdout, "turtlelife %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
