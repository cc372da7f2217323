// Package cli is the command line: each command's flags, help and exit code.
// Every command has a file of its own.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/text/terminal"
)

// A command is one thing that turtlelife can do.
type command struct {
	name    string // the word after "turtlelife"; empty for the game itself
	args    string // what follows the flags, as in "[FILE]"
	summary string // one line, for the list of commands
	about   string // a paragraph, for --help
	example string // command lines, for --help

	// setup declares the command's flags, and returns what to do once they have been read.
	setup func(flags *pflag.FlagSet) action
}

// An action carries out a command, given the arguments that are not flags.
type action func(c console, args []string) error

// console is where a command reads and writes.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// commands lists every command. The first runs when none is named.
func commands() []command {
	return []command{
		playCommand, starterCommand, runCommand, patternsCommand, lightsOutCommand,
		compareCommand, checkCommand, tryCommand, markCommand, versionCommand,
	}
}

// A usageError is a mistake in the command line. It gives exit code 2.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// errReported gives exit code 1 when the command has already said what failed.
var errReported = errors.New("already reported")

// Main runs the command that args name, and returns the exit code:
// 0 done, 1 failed, 2 wrong usage. Call it from the main goroutine.
func Main(args []string) int {
	return waitIfDoubleClicked(args, execute(console{os.Stdin, watchStdout(), os.Stderr}, args))
}

func execute(c console, args []string) int {
	cmd, args := pick(args)
	flags := pflag.NewFlagSet(cmd.fullName(), pflag.ContinueOnError)
	act := cmd.setup(flags)
	args, err := parseFlags(flags, args)
	if err == nil && cmd.name == "" {
		err = misplacedCommand(args)
	}
	if err == nil {
		err = act(c, args)
	}

	switch {
	case err == nil:
		return 0
	case errors.Is(err, pflag.ErrHelp):
		printHelp(c.stdout, cmd, flags)
		return 0
	case errors.Is(err, errReported):
		return 1
	case errors.As(err, &usageError{}):
		complain(c.stderr, err)
		fmt.Fprintf(c.stderr, "See '%s --help'.\n", cmd.fullName())
		return 2
	default:
		complain(c.stderr, err)
		return 1
	}
}

// pick returns the command that args start with, and the rest of args.
func pick(args []string) (command, []string) {
	if len(args) == 0 {
		return playCommand, nil
	}
	if args[0] == "help" {
		cmd, _ := pick(args[1:])
		return cmd, []string{"--help"}
	}
	if args[0] == "--version" {
		return versionCommand, args[1:]
	}
	for _, cmd := range commands()[1:] {
		if cmd.name == args[0] {
			return cmd, args[1:]
		}
	}
	return playCommand, args
}

func (cmd command) fullName() string {
	return strings.TrimSpace("turtlelife " + cmd.name)
}

// complain prints an error, which may quote a user's file, as plain text.
func complain(stderr io.Writer, err error) {
	for line := range strings.SplitSeq("turtlelife: "+err.Error(), "\n") {
		fmt.Fprintln(stderr, terminal.Plain(line))
	}
}
