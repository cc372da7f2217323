// An animated GIF, compressed one frame at a time. Go's image/gif wants every
// frame at once, and 5,000 frames of 800×800 pixels would take 3 GB.

package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"slices"
	"time"
)

const (
	colourBits  = 3 // room for white, the game's six greys and "unchanged"
	paletteSize = 1 << colourBits
	unchanged   = 0 // the transparent colour, through which the frame before shows
)

// An animation is a GIF that is being built. Each frame after the first holds
// only the pixels that changed.
type animation struct {
	delay   time.Duration
	palette [][3]byte   // red, green and blue of colours 1 and up, in the order met
	last    *image.RGBA // the picture as the frames so far leave it
	frames  []byte
	packer  lzw.Writer
}

// add makes picture the next frame. Every picture must be of the same size.
func (a *animation) add(picture *image.RGBA) error {
	if a.last == nil {
		a.last = image.NewRGBA(picture.Rect) // clear, so that every pixel differs
	}
	area := difference(a.last, picture)

	var packed bytes.Buffer
	a.packer.Reset(&packed, lzw.LSB, colourBits)
	line := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		old, now := pixels(a.last, area, y), pixels(picture, area, y)
		if err := a.index(line, old, now); err != nil {
			return err
		}
		if _, err := a.packer.Write(line); err != nil {
			return err
		}
		copy(old, now)
	}
	if err := a.packer.Close(); err != nil {
		return err
	}
	a.appendFrame(area, packed.Bytes())
	return nil
}

// pixels returns the part of row y that is in area, at four bytes a pixel.
func pixels(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):picture.PixOffset(area.Max.X, y)]
}

// difference returns the smallest rectangle round the pixels that differ.
// It is one pixel if none does, since a frame cannot be empty.
func difference(a, b *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := range a.Rect.Dy() {
		old, now := pixels(a, a.Rect, y), pixels(b, b.Rect, y)
		if bytes.Equal(old, now) {
			continue
		}
		first, last := 0, len(old)-1
		for old[first] == now[first] {
			first++
		}
		for old[last] == now[last] {
			last--
		}
		area = area.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// index fills line with the palette's number for each pixel of now that differs from old.
func (a *animation) index(line, old, now []byte) error {
	for x := range line {
		if [4]byte(old[4*x:]) == [4]byte(now[4*x:]) {
			line[x] = unchanged
			continue
		}
		colour := [3]byte(now[4*x:])
		n := slices.Index(a.palette, colour)
		if n < 0 {
			n, a.palette = len(a.palette), append(a.palette, colour)
		}
		if n+1 >= paletteSize {
			return errors.New("the picture has more colours than the GIF's palette")
		}
		line[x] = byte(n + 1)
	}
	return nil
}

func (a *animation) appendFrame(area image.Rectangle, packed []byte) {
	// A GIF counts hundredths of a second, and browsers show fewer than two as ten.
	hundredths := max(int(a.delay.Round(10*time.Millisecond)/(10*time.Millisecond)), 2)

	data := append(a.frames, 0x21, 0xf9, 4, 0b101) // keep the frame before; one colour is transparent
	data = append(appendNumbers(data, hundredths), unchanged, 0)
	data = appendNumbers(append(data, ','), area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	data = append(data, 0, colourBits)
	for block := range slices.Chunk(packed, 255) {
		data = append(append(data, byte(len(block))), block...)
	}
	a.frames = append(data, 0)
}

// file returns the finished GIF, which plays over and over.
func (a *animation) file() []byte {
	data := appendNumbers([]byte("GIF89a"), a.last.Rect.Dx(), a.last.Rect.Dy())
	data = append(data, 0xf0|(colourBits-1), unchanged, 0) // one palette, of 8-bit colours, follows
	var palette [paletteSize][3]byte
	copy(palette[1:], a.palette)
	for _, colour := range palette {
		data = append(data, colour[:]...)
	}
	const repeatForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	return slices.Concat(data, []byte(repeatForEver), a.frames, []byte(";"))
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}
