// The picture, and the parts of it that the page has yet to see.

package web

import (
	"encoding/binary"
	"image"
)

const tileSize = 32

// A frame notes changes tile by tile, so any number of them take the same memory.
type frame struct {
	picture    *image.RGBA
	columns    int
	changes    []image.Rectangle // for each tile, the part of it that has changed
	hasChanges bool
}

// update copies the changed parts of a picture.
func (f *frame) update(picture *image.RGBA, changed []image.Rectangle) {
	if f.picture == nil || f.picture.Rect != picture.Rect {
		f.picture, changed = image.NewRGBA(picture.Rect), []image.Rectangle{picture.Rect}
		f.columns = picture.Rect.Dx()/tileSize + 1
		f.changes = make([]image.Rectangle, f.columns*(picture.Rect.Dy()/tileSize+1))
	}
	for _, area := range changed {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(row(f.picture, area, y), row(picture, area, y))
		}
		f.mark(area)
	}
}

func row(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (f *frame) markAll() {
	if f.picture != nil {
		f.mark(f.picture.Rect)
	}
}

func (f *frame) mark(area image.Rectangle) {
	for i := area.Min.Y / tileSize; i*tileSize < area.Max.Y; i++ {
		for j := area.Min.X / tileSize; j*tileSize < area.Max.X; j++ {
			tile := image.Rect(j*tileSize, i*tileSize, (j+1)*tileSize, (i+1)*tileSize)
			change := &f.changes[i*f.columns+j]
			*change, f.hasChanges = change.Union(area.Intersect(tile)), true
		}
	}
}

// appendChanges appends the picture's width and height, and then for each changed
// area its left, top, width, height and pixels. It forgets the changes.
func (f *frame) appendChanges(message []byte) []byte {
	message = appendNumbers(message, f.picture.Rect.Dx(), f.picture.Rect.Dy())
	for _, area := range f.changes {
		if !area.Empty() {
			message = appendNumbers(message, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
			message = appendRuns(message, f.picture, area)
		}
	}
	clear(f.changes)
	f.hasChanges = false
	return message
}

// appendNumbers appends two bytes for each number, the high one first.
func appendNumbers(message []byte, numbers ...int) []byte {
	for _, n := range numbers {
		message = binary.BigEndian.AppendUint16(message, uint16(n))
	}
	return message
}

// appendRuns appends an area's pixels in reading order, as runs of one colour.
// A run is four bytes: red, green, blue and its length.
func appendRuns(message []byte, picture *image.RGBA, area image.Rectangle) []byte {
	var color, length uint32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for pixels := row(picture, area, y); len(pixels) >= 4; pixels = pixels[4:] {
			next := binary.BigEndian.Uint32(pixels) &^ 0xff // the length takes alpha's place
			if length > 0 && (next != color || length == 255) {
				message, length = binary.BigEndian.AppendUint32(message, color|length), 0
			}
			color = next
			length++
		}
	}
	return binary.BigEndian.AppendUint32(message, color|length)
}
