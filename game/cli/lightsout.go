// turtlelife lightsout

package cli

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"turtlelife/game/internal/safefile"
	"turtlelife/game/internal/text/terminal"
	"turtlelife/game/lightsout"
	"turtlelife/turtle"
)

var lightsOutCommand = command{
	name:    "lightsout",
	args:    "[FILE]",
	summary: "play, solve or save a Lights Out puzzle",
	about: "Plays the Lights Out lab in a window. Where none can open, it is a browser\n" +
		"tab; or else the console, if there is no desktop or lines are piped in.\n" +
		"FILE has 25 values, 0 or 1, row by row; - is stdin. With no FILE, level or\n" +
		"random board, it plays the lab's example. The keys are listed when play starts.",
	example: "turtlelife lightsout --level 3\n" +
		"turtlelife lightsout --presses 8 --seed 42\n" +
		"turtlelife lightsout puzzle.txt --solve\n" +
		"turtlelife lightsout --level 5 --out lights.txt",
	setup: func(flags *pflag.FlagSet) action {
		const most = lightsout.MostPresses
		f := &lightsOutFlags{flags: flags, seed: seedFlag(flags)}
		intFlag(flags, &f.level, "level", 1, most, fmt.Sprintf("play level `N`, from 1 to %d, which needs N presses", most))
		intFlag(flags, &f.presses, "presses", 1, most, fmt.Sprintf("play a random board that needs `N` presses, from 1 to %d", most))
		flags.BoolVar(&f.random, "random", false, "play a random board that can be solved")
		flags.BoolVar(&f.solve, "solve", false, "don't play: print a shortest solution, one ROW COL a line")
		flags.StringVar(&f.out, "out", "", "don't play: save the puzzle in `FILE`, one value a line, as the lab reads it")
		declareBrowserFlag(flags)
		return f.run
	},
}

// lightsOutFlags say which puzzle to take, and what to do with it.
type lightsOutFlags struct {
	level, presses int // 0 unless given
	random, solve  bool
	out            string
	seed           *int
	flags          *pflag.FlagSet
}

func (f *lightsOutFlags) run(c console, args []string) error {
	file, err := atMostOne(args, "puzzle file")
	if err != nil {
		return err
	}
	if err := f.check(file); err != nil {
		return err
	}
	puzzle, err := f.puzzle(c, file)
	if err != nil {
		return err
	}
	if puzzle.Note != "" {
		complain(c.stderr, fmt.Errorf("note: %s: %s", puzzle.Name, puzzle.Note))
	}
	if f.out != "" {
		if err := savePuzzle(c, puzzle, f.out); err != nil || !f.solve {
			return err
		}
	}
	if f.solve {
		return f.printSolution(c, puzzle)
	}

	return inWindowOrConsole(c,
		func(wn *turtle.Screen) { lightsout.Play(wn, puzzle, c.stdout, func(lightsout.Puzzle, string) {}) },
		func() error { return lightsout.PlayInConsole(c.stdin, puzzle, c.stdout) })
}

func (f *lightsOutFlags) isRandom() bool { return f.random || f.presses > 0 }

// check refuses flags that contradict one another.
func (f *lightsOutFlags) check(file string) error {
	var sources []string
	if file != "" {
		sources = append(sources, fmt.Sprintf("the file %q", file))
	}
	if f.level > 0 {
		sources = append(sources, "--level")
	}
	if f.presses > 0 {
		sources = append(sources, "--presses") // which is random, with --random or without
	} else if f.random {
		sources = append(sources, "--random")
	}

	if len(sources) > 1 {
		return usagef("give either %s or %s, not both", sources[0], sources[1])
	}
	if f.flags.Changed("seed") && !f.isRandom() {
		return usagef("--seed needs --random or --presses")
	}
	if f.flags.Changed("out") && (f.out == "" || f.out == "-") {
		return usagef("--out needs the name of a file")
	}
	return nil
}

func (f *lightsOutFlags) puzzle(c console, file string) (lightsout.Puzzle, error) {
	switch {
	case file == "-":
		return lightsout.Read("stdin", c.stdin)
	case file != "":
		return lightsout.ReadFile(file)
	case f.level > 0:
		return lightsout.Level(f.level), nil
	case f.presses > 0:
		return lightsout.RandomNeeding(f.presses, *f.seed), nil
	case f.random:
		return lightsout.Random(*f.seed), nil
	}
	return lightsout.Example(), nil
}

// printSolution keeps stdout for the presses alone, so that a program can read them.
func (f *lightsOutFlags) printSolution(c console, puzzle lightsout.Puzzle) error {
	presses, solvable := lightsout.Solve(puzzle.Board)
	switch {
	case !solvable:
		return fmt.Errorf("%s: this board has no solution", puzzle.Name)
	case len(presses) == 0:
		complain(c.stderr, fmt.Errorf("note: %s: every light is off already", puzzle.Name))
	case f.isRandom() && !f.flags.Changed("seed") && f.out == "":
		fmt.Fprintln(c.stderr, puzzle.Name) // it has the seed, without which the board is lost
	}
	for _, press := range presses {
		fmt.Fprintln(c.stdout, press)
	}
	return nil
}

// savePuzzle replaces another puzzle or an empty file, and nothing else, since
// a slip such as "--out lab.py" would lose a student's work.
func savePuzzle(c console, puzzle lightsout.Puzzle, path string) error {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		if _, err := lightsout.ReadFile(path); err != nil {
			return fmt.Errorf("%s is not a puzzle, so it was left as it is; give --out another name", path)
		}
	}
	if err := safefile.Write(path, lightsout.Format(puzzle.Board)); err != nil {
		return err
	}

	needs := "It has no solution."
	if presses, solvable := lightsout.Solve(puzzle.Board); solvable {
		needs = fmt.Sprintf("Fewest presses: %d.", len(presses))
	}
	fmt.Fprintln(c.stderr, terminal.Plain(fmt.Sprintf("Saved in %s: %s. %s", path, puzzle.Name, needs)))
	return nil
}
