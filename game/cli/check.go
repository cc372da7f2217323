package cli

import "flag"

var checkCommand = command{
	name: "check",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
