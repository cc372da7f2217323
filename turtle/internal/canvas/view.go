// Where a point falls among the pixels, and the way back for clicks.

package canvas

import (
	"image"
	"math"
)

// A Point is in turtle units: the origin is in the middle, and y runs up.
type Point struct{ X, Y float64 }

// A View lays the turtles' world on a picture, whose y runs down.
type View struct {
	pixels image.Point // the size of the picture
	scale  float64     // pixels for each turtle unit
	origin Point       // where (0, 0) falls, in pixels
}

// Fit returns the view that shows a world of the given size as large as it
// can be, in the middle of a picture of the given size.
func Fit(world, pixels image.Point) View {
	width, height := float64(world.X), float64(world.Y)
	scale := min(float64(pixels.X)/width, float64(pixels.Y)/height)
	return View{pixels: pixels, scale: scale, origin: Point{
		X: math.Floor((float64(pixels.X)-width*scale)/2+1e-9) + math.Floor(width/2)*scale,
		Y: math.Floor((float64(pixels.Y)-height*scale)/2+1e-9) + math.Floor(height/2)*scale,
	}}
}

// PointAt returns the point that a pixel shows, in whole units as Tk reports it.
func (v View) PointAt(pixel image.Point) Point {
	x := math.Floor((float64(pixel.X) + 0.5 - v.origin.X) / v.scale)
	down := math.Floor((float64(pixel.Y) + 0.5 - v.origin.Y) / v.scale)
	return Point{x, 0 - down} // 0 - down is never -0, which would be printed with its sign
}

// pixelAt returns the pixel nearest to p. Tk rounds every point in this way,
// which keeps level and upright edges crisp.
func (v View) pixelAt(p Point) Point {
	return Point{round(v.origin.X + p.X*v.scale), round(v.origin.Y - p.Y*v.scale)}
}

// penPixels returns how many whole pixels wide a pen is.
func (v View) penPixels(width float64) float64 {
	return max(1, round(max(1, width)*v.scale))
}

// round goes up at a half, also for a half that arithmetic has left a hair short.
func round(x float64) float64 { return math.Floor(x + 0.5 + 1e-9) }

// wholeRect converts a rectangle to ints, holding far corners within their range.
func wholeRect(left, top, right, bottom float64) image.Rectangle {
	whole := func(x float64) int { return int(max(-1e6, min(x, 1e6))) }
	return image.Rect(whole(left), whole(top), whole(right), whole(bottom))
}
