// Turtlelife is CMPT115's Game of Life, and the Lights Out lab, on a Go port
// of Python's turtle module. Run it with --help to see its commands.
package main

import (
	"os"

	"turtlelife/game/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
