// Model-written. It seeds itself, takes no clicks, and runs for as many generations as it is told.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"time"

	"turtlelife/turtle"
)

func main() {
	lines := bufio.NewScanner(os.Stdin)
	ask := func(question string) int {
		fmt.Print(question)
		lines.Scan()
		number, _ := strconv.Atoi(lines.Text())
		return number
	}
	periodic := ask("Constant (1) or periodic (2) boundary? ") == 2
	generations := ask("How many generations? ")
	dice := rand.New(rand.NewSource(time.Now().UnixNano()))

	turtle.Run(func(wn *turtle.Screen) {
		wn.Setup(700, 700)
		wn.Tracer(0)
		var squares [35][35]*turtle.Turtle
		var padded [37][37]int // with a ring that is dead, or a copy of the far side
		for i := range 35 {
			for j := range 35 {
				t := wn.NewTurtle()
				t.PenUp()
				t.Shape("circle")
				t.ShapeSize(0.8, 0.8)
				t.Goto(17.5*float64(j-17), 17.5*float64(17-i))
				squares[i][j], padded[i+1][j+1] = t, dice.Intn(2)
			}
		}
		for range generations {
			for i := range 35 {
				for j := range 35 {
					squares[i][j].Color(map[int]string{0: "gray90", 1: "gray0"}[padded[i+1][j+1]])
				}
			}
			wn.Update()
			for began := time.Now(); time.Since(began) < 50*time.Millisecond; {
			}
			if periodic {
				padded[0], padded[36] = padded[35], padded[1]
				for i := range padded {
					padded[i][0], padded[i][36] = padded[i][35], padded[i][1]
				}
			}
			old := padded
			for i := 1; i <= 35; i++ {
				for j := 1; j <= 35; j++ {
					sum := 0
					for _, row := range old[i-1 : i+2] {
						sum += row[j-1] + row[j] + row[j+1]
					}
					if sum == 3 {
						padded[i][j] = 1
					} else if sum != 4 {
						padded[i][j] = 0
					}
				}
			}
		}
		wn.ExitOnClick()
	})
}
