// The S key.

package classroom

import (
	"cmp"
	"fmt"
	"os"

	"turtlelife/game/pattern"
)

// save writes the board to the current folder. If that fails the game goes on,
// so that the board is not lost.
func (c *classroom) save() {
	name := unusedName()
	if err := c.Host.Save(name, pattern.RLE(c.game.Board(), cmp.Or(c.game.BoundaryCondition, c.FileBoundary))); err != nil {
		c.note = "Not saved: " + err.Error()
		fmt.Fprintln(c.Stderr, c.note)
		return
	}
	c.note = "Saved " + name
	fmt.Fprintln(c.Stdout, c.note)
}

// unusedName returns the first of life-1.rle, life-2.rle and so on that is free.
func unusedName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("life-%d.rle", n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
