// The text that --help prints.

package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
)

func printHelp(w io.Writer, cmd command, flags *pflag.FlagSet) {
	fmt.Fprintf(w, "Usage: %s\n\n%s\n", strings.TrimSpace(cmd.fullName()+" "+cmd.args), cmd.about)

	heading := "\nFlags:\n"
	flags.VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		fmt.Fprintf(w, "%s  %-20s %s\n", heading, "--"+f.Name+" "+value, usage)
		heading = ""
	})

	if cmd.name == "" {
		fmt.Fprintln(w, "\nOther commands, each with its own --help:")
		for _, other := range commands()[1:] {
			fmt.Fprintf(w, "  %-20s %s\n", other.name, other.summary)
		}
	}

	fmt.Fprintf(w, "\nExample:\n  %s\n", strings.ReplaceAll(cmd.example, "\n", "\n  "))
}
