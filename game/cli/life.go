// The flags, and the first board, that the window, "turtlelife run" and "turtlelife try" share.

package cli

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/pattern"
)

const (
	mostGenerations = 10_000_000
	longestDelay    = time.Minute
)

// lifeFlags say how a game of Life is seeded and played.
type lifeFlags struct {
	fade        bool
	delay       time.Duration
	boundary    int // 0 unless --boundary is given
	generations int
	zoom        *grid.Place

	density float64
	seed    *int
	at      *grid.Place
	flags   *pflag.FlagSet
}

// declareLifeFlags declares the shared flags. A defaultGenerations of -1 means no limit.
func declareLifeFlags(flags *pflag.FlagSet, defaultGenerations int) *lifeFlags {
	f := &lifeFlags{flags: flags, delay: game.Delay, generations: defaultGenerations}
	stopAfter := "stop after `N` generations"
	if defaultGenerations >= 0 {
		stopAfter += fmt.Sprintf(" (default %d)", defaultGenerations)
	}
	flags.Func("delay", fmt.Sprintf("show each generation for this `TIME` (default %v)", f.delay), f.setDelay)
	flags.Func("boundary", "the `KIND` of boundary: 1 or constant, 2 or periodic", f.setBoundary)
	intFlag(flags, &f.generations, "generations", 0, mostGenerations, stopAfter)
	flags.Func("random", "start from a random board of this `DENSITY`, such as 0.3", f.setDensity)
	f.seed = seedFlag(flags)
	placeFlag(flags, &f.at, "at", "put the pattern's top left at `ROW,COL` instead of centring it")
	placeFlag(flags, &f.zoom, "zoom", "enlarge the cells round `ROW,COL`, and those beyond the edge")
	return f
}

// withFade declares --fade too, for a command whose colours are the game's own.
func (f *lifeFlags) withFade() *lifeFlags {
	f.flags.BoolVar(&f.fade, "fade", false, "cells that die fade through the greys")
	return f
}

func (f *lifeFlags) setDelay(text string) (err error) {
	if f.delay, err = time.ParseDuration(text); err != nil || f.delay < 0 || f.delay > longestDelay {
		return fmt.Errorf("expected a time from 0 to %vs with its unit, such as 50ms or 0.5s", longestDelay.Seconds())
	}
	return nil
}

func (f *lifeFlags) setBoundary(text string) error {
	boundary, ok := game.ParseBoundary(text)
	if !ok {
		return errors.New("expected 1, 2, constant or periodic")
	}
	f.boundary = boundary
	return nil
}

func (f *lifeFlags) setDensity(text string) (err error) {
	f.density, err = strconv.ParseFloat(text, 64)
	if inRange := f.density >= 0 && f.density <= 1; err != nil || !inRange { // NaN is in no range
		return errors.New("expected the share of live cells, from 0 to 1, such as 0.3")
	}
	return nil
}

// board returns the first board, and the boundary that its file names or 0.
// The name is a built-in pattern, a file, "-" for stdin, or "" for none.
func (f *lifeFlags) board(c console, name string) (board game.Board, fileBoundary int, err error) {
	isRandom, isMoved, isSeeded := f.flags.Changed("random"), f.at != nil, f.flags.Changed("seed")
	switch {
	case isRandom && name != "":
		return board, 0, usagef("give either the pattern %q or --random, not both", name)
	case isSeeded && !isRandom:
		return board, 0, usagef("--seed needs --random")
	case isMoved && name == "":
		return board, 0, usagef("--at needs a pattern to place")
	case isRandom:
		if !isSeeded {
			fmt.Fprintf(c.stderr, "For the same board again, add --seed %d\n", *f.seed)
		}
		return pattern.Random(f.density, *f.seed), 0, nil
	case name == "":
		return board, 0, nil
	}

	p, err := f.load(c, name)
	if err != nil {
		return board, 0, err
	}
	if isMoved {
		if p.Board, err = p.At(f.at.I, f.at.J); err != nil {
			return board, 0, usagef("--at %d,%d: %w", f.at.I, f.at.J, err)
		}
	}
	if p.Board == (pattern.Board{}) {
		complain(c.stderr, fmt.Errorf("note: %s has no live cells", sourceName(name)))
	}
	return p.Board, p.Boundary, nil
}
