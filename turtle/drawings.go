// What a turtle has left on the screen, stamps included, and clearing it.

package turtle

import (
	"slices"

	"turtlelife/turtle/internal/canvas"
)

// drawings is the part of a Turtle that remembers what it drew.
type drawings struct {
	items  []*canvas.Item
	stamps []stamp
	layer  canvas.Layer
}

type stamp struct {
	id   int
	item *canvas.Item // nil for the "blank" shape
}

func (t *Turtle) draw(item *canvas.Item) {
	t.items = append(t.items, t.screen.canvas.Add(item))
}

func (t *Turtle) orderOf(rank int) canvas.Order {
	return canvas.Order{Layer: t.layer, Rank: rank}
}

// DrawOnTop puts all that this turtle draws from now on above every turtle.
// Python has no such call: each update there lifts the turtles over any text,
// so a turtle can't be labelled.
func (t *Turtle) DrawOnTop() {
	t.mustBeOpen()
	t.layer = canvas.Glass
}

// Clear removes this turtle's drawings, text and stamps, and drops a fill in
// progress, like Python's clear. The turtle stays as it is, and so do other
// turtles' drawings.
func (t *Turtle) Clear() {
	t.mustBeOpen()
	for _, item := range t.items {
		t.screen.canvas.Remove(item)
	}
	t.items, t.fillPath = nil, nil
	t.startLine()
	t.ClearStamps()
	t.refresh() // a second frame, as in Python
}

// Stamp leaves a copy of the turtle's shape, and returns an id for ClearStamp,
// like Python's stamp.
func (t *Turtle) Stamp() int {
	t.mustBeOpen()
	id := t.screen.nextRank()
	t.stamps = append(t.stamps, stamp{id, t.addShape(t.orderOf(id))})
	if t.screen.tracer == 1 {
		t.screen.showChanges() // as in Python, a stamp takes no time
	}
	return id
}

// ClearStamp removes one of this turtle's stamps, like Python's clearstamp.
// As there, any other id does nothing.
func (t *Turtle) ClearStamp(id int) {
	t.mustBeOpen()
	if i, found := slices.BinarySearchFunc(t.stamps, id, func(s stamp, id int) int { return s.id - id }); found {
		t.removeStamps(i, i+1)
	}
	t.refresh()
}

// ClearStamps removes all of this turtle's stamps, like Python's clearstamps.
// Given n, it removes the first n, or the last -n if n is negative.
func (t *Turtle) ClearStamps(n ...int) {
	t.mustBeOpen()
	all := len(t.stamps)
	if count := optional(n, all); count >= 0 {
		t.removeStamps(0, min(count, all))
	} else {
		t.removeStamps(max(all+count, 0), all)
	}
	t.refresh()
}

func (t *Turtle) removeStamps(from, to int) {
	for _, s := range t.stamps[from:to] {
		t.screen.canvas.Remove(s.item)
	}
	t.stamps = slices.Delete(t.stamps, from, to)
}
