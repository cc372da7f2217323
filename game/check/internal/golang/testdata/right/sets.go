// Model-written. A set of live places and no State; bufio and time.Sleep inside the key handler.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	clock "time"

	tt "turtlelife/turtle"
)

type place struct{ row, column int }

var console = bufio.NewReader(os.Stdin)

func mod(a, b int) int {
	return ((a % b) + b) % b
}

func next(live map[place]bool, torus bool) map[place]bool {
	votes := map[place]int{}
	for p := range live {
		for _, d := range []place{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
			q := place{p.row + d.row, p.column + d.column}
			if torus {
				q = place{mod(q.row, 35), mod(q.column, 35)}
			}
			votes[q]++
		}
	}
	after := map[place]bool{}
	for p, count := range votes {
		inside := min(p.row, p.column) >= 0 && max(p.row, p.column) <= 34
		if inside && (count == 3 || count == 2 && live[p]) {
			after[p] = true
		}
	}
	return after
}

func main() {
	tt.Run(func(screen *tt.Screen) {
		screen.Setup(800, 800)
		screen.Title("Game of Life")
		screen.Tracer(0)
		squares := map[place]*tt.Turtle{}
		live := map[place]bool{}
		draw := func() {
			for p, square := range squares {
				if live[p] {
					square.Color("#000000")
				} else {
					square.Color("gray90")
				}
			}
			screen.Update()
		}
		for k := range 35 * 35 {
			p := place{k / 35, k % 35}
			squares[p] = screen.NewTurtle()
			squares[p].PenUp()
			squares[p].Shape("square")
			squares[p].ShapeSize(0.9, 0.9)
			squares[p].Goto(float64(-340+20*p.column), float64(340-20*p.row))
		}
		draw()

		quit := false
		screen.OnScreenClick(func(x, y float64) {
			p := place{int((370-y)/20) - 1, int((x+370)/20) - 1}
			if squares[p] == nil {
				return
			}
			if live[p] {
				delete(live, p)
			} else {
				live[p] = true
			}
			draw()
		})
		screen.OnKeyRelease(func() { quit = true }, "Escape")
		screen.OnKeyRelease(func() {
			screen.OnScreenClick(nil)
			screen.OnKeyRelease(nil, "Return")
			fmt.Println("1. Constant boundary")
			fmt.Println("2. Periodic boundary")
			fmt.Print("> ")
			line, _ := console.ReadString('\n')
			for !quit {
				live = next(live, strings.TrimSpace(line) == "2")
				draw()
				clock.Sleep(50 * clock.Millisecond)
			}
		}, "Return")
		screen.Listen()
		screen.Mainloop()
	})
}
