// Reading the screenshots that xwd writes.

package turtletest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
)

// xwdHeader is the start of an X window dump.
type xwdHeader struct {
	HeaderSize, _, _, _     uint32
	Width, Height           uint32
	_, ByteOrder, _, _, _   uint32
	BitsPerPixel, LineBytes uint32
	_, _, _, _, _, _        uint32
	Colors                  uint32 // entries of 12 bytes, between the header and the pixels
}

func decodeXWD(dump []byte) (*image.RGBA, error) {
	var h xwdHeader
	if err := binary.Read(bytes.NewReader(dump), binary.BigEndian, &h); err != nil {
		return nil, err
	}
	start := int(h.HeaderSize + 12*h.Colors)
	if h.ByteOrder != 0 || h.BitsPerPixel < 24 || len(dump) < start+int(h.Height*h.LineBytes) {
		return nil, errors.New("xwd did not give a whole picture in blue, green and red bytes")
	}

	picture := image.NewRGBA(image.Rect(0, 0, int(h.Width), int(h.Height)))
	for y := range int(h.Height) {
		for x := range int(h.Width) {
			from := dump[start+y*int(h.LineBytes)+x*int(h.BitsPerPixel/8):]
			*(*[4]uint8)(picture.Pix[picture.PixOffset(x, y):]) = [4]uint8{from[2], from[1], from[0], 255}
		}
	}
	return picture, nil
}
