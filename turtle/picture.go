// Getting the picture out.

package turtle

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"turtlelife/turtle/internal/canvas"
)

// Image returns a copy of what the screen shows, at the size from Setup.
// Under Tracer(0) that is the picture of the last Update. Python has no such call.
func (s *Screen) Image() *image.RGBA {
	s.render(false)
	s.canvas.SetView(canvas.Fit(s.size, s.size)) // the next render fits it to the window again
	picture, _ := s.canvas.Render()
	return &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
}

// Save writes [Screen.Image] to a PNG file, where Python 3.14's save writes
// PostScript. If that fails, a file already at path is left as it was.
func (s *Screen) Save(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		refuse("pictures are saved as PNG, so %q must end in .png", path)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, s.Image()); err != nil {
		return err
	}
	return writeFile(path, &file)
}
