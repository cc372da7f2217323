// Painting only what changed must give the picture that painting everything gives.

package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	white   = color.RGBA{255, 255, 255, 255}
	black   = color.RGBA{0, 0, 0, 255}
	palette = []color.RGBA{white, black, {200, 0, 0, 255}, {0, 150, 40, 255}, {20, 60, 255, 255}, {}}
	world   = image.Pt(90, 70) // small, so that its tiles get crowded
)

// paintPlainly is the slow way: every item on every tile, with nothing remembered.
func paintPlainly(view View, background color.RGBA, items []*Item) *image.RGBA {
	c := New(view, background)
	paintRect(c.picture, c.picture.Rect, background)
	stack := slices.Clone(items)
	slices.SortStableFunc(stack, func(a, b *Item) int { return a.Order.Compare(b.Order) })
	topEraser := map[silhouette]int{}
	for i, item := range stack {
		if item.canHaveTwins() && c.isEraser(item) {
			topEraser[c.silhouetteOf(item)] = i
		}
	}
	for i, old := range stack {
		if old.canHaveTwins() && i < topEraser[c.silhouetteOf(old)] {
			continue
		}
		item := &Item{Points: old.Points, Fill: old.Fill, Pen: old.Pen, Width: old.Width, Text: old.Text}
		c.layOut(item)
		for i := range c.tiles {
			c.paint(c.picture, c.tiles[i].area, &c.tiles[i], &entry{item: item})
		}
	}
	return c.picture
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func randomItem(rng *rand.Rand) *Item {
	point := func() Point { return Point{rng.Float64()*110 - 55, rng.Float64()*90 - 45} }
	a, b := point(), point()
	item := &Item{
		Fill: pick(rng, palette...), Pen: pick(rng, palette...), Width: pick(rng, 1.0, 1, 1, 2, 5),
		Order: Order{pick(rng, Paper, Paper, Paper, Paper, Paper, Paper, Sprites, Glass), rng.IntN(60)},
	}
	switch rng.IntN(8) {
	case 0:
		item.Points = []Point{a, b, point()}
	case 1:
		item.Points, item.Fill = []Point{a}, color.RGBA{}
		item.Text = &Text{"jW\nfi", Font{Points: 9, Italic: true, Underline: a.X > 0}, 0.5}
	case 2, 3, 4:
		b = Point{a.X + 12*rng.Float64(), a.Y + 12*rng.Float64()}
		item.Points = []Point{a, {a.X, b.Y}, b, {b.X, a.Y}}
	default:
		item.Points, item.Fill = []Point{a, b}, color.RGBA{}
	}
	return item
}

// isSettled reports whether an item is, or would go, beneath some tile's finished picture.
func isSettled(c *Canvas, item *Item) bool {
	for t := range c.tilesOf(item) {
		if t.find(item) < t.settled {
			return true
		}
	}
	return false
}

func TestRepaintingChangesEqualsPaintingEverything(t *testing.T) {
	reached := map[string]int{}
	for seed := range uint64(8) {
		rng := rand.New(rand.NewPCG(seed, 0))
		view, background := Fit(world, world), white
		c := New(view, background)
		var items []*Item
		add := func() *Item {
			item := randomItem(rng)
			if len(items) > 0 && rng.IntN(2) == 0 {
				twin := pick(rng, items...)
				item.Points, item.Width, item.Text, item.Fill = twin.Points, twin.Width, twin.Text, twin.Fill
				item.Width += pick(rng, 0, 0.4) // then they are twins at some scales only
			}
			items = append(items, c.Add(item))
			return item
		}
		note := func(what string, happened bool) {
			if happened {
				reached[what]++
			}
		}
		for range 40 * seed {
			items = append(items, randomItem(rng))
		}
		// Added from the bottom up, as a turtle draws, the lower ones will settle.
		slices.SortStableFunc(items, func(a, b *Item) int { return a.Order.Compare(b.Order) })
		for _, item := range items {
			c.Add(item)
		}
		window := image.NewRGBA(c.picture.Rect) // it is given only what Render says has changed

		for step := range 50 {
			for range 1 + rng.IntN(2) {
				switch n := rng.IntN(40); {
				case n < 12 || len(items) == 0:
					trial := *add()
					c.layOut(&trial)
					note("insertion beneath settled items", isSettled(c, &trial))
				case n < 22:
					i := pick(rng, rng.IntN(len(items)), len(items)-1)
					note("removal of a twin", items[i].stage == showing && len(c.twins[c.silhouetteOf(items[i])]) > 1)
					note("removal of a settled item", isSettled(c, items[i]))
					c.Remove(items[i])
					items = slices.Delete(items, i, i+1)
				case n < 37:
					item := pick(rng, items...)
					settled, dirty := isSettled(c, item), len(c.dirty)
					if c.Recolor(item, pick(rng, item.Fill, black), pick(rng, palette...)) {
						note("recolouring of a settled item", settled)
						note("recolouring in place", len(c.changed) > 0 && len(c.dirty) == dirty)
					}
				case n < 38:
					background = pick(rng, palette[:5]...)
				default:
					view = Fit(world, image.Pt(45+rng.IntN(130), 35+rng.IntN(100)))
					c.SetView(view)
					window = image.NewRGBA(c.picture.Rect)
					note("a scaled view", true)
				}
			}
			if step == 45 {
				c.RemoveAll()
				items = nil
			}
			c.Commit(background)
			picture, changed := c.Render()
			for _, area := range changed {
				draw.Draw(window, area, picture, area.Min, draw.Src)
			}
			if !bytes.Equal(window.Pix, paintPlainly(view, background, items).Pix) {
				t.Fatalf("seed %d, step %d: the pictures differ", seed, step)
			}
		}
	}
	t.Log(reached)
	if len(reached) != 6 {
		t.Errorf("the test should reach six kinds of change, but reached only %v", reached)
	}
}

func TestDrawingByTurnsKeepsSettledItemsSettled(t *testing.T) {
	c := New(Fit(world, world), white)
	crowded, spoilt := &c.tiles[4], 0
	for step := range 400 {
		for turtle := range 5 { // each starts a new line every 42 steps
			c.Add(&Item{Points: []Point{{float64(step % 20), float64(-step / 20)}, {float64(turtle), -21}}, Pen: black, Order: Order{Paper, step/42*5 + turtle}})
		}
		before := crowded.settled
		if c.Commit(white); crowded.settled < before {
			spoilt++
		}
		c.Render()
	}
	if spoilt > 2 || crowded.settled < 1000 {
		t.Errorf("the tile was painted from scratch %d times, and has %d settled items of 2000", spoilt, crowded.settled)
	}
}

func TestNothingShowsBeforeCommit(t *testing.T) {
	c := New(Fit(world, world), white)
	dot := c.Add(&Item{Points: []Point{{}, {}}, Pen: black, Width: 9})
	for _, step := range []struct {
		name string
		do   func()
		want color.RGBA
	}{
		{"Add", func() {}, white},
		{"Commit", func() { c.Commit(white) }, black},
		{"Remove", func() { c.Remove(dot) }, black},
		{"SetView", func() { c.SetView(Fit(world, world.Add(image.Pt(1, 1)))) }, black},
		{"the second Commit", func() { c.Commit(white) }, white},
	} {
		step.do()
		if picture, _ := c.Render(); picture.RGBAAt(45, 35) != step.want {
			t.Errorf("after %s the middle is %v, want %v", step.name, picture.RGBAAt(45, 35), step.want)
		}
	}
}

func TestRemovedItemsAreForgotten(t *testing.T) {
	for _, commit := range []bool{false, true} {
		c := New(Fit(world, world), white)
		for range 10_000 {
			item := c.Add(&Item{Points: []Point{{}, {5, 5}}, Pen: black})
			if commit {
				c.Commit(white)
			}
			c.Remove(item)
		}
		if kept := len(c.items) + len(c.added) + len(c.removed) + len(c.twins); kept > 10 {
			t.Errorf("with commits %v, %d items are still kept", commit, kept)
		}
	}
}
