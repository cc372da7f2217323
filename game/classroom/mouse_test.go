package classroom

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

func TestCellsCanBeClickedOnlyWhilePaused(t *testing.T) {
	teach(t, options(block), func(l *lesson) {
		l.keys("1")
		l.clickCell(20, 20, 1)
		l.wantBoard(l.Board)
		l.keys("space")
		l.clickCell(20, 20, 1)
		l.wantBoard(lifetest.Board(block + " (20,20)"))
	})
}

func TestDragging(t *testing.T) {
	for _, test := range []struct {
		name, before string
		path         [][2]float64
		want         string
	}{
		{"a shaky click over a border", "", [][2]float64{{9, 0}, {12, 2}, {8, -1}, {14, 0}}, "(17,17)"},
		{"one quick jump", "(17,19)", [][2]float64{{0, 0}, {80, 0}}, "(17,17) (17,18) (17,19) (17,20) (17,21)"},
		{"there and back", "", [][2]float64{{0, 0}, {0, 20}, {0, 0}}, "(16,17) (17,17)"},
		{"from a live cell", "(17,17) (17,19) (3,3)", [][2]float64{{0, 0}, {60, 0}}, "(3,3)"},
		{"from the gap between cells", "", [][2]float64{{-10, 10}, {20, 10}}, "(17,17) (17,18)"},
		{"off the edge", "", [][2]float64{{320, 0}, {500, 0}}, "(17,33) (17,34)"},
		{"from off the grid", "", [][2]float64{{350, 0}, {300, 0}}, ""},
	} {
		teach(t, options(test.before), func(l *lesson) {
			var path []turtle.Point
			for _, p := range test.path {
				path = append(path, turtle.Point{X: p[0], Y: p[1]})
			}
			l.wn.FeedDrag(path[0], path[1:]...)
			l.wait(1)
			lifetest.Want(t, test.name, lifetest.Shown(l.wn.Image()), lifetest.Board(test.want))
		})
	}
}

func TestRightClickExplainsACell(t *testing.T) {
	teach(t, options(figure3+" (20,20) (20,21) (20,22) (21,21) (19,21)"), func(l *lesson) {
		l.wn.FeedClick(-163, -12, 3)
		l.wait(1)
		l.wantPrinted("j = floor((x + 350) / 20) = 9 ", "(-163 + 350) / 20 = 9.35", "i = floor((350 - y) / 20) = 18",
			"(350 - (-12)) / 20 = 18.1", "cells[18][9].state = 0 (dead)", "getNeighbors(18, 9) = 0\n", "stays dead")
		l.clickCell(3, 2, 3)
		l.wantPrinted("cells[3][2].state = 1 (alive)", "getNeighbors(3, 2) = 2\n", "stays alive")
		l.clickCell(3, 4, 3)
		l.wantPrinted("getNeighbors(3, 4) = 3\n", "comes alive")
		l.clickCell(7, 3, 3)
		l.wantPrinted("getNeighbors(7, 3) = 1\n", "A live cell with a count of 1 dies.")
		l.clickCell(20, 21, 3)
		l.wantPrinted("getNeighbors(20, 21) = 4\n", "A live cell with a count of 4 dies.")
		l.clickCell(20, 21, 3)
		if !lifetest.IsGrid(l.wn.Image(), l.Board) {
			t.Error("a second right click left an outline, or a cell changed")
		}
	})
}

func TestRightClickOutlinesTheNeighbours(t *testing.T) {
	for _, test := range []struct{ answer, outlined, says string }{
		{"", "(0,1) (1,0) (1,1)", "= 0 (no boundary chosen yet: 5 neighbours"},
		{"1", "(0,1) (1,0) (1,1)", "= 0 (constant boundary: 5 neighbours"},
		{"2", "(0,1) (1,0) (1,1) (34,34) (34,0) (34,1) (0,34) (1,34)", "= 1 (periodic boundary: 5 neighbours"},
	} {
		teach(t, options("(34,34)"), func(l *lesson) {
			l.keys("space " + test.answer)
			l.clickCell(0, 0, 3)
			l.wantPrinted(test.says)
			blue := color.RGBA{30, 144, 255, 255}
			got := l.cellsWith(blue, image.Pt(9, 0), image.Pt(0, 9))
			for _, corner := range []image.Point{{-9, -9}, {9, -9}, {-9, 9}} {
				// The side that a neighbour shares with the cell itself is orange.
				others := l.cellsWith(blue, image.Pt(corner.X, 0), image.Pt(0, corner.Y))
				for p := range grid.Places {
					got[p.I][p.J] |= others[p.I][p.J]
				}
			}
			lifetest.Want(t, "outlined", got, lifetest.Board(test.outlined))
		})
	}
}

func TestRandomUseKeepsColoursTrueToStates(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() turtle.Point {
		return turtle.Point{X: float64(random.IntN(800) - 400), Y: float64(random.IntN(800) - 400)}
	}
	keys := strings.Fields("space space n p p b b minus f r c question 1 2 1 2 Return Escape x z Left Up")
	o := options("")
	o.Board = pattern.Random(0.3, 1)
	teach(t, o, func(l *lesson) {
		for range 3000 {
			switch p, key := point(), keys[random.IntN(len(keys))]; random.IntN(6) {
			case 0:
				l.wn.FeedClick(p.X, p.Y, 1+random.IntN(3))
			case 1:
				l.wn.FeedDrag(p, point(), point())
			default:
				if key != "Escape" || l.hasStarted() && !l.game.Stopped() {
					l.wn.FeedKey(key)
				}
			}
			l.wait(float64(random.IntN(60)))
			l.Delay = min(l.Delay, 2*o.Delay)
			for p := range grid.Places {
				cell := l.game.Cell(p.I, p.J)
				if color, _ := cell.Colors(); (color == "gray0") != (cell.State == 1) || !l.game.Fade && color != "gray0" && color != "gray90" {
					t.Fatalf("%v has state %d and colour %s, with fade %v", p, cell.State, color, l.game.Fade)
				}
			}
			if l.hasStarted() {
				lifetest.Want(t, "the history", l.history.now().board(), l.game.Board())
			}
		}
	})
}
