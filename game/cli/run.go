package cli

import "flag"

var runCommand = command{
	name: "run",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
