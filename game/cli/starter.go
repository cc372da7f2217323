// turtlelife starter: writes a blank program to begin the assignment with.

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"turtlelife/game/compare"
	"turtlelife/game/starters"
)

var starterCommand = command{
	name:    "starter",
	args:    "FILE.py | --go FOLDER",
	summary: "write a blank program to begin the assignment with",
	about: `Writes a starter, with the two functions that you write left blank. It runs
as it is. No file is ever replaced. If your course gave you a file, work in
that one: 'turtlelife check' takes it too.`,
	example: "turtlelife starter my_name.py\nturtlelife starter --go my_life\nturtlelife starter --lightsout lab.py",
	setup: func(flags *pflag.FlagSet) action {
		inGo := flags.Bool("go", false, "write Life in Go, as a folder that builds by itself")
		lab := flags.Bool("lightsout", false, "write the Lights Out lab, and its puzzle file")
		filledIn := flags.Bool("solved", false, "fill in Life's two functions, for a lecture (not in the student's edition)")
		return func(c console, args []string) error {
			name, err := atMostOne(args, "file or folder")
			switch {
			case err != nil:
				return err
			case name == "":
				return usagef("expected a name for your program, as in 'turtlelife starter my_name.py'")
			case *inGo && *lab:
				return usagef("the Lights Out starter is in Python only; leave out --go")
			case *filledIn && compare.Twin == "":
				return usagef("the student's edition holds no answers; leave out --solved")
			case *filledIn && *lab:
				return usagef("--solved is for Life only; 'turtlelife compare --func update_board' shows the lab's answer")
			case *filledIn && *inGo:
				return writeGoStarter(c, name, compare.GoTwin(), isFinished)
			case *filledIn:
				return writeLifeStarter(c, name, []byte(compare.Twin), isFinished)
			case *inGo:
				return writeGoStarter(c, name, starters.Go(), whatToWrite)
			case *lab:
				return writeLabStarter(c, name)
			}
			return writeLifeStarter(c, name, starters.Python(), whatToWrite)
		}
	},
}

const (
	whatToWrite = "Open it, and write getNeighbors and then updateCells."
	isFinished  = "It is a full solution, so keep it from students until the deadline."
)

func writeLifeStarter(c console, path string, program []byte, advice string) error {
	if err := checkPythonName(path); err != nil {
		return err
	}
	if err := createAll(map[string][]byte{path: program}); err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Wrote %s. %s\n", path, advice)
	sayWhatNext(c, pythonCommand()+" "+asTyped(path), path)
	return nil
}

func writeLabStarter(c console, path string) error {
	if err := checkPythonName(path); err != nil {
		return err
	}
	program, puzzle := starters.LightsOut()
	files := map[string][]byte{path: program}
	puzzlePath, said := filepath.Join(filepath.Dir(path), starters.LightsOutPuzzleFile), "It plays the puzzle %s, which was there already.\n"
	if _, err := os.Lstat(puzzlePath); err != nil { // a teacher may have set another
		files[puzzlePath], said = puzzle, "Wrote its puzzle, %s.\n"
	}
	if err := createAll(files); err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Wrote %s. Open it, and write update_board and check_for_winner.\n", path)
	fmt.Fprintf(c.stdout, said, puzzlePath)
	fmt.Fprint(c.stdout, `The lab draws with John Zelle's graphics.py, which is not part of turtlelife.
To play, save https://mcsp.wartburg.edu/zelle/python/graphics.py in the same
folder. Checking does not need it.
`)
	sayWhatNext(c, pythonCommand()+" "+asTyped(path), path)
	return nil
}

func writeGoStarter(c console, folder string, module map[string][]byte, advice string) error {
	if ending := strings.ToLower(filepath.Ext(folder)); ending == ".go" || ending == ".py" {
		return usagef("--go writes a folder, so give a name with no %s, such as my_life", ending)
	}
	files := map[string][]byte{}
	for name, text := range module {
		files[filepath.Join(folder, name)] = text
	}
	if err := createAll(files); err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "Wrote %s. %s\n", filepath.Join(folder, "main.go"), advice)
	sayWhatNext(c, "go -C "+asTyped(folder)+" run .", folder)
	fmt.Fprintln(c.stdout, "Inside the folder, the first is simply: go run .\nThe first build downloads what turtle needs, and may take a minute.")
	if runtime.GOOS == "linux" {
		fmt.Fprintln(c.stdout, "If it stops at a missing X11 or GL header, put CGO_ENABLED=0 before go.")
	}
	return nil
}

func sayWhatNext(c console, play, path string) {
	fmt.Fprintf(c.stdout, "\nTo play:   %s\nTo check:  %s check %s\n", play, ownCommand(), asTyped(path))
}

// importedModules would be hidden by a program of the same name, which then imports itself.
var importedModules = strings.Fields("turtle turtlelife tkinter graphics math random copy types inspect re enum operator keyword token")

func checkPythonName(path string) error {
	module, isPython := strings.CutSuffix(strings.ToLower(filepath.Base(path)), ".py")
	if !isPython || module == "" {
		return usagef("expected a name that ends in .py, such as my_name.py, not %q; for Go, add --go", path)
	}
	if slices.Contains(importedModules, module) {
		return usagef("a file called %s.py would hide the module %s from Python; choose another name", module, module)
	}
	return nil
}

// createAll makes every file, or none of them. It replaces nothing.
func createAll(files map[string][]byte) error {
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is there already, so nothing was written; choose another name", path)
		}
	}
	for n, path := range paths {
		if err := create(path, files[path]); err != nil {
			for _, made := range paths[:n] {
				_ = os.Remove(made)
			}
			if cause, ok := errors.AsType[*fs.PathError](err); ok {
				err = cause.Err
			}
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}

func create(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
