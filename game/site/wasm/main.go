//go:build js && wasm

// Wasm is the program that the site runs: either game, as turtlelife plays it.
// Its arguments are life and perhaps a built-in pattern, or lightsout.
// The page gives it a console, and the object site (see web/site.js).
package main

import (
	"fmt"
	"os"
	"syscall/js"
	"time"

	"turtlelife/game/classroom"
	"turtlelife/game/internal/observe"
	"turtlelife/game/lightsout"
	"turtlelife/game/pattern"
	"turtlelife/game/site/internal/watch"
	"turtlelife/turtle"
)

func main() {
	play := playLife
	if os.Args[1] == "lightsout" {
		play = func(wn *turtle.Screen) { lightsout.Play(wn, lightsout.Example(), os.Stdout) }
	}
	if err := turtle.Run(play); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func playLife(wn *turtle.Screen) {
	site := js.Global().Get("site")
	watcher := &watch.Watcher{Show: func(values watch.Values) { site.Call("show", values) }}
	observe.Notify = watcher.Notify
	observe.Sleep = sleepInTime
	observe.Save = func(name string, text []byte) error {
		site.Call("download", name, string(text))
		return nil
	}
	site.Set("wantsLine", js.FuncOf(func(js.Value, []js.Value) any { return watcher.WantsAnswer() }))

	options := classroom.Options{Delay: 50 * time.Millisecond, Generations: -1, Stdout: os.Stdout, Stderr: os.Stderr}
	if name := os.Args[2]; name != "" {
		seed, found := pattern.Find(name)
		if !found {
			fmt.Printf("There is no pattern called %.40q, so the grid starts empty.\n", name)
		}
		options.Board = seed.Board
	}
	classroom.Play(wn, options)
}

// due is when the last sleep should have ended.
var due time.Time

// sleepInTime takes the work done since the last sleep out of this one. That
// work is slower in a browser, and would cost a generation or two every second.
func sleepInTime(wn *turtle.Screen, d time.Duration) {
	if time.Since(due) > 4*d { // the game was paused, or the tab hidden
		due = time.Now()
	}
	due = due.Add(d)
	wn.Sleep(max(0, time.Until(due)))
}
