// Package lightsout is the Lights Out lab, played with turtles.
//
// Read lab.go, which the lab gives, and solution.go, which the student writes.
// The rest is built on them:
//
//	solve.go    a shortest solution of any board
//	puzzle.go   the example, the levels and random boards
//	file.go     puzzle files
//	attempt.go  hints, undo, restart and the next puzzle
//	window.go   the keys, the marks and the title
//	console.go  the same game with no window
package lightsout
