// Package lifetest makes and reads boards for tests.
package lifetest

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/pattern"
	"turtlelife/turtle"
)

// Board returns the board whose live cells are listed, as in "(3,2) (3,3)".
func Board(cells string) game.Board {
	var board game.Board
	for cell := range strings.FieldsSeq(cells) {
		var i, j int
		if _, err := fmt.Sscanf(cell, "(%d,%d)", &i, &j); err != nil {
			panic(err)
		}
		board[i][j] = 1
	}
	return board
}

// Want fails the test, with both boards as text, unless they are the same.
func Want(t testing.TB, what string, got, want game.Board) {
	t.Helper()
	if got != want {
		t.Fatalf("%s:\n%s%s", what, pattern.Plaintext(got, "got"), pattern.Plaintext(want, "want"))
	}
}

// WithGame passes a new off-screen game to use.
func WithGame(t testing.TB, use func(*turtle.Screen, *game.Game)) {
	t.Helper()
	if err := turtle.RunOffscreen(func(wn *turtle.Screen) { use(wn, game.New(wn)) }); err != nil {
		t.Fatal(err)
	}
}

// After returns the board that the game reaches in some steps.
func After(t testing.TB, board game.Board, boundary, steps int) game.Board {
	t.Helper()
	WithGame(t, func(_ *turtle.Screen, g *game.Game) {
		g.BoundaryCondition = boundary
		g.SetBoard(board)
		for range steps {
			g.Step()
		}
		board = g.Board()
	})
	return board
}

// Pixel returns the middle of a cell in a window of any size.
func Pixel(window image.Point, i, j int) image.Point {
	side := min(window.X, window.Y)
	return image.Pt((window.X-side)/2+(60+20*j)*side/800, (window.Y-side)/2+(60+20*i)*side/800)
}

// Shown returns the board that a picture of the window shows: black cells are alive.
func Shown(picture *image.RGBA) game.Board {
	var board game.Board
	for i := range board {
		for j := range board[i] {
			p := Pixel(picture.Rect.Size(), i, j)
			if c := picture.RGBAAt(p.X, p.Y); c.R == 0 && c.G == 0 && c.B == 0 {
				board[i][j] = 1
			}
		}
	}
	return board
}

// IsGrid reports whether an 800 by 800 picture has, pixel for pixel, the
// starter's grid of this board: 19-pixel squares from pixel 51, on white.
// It leaves out the margins above and on the left, which have the cells' numbers.
func IsGrid(picture *image.RGBA, board game.Board) bool {
	if picture.Rect.Size() != image.Pt(800, 800) {
		return false
	}
	inCell := func(n int) bool { return 51 <= n && n < 750 && (n-51)%20 < 19 }
	for y := 49; y < 752; y++ {
		for x := 48; x < 800; x++ {
			var grey uint8 = 255
			if inCell(x) && inCell(y) {
				grey = [2]uint8{229, 0}[board[(y-51)/20][(x-51)/20]]
			}
			if c := picture.RGBAAt(x, y); c.R != grey || c.G != grey || c.B != grey {
				return false
			}
		}
	}
	return true
}

// ZoomPixel returns the middle of a square of a zoom, counted from its top left, in a window of any size.
func ZoomPixel(window image.Point, down, across int) image.Point {
	side := min(window.X, window.Y)
	return image.Pt((window.X-side)/2+(169+54*across)*side/800, (window.Y-side)/2+(113+54*down)*side/800)
}

// ShownInZoom draws the top left of a zoomed picture as text, row by row. A cell is O if it is alive, . if
// it is dead, + if it will be born, x if it will die, and ! if it is wrong. Outside the grid, a live one is @ and a dead one -.
func ShownInZoom(picture *image.RGBA, rows, columns int) string {
	size := picture.Rect.Size()
	letters := map[color.RGBA]string{{0, 0, 0, 255}: "O@", {229, 229, 229, 255}: ".-", {50, 205, 50, 255}: "++", {205, 0, 0, 255}: "xx", {255, 0, 0, 255}: "!!"}
	var text strings.Builder
	for n := range rows * columns {
		at := func(x, y int) color.RGBA {
			p := ZoomPixel(size, n/columns, n%columns).Add(image.Pt(x, y).Mul(min(size.X, size.Y)).Div(800))
			return picture.RGBAAt(p.X, p.Y)
		}
		if n > 0 && n%columns == 0 {
			text.WriteString(" ")
		}
		letter, rim := cmp.Or(letters[at(0, -19)], "??"), at(22, 22)
		if rim == (color.RGBA{216, 191, 216, 255}) {
			letter = letter[1:]
		}
		text.WriteString(letter[:1])
	}
	return text.String()
}
