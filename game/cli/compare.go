package cli

import "flag"

var compareCommand = command{
	name: "compare",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
