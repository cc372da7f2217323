// Package breakout lets a key's handler break out of a wait, as Tk's quit does.
// By itself, Mainloop waits until the screen closes, and Input until it has a line.
package breakout

// A Wait can be broken out of. The zero Wait is ready to use.
type Wait struct{ running, broken bool }

// Run calls wait, and reports whether Break cut it short.
func (w *Wait) Run(wait func()) (broken bool) {
	w.running = true
	defer func() {
		if broken = w.broken; broken {
			_ = recover() // it is Break's own panic; any other goes on up
		}
		*w = Wait{}
	}()
	wait()
	return false
}

// Break leaves the handler and all that called it, as far as Run.
// Outside Run it does nothing.
func (w *Wait) Break() {
	if w.running {
		w.broken = true
		panic(w)
	}
}
