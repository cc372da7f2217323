package cli

import "flag"

var patternsCommand = command{
	name: "patterns",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
