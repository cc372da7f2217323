// Package export plays the game with no window, and writes the result as a
// pattern file, a picture or an animation.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"time"

	"turtlelife/game"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
	"turtlelife/turtle/safefile"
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
	var data bytes.Buffer
	err := r.play(nil, func(wn *turtle.Screen, _ *game.Game) error {
		wn.Update()
		return png.Encode(&data, wn.Image())
	})
	return data.Bytes(), err
}

func (r Run) gif() ([]byte, error) {
	frames := animation{delay: r.Delay}
	addFrame := func(wn *turtle.Screen, _ *game.Game) error {
		wn.Update()
		return frames.add(wn.Image())
	}
	if err := r.play(addFrame, addFrame); err != nil {
		return nil, err
	}
	return frames.file(), nil
}

// writer returns the method that makes the kind of file that path names.
func (r Run) writer(path string) (func() ([]byte, error), error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".cells":
		return r.Plaintext, nil
	case ".rle":
		return r.rle, nil
	case ".png":
		return r.png, nil
	case ".gif":
		if r.Generations > longestGIF {
			return nil, fmt.Errorf("a GIF holds at most %d generations, not %d", longestGIF, r.Generations)
		}
		return r.gif, nil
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
