//go:build js && wasm

// Wasm is the program that the site runs: either game, as turtlelife plays it.
// Its arguments are life or lightsout, and the query of the page's address.
// The page gives it a console, and the object site (see web/site.js).
package main

import (
	"fmt"
	"os"
	"syscall/js"

	"turtlelife/game"
	"turtlelife/game/classroom"
	"turtlelife/game/internal/observe"
	"turtlelife/game/lightsout"
	"turtlelife/game/site/internal/address"
	"turtlelife/game/site/internal/watch"
	"turtlelife/turtle"
)

var site = js.Global().Get("site")

func main() {
	play := playLife
	if os.Args[1] == "lightsout" {
		play = playLightsOut
	}
	if err := turtle.Run(play); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func complainOfAddress(err error) {
	if err != nil {
		site.Call("complain", fmt.Sprintf("This page's address has a mistake: %v.", err))
	}
}

func playLightsOut(wn *turtle.Screen) {
	puzzle, err := address.LightsOut(os.Args[2])
	complainOfAddress(err)
	lightsout.Play(wn, puzzle, os.Stdout, func(now lightsout.Puzzle, score string) {
		site.Call("draw", watch.Values{"score": now.Name + ": " + score, "address": address.ForLightsOut(now)})
	})
}

func playLife(wn *turtle.Screen) {
	seed, boundary, err := address.Life(os.Args[2])
	complainOfAddress(err)
	watcher := &watch.Watcher{Show: func(values watch.Values) { site.Call("draw", values) }}
	classroom.Play(wn, classroom.Options{
		Board: seed, Boundary: boundary, Delay: game.Delay, KeepTime: true, Generations: -1, Stdout: os.Stdout, Stderr: os.Stderr,
		Host: &observe.Host{
			Notify: watcher.Notify, Typed: true,
			StartPaused: boundary != 0, // so that the visitor sees the seed
			Save: func(name string, text []byte) error {
				site.Call("download", name, string(text))
				return nil
			},
		},
	})
}
