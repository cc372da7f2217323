// An animated GIF, compressed one frame at a time. Go's image/gif wants every
// frame at once, and 5,000 frames of 800×800 pixels would take 3 GB.

package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
	"time"
)

const unchanged = 0 // the transparent colour, through which the frame before shows

// An animation is a GIF that is being built. Each frame after the first holds
// only the pixels that changed.
type animation struct {
	delay     time.Duration
	palette   color.Palette    // colours 1 and up
	colorBits int              // enough to number them
	numbers   map[[4]byte]byte // the palette's number for each colour met so far
	last      *image.RGBA      // the picture as the frames so far leave it
	frames    []byte
	packer    lzw.Writer
}

// newAnimation takes a palette of 2 to 255 colours.
func newAnimation(palette color.Palette, delay time.Duration) *animation {
	return &animation{delay: delay, palette: palette, colorBits: bits.Len(uint(len(palette))), numbers: map[[4]byte]byte{}}
}

// add makes picture the next frame. Every picture must be of the same size.
func (a *animation) add(picture *image.RGBA) error {
	if a.last == nil {
		a.last = image.NewRGBA(picture.Rect) // clear, so that every pixel differs
	}
	area := difference(a.last, picture)

	var packed bytes.Buffer
	a.packer.Reset(&packed, lzw.LSB, a.colorBits)
	line := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		old, now := pixels(a.last, area, y), pixels(picture, area, y)
		a.index(line, old, now)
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
func (a *animation) index(line, old, now []byte) {
	var previous [4]byte // most pixels are like the one before, which saves looking them up
	var number byte
	for x := range line {
		pixel := [4]byte(now[4*x:])
		if pixel == [4]byte(old[4*x:]) {
			line[x] = unchanged
			continue
		}
		if pixel != previous {
			previous, number = pixel, a.nearest(pixel)
		}
		line[x] = number
	}
}

func (a *animation) nearest(pixel [4]byte) byte {
	number, known := a.numbers[pixel]
	if !known {
		number = byte(1 + a.palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
		a.numbers[pixel] = number
	}
	return number
}

func (a *animation) appendFrame(area image.Rectangle, packed []byte) {
	// A GIF counts hundredths of a second, and browsers show fewer than two as ten.
	hundredths := max(int(a.delay.Round(10*time.Millisecond)/(10*time.Millisecond)), 2)

	data := append(a.frames, 0x21, 0xf9, 4, 0b101) // keep the frame before; one colour is transparent
	data = append(appendNumbers(data, hundredths), unchanged, 0)
	data = appendNumbers(append(data, ','), area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	data = append(data, 0, byte(a.colorBits))
	for block := range slices.Chunk(packed, 255) {
		data = append(append(data, byte(len(block))), block...)
	}
	a.frames = append(data, 0)
}

// file returns the finished GIF, which plays over and over.
func (a *animation) file() []byte {
	data := appendNumbers([]byte("GIF89a"), a.last.Rect.Dx(), a.last.Rect.Dy())
	data = append(data, 0xf0|byte(a.colorBits-1), unchanged, 0) // one palette, of 8-bit colours, follows
	table := make([]byte, 3<<a.colorBits)
	for n, c := range a.palette {
		rgb := color.RGBAModel.Convert(c).(color.RGBA)
		copy(table[3*(n+1):], []byte{rgb.R, rgb.G, rgb.B})
	}
	const repeatForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	return slices.Concat(data, table, []byte(repeatForEver), a.frames, []byte(";"))
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}
