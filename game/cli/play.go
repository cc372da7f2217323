package cli

import "flag"

var playCommand = command{
	name: "",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
