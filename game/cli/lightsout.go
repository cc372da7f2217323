package cli

import "flag"

var lightsOutCommand = command{
	name: "lightsout",
	setup: func(*flag.FlagSet) action {
		return func(console, []string) error { return usagef("this command is not built yet") }
	},
}
