// The Go fonts, which are built in so that text looks the same everywhere.

package canvas

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/gomonobolditalic"
	"golang.org/x/image/font/gofont/gomonoitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Font is a size and a style of text.
type Font struct {
	Points                        float64
	Mono, Bold, Italic, Underline bool
}

const (
	pixelsPerPoint = 96.0 / 72 // as Tk has it on an ordinary screen
	mostPixels     = 4000      // no letter is drawn larger, whatever the scale
	mostFaces      = 32
)

func (f Font) file() []byte {
	files := [][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF}
	if f.Mono {
		files = [][]byte{gomono.TTF, gomonobold.TTF, gomonoitalic.TTF, gomonobolditalic.TTF}
	}
	switch {
	case f.Bold && f.Italic:
		return files[3]
	case f.Italic:
		return files[2]
	case f.Bold:
		return files[1]
	}
	return files[0]
}

// A face is a font at one size in pixels, with the letters drawn so far.
type face struct {
	font                font.Face
	descent, lineHeight float64
	masks               map[rune]*image.Alpha
}

// fonts remembers the faces in use.
type fonts struct{ faces map[Font]*face }

func (fs *fonts) face(f Font, scale float64) *face {
	f.Points *= scale
	if known, ok := fs.faces[f]; ok {
		return known
	}
	if fs.faces == nil || len(fs.faces) >= mostFaces {
		fs.faces = map[Font]*face{}
	}

	// The files are built in, so an error can only mean a damaged build.
	parsed, err := opentype.Parse(f.file())
	if err != nil {
		panic(err)
	}
	sized, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: min(f.Points*pixelsPerPoint, mostPixels), DPI: 72})
	if err != nil {
		panic(err)
	}
	metrics := sized.Metrics()
	fs.faces[f] = &face{sized, float(metrics.Descent), float(metrics.Height), map[rune]*image.Alpha{}}
	return fs.faces[f]
}

// mask returns a letter's pixels, as if it started at (0, 0) on the baseline.
func (f *face) mask(letter rune) *image.Alpha {
	if f.masks[letter] == nil {
		// A letter that the font lacks is drawn as the font's empty box.
		area, pixels, corner, _, _ := f.font.Glyph(fixed.Point26_6{}, letter)
		f.masks[letter] = image.NewAlpha(area)
		if pixels != nil {
			draw.Draw(f.masks[letter], area, pixels, corner, draw.Src)
		}
	}
	return f.masks[letter]
}

// advance returns the width of a letter that starts x pixels into its line.
func (f *face) advance(letter rune, x float64) float64 {
	if letter == '\t' {
		stop := max(1, 8*f.advance('0', 0))
		return stop - math.Mod(x, stop)
	}
	width, _ := f.font.GlyphAdvance(letter)
	return float(width)
}

func (f *face) widest(lines []string) float64 {
	widest := 0.0
	for _, line := range lines {
		x := 0.0
		for _, letter := range line {
			x += f.advance(letter, x)
		}
		widest = max(widest, x)
	}
	return widest
}

func float(x fixed.Int26_6) float64 { return float64(x) / 64 }
