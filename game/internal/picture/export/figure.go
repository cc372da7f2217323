// Figures for a handout: a part of the grid, enlarged, with the classroom's overlay on it.

package export

import (
	"image"
	"sync"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/picture/overlay"
	"turtlelife/turtle"
)

// A Figure says what a picture shows. The zero Figure is the window's plain grid.
type Figure struct {
	Crop         image.Rectangle // the columns (X) and rows (Y) to show; empty for all
	CropToAction bool            // show only where something is to be seen
	Zoom         *grid.Place     // show what the window does when it is zoomed in on this cell
	Labels       bool            // row and column numbers
	Counts       bool            // what pass 1 counts on this board
	Neighbors    *grid.Place     // outline this cell and its neighbours
	Strip        bool            // every generation, side by side
}

// margin is the room round the cells, in pixels.
const margin = 50

// Shows reports whether p is within the rows and columns that Crop or Zoom gives.
func (f Figure) Shows(p grid.Place) bool { return f.view(image.Rectangle{}).Shows(p) }

// pictures plays the run, and passes on the picture of every generation, or only of the last.
func (r Run) pictures(ofAll bool, use func(*image.RGBA, *game.Game) error) error {
	var action image.Rectangle
	watch := func(_ *turtle.Screen, g *game.Game) error {
		action = action.Union(r.action(g))
		return nil
	}
	if r.CropToAction && ofAll {
		// Every picture shows the same cells, so the whole run must be seen first.
		rehearsal := r
		rehearsal.Progress = nil
		if err := rehearsal.play(watch, watch); err != nil {
			return err
		}
	}

	var s *sheet
	draw := func(wn *turtle.Screen, g *game.Game) error {
		if s == nil {
			s = newSheet(wn, g, r.Figure, r.view(action.Union(r.action(g))))
		}
		return use(s.draw(), g)
	}
	if ofAll {
		return r.play(draw, draw)
	}
	return r.play(nil, draw)
}

// blankColor returns the colour that the starter gives a new cell.
var blankColor = sync.OnceValue(func() (fill string) {
	_ = turtle.RunOffscreen(func(wn *turtle.Screen) { _, fill = game.New(wn).Cell(0, 0).Colors() }) // a mistake shows in the real run too
	return fill
})

// action returns the rectangle round the cells that are alive, fading or
// outlined, and one more cell each way, where their neighbours are counted.
func (f Figure) action(g *game.Game) (action image.Rectangle) {
	if f.Counts {
		g.Pass1()
	}
	for p := range grid.Places {
		if _, fill := g.Cell(p.I, p.J).Colors(); fill != blankColor() {
			action = action.Union(overlay.Square(p).Inset(-1))
		} else if f.Counts && g.Neighbors(p.I, p.J) > 0 { // also across a periodic boundary
			action = action.Union(overlay.Square(p))
		}
	}
	if f.Neighbors != nil {
		for _, p := range f.Neighbors.Around(g.BoundaryCondition == game.Periodic) {
			action = action.Union(overlay.Square(p).Inset(-1))
		}
	}
	return action.Intersect(overlay.Whole.Area)
}

// view returns the columns and rows that the figure shows.
func (f Figure) view(action image.Rectangle) overlay.View {
	switch {
	case f.Zoom != nil:
		return overlay.Zoom(*f.Zoom)
	case f.CropToAction && !action.Empty():
		return overlay.Crop(action)
	case !f.Crop.Empty():
		return overlay.Crop(f.Crop)
	}
	return overlay.Whole
}

// A sheet is the game's screen, laid out as a figure.
type sheet struct {
	Figure
	wn         *turtle.Screen
	game       *game.Game
	lens       *overlay.Lens
	generation int
}

func newSheet(wn *turtle.Screen, g *game.Game, f Figure, view overlay.View) *sheet {
	if !view.Zoomed {
		wn.Setup(float64(view.Area.Dx())*view.Step+2*margin, float64(view.Area.Dy())*view.Step+2*margin)
	}
	s := &sheet{Figure: f, wn: wn, game: g, lens: overlay.NewLens(wn, g, view)}
	s.lens.Labels = f.Labels
	return s
}

// draw returns the picture of the game as it stands.
func (s *sheet) draw() *image.RGBA {
	s.lens.Refresh()
	s.lens.Caption(s.Neighbors)
	if s.Counts {
		s.game.Pass1() // it changes no cell
		s.lens.Counts()
	}
	if s.Neighbors != nil {
		s.lens.Neighbors(*s.Neighbors)
	}
	if s.Strip {
		s.writeCaption()
	}
	s.generation++
	s.wn.Update()
	return s.wn.Image()
}
