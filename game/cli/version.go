// turtlelife version

package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"
)

// releaseVersion is set by .ci/release, as it links the program.
var releaseVersion string

var versionCommand = command{
	name:    "version",
	summary: "print the build's version",
	about:   "Prints the version of this build, the Go that built it, and its edition.",
	example: "turtlelife version",
	setup:   func(*pflag.FlagSet) action { return printVersion },
}

func printVersion(c console, args []string) error {
	if err := noArguments(args); err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "turtlelife %s %s %s/%s (%s edition)\n",
		cmp.Or(releaseVersion, moduleVersion(), "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH, edition)
	return nil
}

// moduleVersion is what the go command worked out from git, if anything.
func moduleVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return ""
}
