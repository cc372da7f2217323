// Comparing our pixels, whose edges are smooth, with Tk's, whose edges are not.

package turtle_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"turtlelife/game/turtletest"
)

// tkFrame is the pixels around Tk's window that are its frame, or that the frame shifts out of view.
const tkFrame = 8

// A sliver thinner than a pixel is a row of specks in Tk and a faint streak
// here, so a few strays are allowed. Random scribbles have the most slivers.
const straysInPicture, straysInScribble = 10, 25

// strayPixels returns the pixels where two pictures differ by more than an edge
// that is smoothed, or moved by one pixel. Within one pixel of each place:
//
//   - Tk must have the colours that ours is a blend of, so we add nothing; and
//   - we must have Tk's colour at 40% strength or more, so we lose nothing.
//
// A thin line that falls between two rows of pixels has 50% on each.
func strayPixels(ours, tk *image.RGBA) (strays []image.Point) {
	area := tk.Rect.Inset(tkFrame)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if ours.RGBAAt(x, y) != tk.RGBAAt(x, y) && isStray(ours, tk, x, y) {
				strays = append(strays, image.Pt(x, y))
			}
		}
	}
	return strays
}

func isStray(ours, tk *image.RGBA, x, y int) bool {
	const faint = 32 // of 255: the fringe of a smooth edge
	for channel := range 3 {
		our, their := around(ours, x, y, channel), around(tk, x, y, channel)
		added := our.middle < their.low-faint || our.middle > their.high+faint
		slack := (their.high - their.low) * 60 / 100
		lost := their.middle < our.low-slack || their.middle > our.high+slack
		if added || lost {
			return true
		}
	}
	return false
}

// A patch is the red, the green or the blue of a pixel and the eight around it.
type patch struct{ middle, low, high int }

func around(picture *image.RGBA, x, y, channel int) patch {
	at := func(x, y int) int { return int(picture.Pix[picture.PixOffset(x, y)+channel]) }
	p := patch{middle: at(x, y), low: 255}
	for i := range 9 {
		value := at(x+i%3-1, y+i/3-1)
		p.low, p.high = min(p.low, value), max(p.high, value)
	}
	return p
}

// sideBySide saves our picture, Tk's, and a map of the strays, and returns the file's name.
func sideBySide(t *testing.T, ours, tk *image.RGBA, strays []image.Point) string {
	t.Helper()
	marks := image.NewRGBA(tk.Rect)
	for _, p := range strays {
		marks.SetRGBA(p.X, p.Y, color.RGBA{R: 255, A: 255})
	}
	size := tk.Rect.Size()
	all := image.NewRGBA(image.Rect(0, 0, 3*size.X, size.Y))
	for i, part := range []*image.RGBA{ours, tk, marks} {
		draw.Draw(all, image.Rect(i*size.X, 0, (i+1)*size.X, size.Y), part, tk.Rect.Min, draw.Src)
	}
	return turtletest.SavePicture(t, all)
}
