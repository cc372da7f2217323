package tkcolor

import (
	"testing"

	"turtlelife/turtle"
)

func TestEveryColourIsTheOneThatTurtleDraws(t *testing.T) {
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		wn.Setup(2, 2)
		for _, name := range append(Names(), "Light Blue", "gray90", "yellowgreen") {
			wn.BgColor(name)
			if got, _ := Lookup(name); got != wn.Image().RGBAAt(0, 0) {
				t.Errorf("%s: got %v, want %v", name, got, wn.Image().RGBAAt(0, 0))
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}
