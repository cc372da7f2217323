// Package export plays the game with no window, and writes the result as a
// pattern file, a picture or an animation.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"time"

	"turtlelife/game"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/safefile"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

// longestGIF is the most generations that a GIF may show after its first board.
const longestGIF = 5000

// A Run is a game to be played from start to finish.
type Run struct {
	Board       game.Board
	Boundary    int
	Generations int
	Fade        bool
	Delay       time.Duration // how long a GIF shows each generation
	Figure                    // what a picture or a GIF shows

	Program observe.Program // if it is not nil, its steps take the place of the game's

	// Progress, if it is not nil, is told now and then how far a long run has got.
	Progress func(done, total int)
}

// Plaintext returns the last board as the contents of a .cells file.
func (r Run) Plaintext() (data []byte, err error) {
	err = r.play(nil, func(_ *turtle.Screen, g *game.Game) error {
		data = pattern.Plaintext(g.Board(), fmt.Sprintf("Generation %d\nPopulation %d\nBoundary %s",
			r.Generations, g.Population(), game.BoundaryName(r.Boundary)))
		return nil
	})
	return data, err
}

func (r Run) rle() (data []byte, err error) {
	err = r.play(nil, func(_ *turtle.Screen, g *game.Game) error {
		data = pattern.RLE(g.Board(), r.Boundary)
		return nil
	})
	return data, err
}

func (r Run) png() ([]byte, error) {
	picture, err := r.picture()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	err = png.Encode(&data, picture)
	return data.Bytes(), err
}

func (r Run) picture() (last *image.RGBA, err error) {
	if r.Strip {
		return r.strip()
	}
	err = r.pictures(false, func(picture *image.RGBA, _ *game.Game) error {
		last = picture
		return nil
	})
	return last, err
}

func (r Run) gif() ([]byte, error) {
	frames := newAnimation(r.palette(), r.Delay)
	err := r.pictures(true, func(picture *image.RGBA, g *game.Game) error {
		frames.includeColors(g)
		return frames.add(picture)
	})
	if err != nil {
		return nil, err
	}
	return frames.file(), nil
}

// writer returns the method that makes the kind of file that path names.
func (r Run) writer(path string) (func() ([]byte, error), error) {
	ending := strings.ToLower(filepath.Ext(path))
	switch {
	case r.Strip && ending != ".png":
		return nil, errors.New("a strip is one picture, so the name must end in .png")
	case r.Strip && r.Generations > longestStrip:
		return nil, fmt.Errorf("a strip holds at most %d generations after the first board, not %d", longestStrip, r.Generations)
	case ending == ".png":
		return r.png, nil
	case ending == ".gif" && r.Generations > longestGIF:
		return nil, fmt.Errorf("a GIF holds at most %d generations, not %d", longestGIF, r.Generations)
	case ending == ".gif":
		return r.gif, nil
	case r.Figure != Figure{}:
		return nil, errors.New("a figure is a picture, so the name must end in .png or .gif")
	case ending == ".cells":
		return r.Plaintext, nil
	case ending == ".rle":
		return r.rle, nil
	}
	return nil, errors.New("the name must end in .cells, .rle, .png or .gif")
}

// CheckName says why the run cannot be saved as the kind of file that path names, or returns nil.
func (r Run) CheckName(path string) error {
	_, err := r.writer(path)
	return err
}

// Save plays the run and writes it to path, whose ending picks the kind of
// file. If it fails, a file that was there stays as it was.
func (r Run) Save(path string) error {
	write, err := r.writer(path)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err := safefile.Check(path); err != nil {
		return err
	}
	data, err := write()
	if err != nil {
		return err
	}
	return safefile.Write(path, data)
}
