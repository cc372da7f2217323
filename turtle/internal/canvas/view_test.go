// The Game of Life's grid in windows of many sizes.

package canvas

import (
	"image"
	"image/color"
	"math"
	"testing"
)

// lifeCell is the square that a cell's turtle makes, in a colour that tells which cell it is.
func lifeCell(row, column int) *Item {
	x, y := -340+20*float64(column), 340-20*float64(row)
	name := color.RGBA{uint8(row), uint8(column), 0, 255}
	return &Item{Points: []Point{{x - 9, y + 9}, {x + 9, y + 9}, {x + 9, y - 9}, {x - 9, y - 9}}, Fill: name, Pen: name, Width: 1}
}

func TestLifeGridAtEveryScale(t *testing.T) {
	life := image.Pt(800, 800)
	c := New(Fit(life, life), white)
	for i := range 35 {
		c.Add(lifeCell(i, i)) // rows and columns are laid out apart, so the diagonal has every case
	}
	c.Commit(white)

	for side := 400; side <= 2160; side += 11 { // scales of 0.5 to 2.7
		view := Fit(life, image.Pt(side+side%3*17, side+side%2*31))
		c.SetView(view)
		picture, _ := c.Render()

		var boxes [35]image.Rectangle
		for i, item := range c.items {
			near := item.bounds.Inset(-3)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					if picture.RGBAAt(x, y) != item.Fill {
						continue
					}
					boxes[i] = boxes[i].Union(image.Rect(x, y, x+1, y+1))
					p := view.PointAt(image.Pt(x, y))
					row, column := math.Floor((350-p.Y)/20), math.Floor((p.X+350)/20)
					if int(row) != i || int(column) != i || max(math.Abs(p.X), math.Abs(p.Y)) >= 350 {
						t.Fatalf("scale %.3f: pixel (%d, %d) shows cell (%d, %d), but a click there is at %v", view.scale, x, y, i, i, p)
					}
				}
			}
		}

		want := boxes[1].Min.X - boxes[0].Max.X
		for i := 1; i < 35; i++ {
			if gap := boxes[i].Min.Sub(boxes[i-1].Max); want < 1 || gap != image.Pt(want, want) {
				t.Fatalf("scale %.3f: the gaps before cell (%d, %d) are %v, and the first is %d", view.scale, i, i, gap, want)
			}
		}
	}
}

func TestPointAt(t *testing.T) {
	for _, test := range []struct {
		pixels, pixel image.Point
		want          Point
	}{
		{image.Pt(800, 800), image.Pt(400, 400), Point{0, 0}},
		{image.Pt(800, 800), image.Pt(0, 0), Point{-400, 400}},
		{image.Pt(800, 800), image.Pt(799, 799), Point{399, -399}},
		{image.Pt(1600, 1600), image.Pt(803, 799), Point{1, 1}},
		{image.Pt(1000, 400), image.Pt(300, 200), Point{-399, -1}},
	} {
		if got := Fit(image.Pt(800, 800), test.pixels).PointAt(test.pixel); got != test.want {
			t.Errorf("in a window of %v, pixel %v is at %v, want %v", test.pixels, test.pixel, got, test.want)
		}
	}
}
