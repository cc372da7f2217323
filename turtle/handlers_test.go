package turtle_test

import (
	"strings"
	"testing"

	"turtlelife/turtle"
)

func TestWhatTkAcceptsIsAccepted(t *testing.T) {
	var heard []string
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.Listen()
		for _, key := range []string{"KP_Enter", "Page_Up", "Next", "Super_L"} {
			wn.OnKeyPress(func() { heard = append(heard, key) }, key)
		}
		for _, key := range []string{"KP_Enter", "Prior", "Page_Down", "Super_L"} {
			wn.FeedKey(key)
		}
		wn.OnTimer(func() { heard = append(heard, "later") }, 5)
		wn.OnTimer(func() { heard = append(heard, "negative") }, -1000)
		wn.Mainloop()
	})
	if got, want := strings.Join(heard, " "), "KP_Enter Page_Up Next Super_L negative later"; err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestANilScreenIsAMistake(t *testing.T) {
	var wn *turtle.Screen
	for _, call := range []func(){wn.Mainloop, wn.Bye, func() { wn.Turtles() }, func() { wn.WindowWidth() }, func() { wn.WindowHeight() }} {
		if err := turtle.RunOffscreen(func(*turtle.Screen) { call() }); err == nil || !strings.Contains(err.Error(), "from turtle.Run") {
			t.Errorf("got %v", err)
		}
	}
}
