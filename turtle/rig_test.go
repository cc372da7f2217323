// Small tools that the tests of drawing share.

package turtle_test

import (
	"image"
	"image/color"
	"testing"

	"turtlelife/turtle"
)

func mustRun(t *testing.T, program func(wn *turtle.Screen)) {
	t.Helper()
	if err := turtle.RunOffscreen(program); err != nil {
		t.Fatal(err)
	}
}

// centred returns the screen's picture with the turtles' origin at pixel (0, 0). Its y runs down.
func centred(wn *turtle.Screen) *image.RGBA {
	picture := wn.Image()
	return withOrigin(picture, picture.Rect.Max.Div(2))
}

// boxOf returns the smallest rectangle around the pixels of some kind.
func boxOf(picture *image.RGBA, counts func(color.RGBA) bool) (box image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if counts(picture.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
