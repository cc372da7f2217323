// A strip: the generations of a run, side by side.

package export

import (
	"fmt"
	"image"
	"image/draw"

	"turtlelife/game"
	"turtlelife/turtle"
)

const (
	longestStrip = 23 // generations after the first board
	widestStrip  = 6  // pictures in a line; any more are too small to read on a page
)

func (r Run) strip() (*image.RGBA, error) {
	count := r.Generations + 1
	lines := (count + widestStrip - 1) / widestStrip
	perLine := (count + lines - 1) / lines // eight make two lines of four

	var strip *image.RGBA
	n := 0
	err := r.pictures(true, func(picture *image.RGBA, _ *game.Game) error {
		width, height := picture.Rect.Dx(), picture.Rect.Dy()
		if strip == nil {
			strip = image.NewRGBA(image.Rect(0, 0, perLine*width, lines*height))
			draw.Draw(strip, strip.Rect, image.White, image.Point{}, draw.Src)
		}
		corner := image.Pt(n%perLine*width, n/perLine*height)
		draw.Draw(strip, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
		n++
		return nil
	})
	return strip, err
}

func (s *sheet) writeCaption() {
	size := min(24, s.wn.WindowWidth()/11) // small enough for a narrow crop
	s.lens.Pen.Color("black")
	s.lens.Pen.Goto(0, -s.wn.WindowHeight()/2+5)
	s.lens.Pen.Write(fmt.Sprint("Generation ", s.generation), turtle.TextOptions{Align: "center", Size: size})
}
