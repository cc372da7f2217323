package main

import (
	"example.com/mine/rules"
	"turtlelife/turtle"
)

var fade = map[string]string{"gray0": "gray50", "gray50": "gray60", "gray60": "gray70", "gray70": "gray80", "gray80": "gray90", "gray90": "gray90"}

type view struct {
	wn    *turtle.Screen
	cells [35][35]*turtle.Turtle
}

func newView(wn *turtle.Screen) *view {
	wn.Setup(800, 800)
	wn.Title("Game of Life")
	wn.Tracer(0)
	v := &view{wn: wn}
	model := wn.NewTurtle()
	model.PenUp()
	model.Shape("square")
	model.ShapeSize(0.9, 0.9)
	model.Color("gray90")
	for i := range 35 {
		for j := range 35 {
			v.cells[i][j] = model.Clone()
			v.cells[i][j].Teleport(float64(j*20-340), float64(340-i*20))
		}
	}
	model.HideTurtle()
	wn.Update()
	return v
}

func (v *view) mark(i, j int, alive bool) {
	v.cells[i][j].Color("gray90")
	if alive {
		v.cells[i][j].Color("gray0")
	}
	v.wn.Update()
}

func (v *view) show(board rules.Board) {
	for i, row := range board {
		for j, alive := range row {
			color, _ := v.cells[i][j].Colors()
			if color = fade[color]; alive {
				color = "gray0"
			}
			v.cells[i][j].Color(color)
		}
	}
	v.wn.Update()
}
