// The boards that every program is given.

package life

import (
	"encoding/base64"

	"turtlelife/game"
	"turtlelife/game/check/internal/life/board"
	"turtlelife/game/internal/grid"
)

const (
	provingGenerations = 5
	longGenerations    = 60
)

// proving has the crowded boards for each boundary. A random board shows a mistyped index only about one time
// in four. Between them these show every one: any neighbor of any border cell, left out or replaced by any
// cell of the grid. They were found by a random search, and TestBoardsShowEverySlip is the proof.
var proving = map[int][]board.Board{
	game.Constant: unpack(
		"cVbMVLvYsBB7ctlGZwZwiKBJoPCVoBUwxS5QovgSXSoQ1gWwKXMAUFAhhTCVyoGBC4DR2XTgmA17BlCSC0CswJRgOGsEU22UQIA0kxXBIVYxMQWowQAqcnIHPCIEzCWiofaUDVAQQAR0NyHpM/8SdMIAEdDCJoeUAAiSKGkAK+j6EBcVmCumvDgIBKe9CXPFf9K4uKTmoy6AAQ",
		"F2zCBNV3o2AmD0RRJp0Ai6OIBhkd4RscRIJR/OKyiR0EcpED0QixkxjEUkCSIg0sKTrIIR6DgC2vMpAfH5oLRDIZT8qoBAsKSJJRg5AwjN2xXreAwQARIqsFoUBCREgNRsOjAdxD4gQgBYqEgQ41GSIwbWYJZizI1bBZYJGAokVAEKCzrUE6KH33TKGwyIaGLr2EnJo21gQGAQ",
		"aZnwa6/TrTEaIemHZCxYKx4ObCYD1IMCSCQrmgrKWhjfMQIKAGUiqVBDb1xgUSAbrIZoQRmILF6JZ4h7AiOVIaIM4RPgklwhJAKumKKAIWJLAJQaHAAOImKWDEMMAN9LCxkCRlSOATDngVgVjCAh3AhUtFo5DIb1Q3C+MTQBCD2aEpyCydlwwFKKREo9YoaqFcjmE3+oDkzAAA",
		"Kp5aqkh2vBOJQx1MjF2IryIY6EIqHRB6SIGjyC/Ex0YCCIqDAFqPzSl0QqBUOUOSyUOKigZGluii6TZAP0LIAIHFcGUE4A8wYYZYxIsmCDgIdYiCBloSeqCrV1gTI0DxD6M0AEjIHCSXGW9UajxXeABV9MESOCYTNYEFQMdB/Ig+WwNmAyAFgAXlB0LSVRoBjjQRx5vs/jIJAA",
		"ixMIa4296zmToHAaXGqhSZmdBgwWAiNdEBxJARAAE4whUHCDDCpAg4ldcKBZBT1oojDBeE4vXlJgCWxsvKgD5voHcrkIKQ/+ok7ZI2SEAAiaCRU+INDWX+wi0A5JUxlacQ8mCBCgjEEgbQ3o5I/haHyJBChhwAAYBwwgC+U7oJ7eclmIyTAGTYqGSUcgDE+pOLaLKt475CUbAQ",
		"GeMAG/yqDQNYCFVqJBiAEVbZOBcgSIxTQjzoOS4JbQFAJKUAUtIjBpJbEOhpgi8RIYmAgeMAGChBoVICkgIqpABTyIIVzIqVRGEwE4xl25EMTarEkEGjKAhpOoFJUAWxsa0hJOs4enkGUAtznwGmhChXhM4kV1wYOAwkU5ATIjKk26ik3vcC7sRKMtBoAijd7crQqFCUbEfEAQ",
	),
	game.Periodic: unpack(
		"MBPcAyIIYCBDddFD4AJwiKAQoPCVIBQwxS5YovgSPSoQ1gWyKXMAQVAhhTCVyoEBC4DR2UTgmA1bBlCSC0CswJRgOGsEU22UQIAkkxXBAVUxMQWwwQAqInIHPCICzCWiofaUDUAQQAS0NSHpM8ASdMKAEdDCJo+UAAiCKGkAy+r6EBcHmCumMDEIBAcGJ8vELBsBqGRggOABAA",
		"/i+6Bil4ky9InFDtb5AAm6GaBhkdaRkcRIJE/OKyQR0EclED0QixgRjEUiiSIg3sITrIIUyDgC0fMpAfH5MLRDJtTsqoBAoKSJJTg5AwBN6xXreMwQARRqsFoSBGREgNRMOjAbhD4gQgB4qEgQY1GSIwbWYJZizI1bBZYJGAokdAEKCTrUE6JF3fCCE40S4GjxIBlMJMPjhmAA",
	),
}

// unpack reads boards that have a bit for each cell, in base 64.
func unpack(texts ...string) (boards []board.Board) {
	for _, text := range texts {
		bits, _ := base64.RawStdEncoding.DecodeString(text)
		boards = append(boards, board.Where(func(c grid.Place) bool { return bits[c.Number()/8]>>(c.Number()%8)&1 == 1 }))
	}
	return boards
}

// plans returns the games that prove a boundary. The periodic one begins with the long game.
func plans(boundary int) (all []plan) {
	for _, b := range proving[boundary] {
		all = append(all, plan{b, provingGenerations})
	}
	if boundary == game.Periodic {
		all[0].generations, all[1].generations = longGenerations, 8
	}
	return all
}

var blinker = board.Of(grid.At(5, 4), grid.At(5, 5), grid.At(5, 6))

// endings oscillate, settle and die out.
var endings = []plan{
	{blinker, 3},
	{board.Of(grid.At(5, 4), grid.At(5, 5), grid.At(6, 4)), 3},
	{board.Of(grid.At(5, 4), grid.At(6, 5), grid.At(7, 6)), 3},
}

// clickBoards are clicked one after the other. The first has the corners, and no symmetry;
// the second adds a block and kills two, and the third brings one of those back.
// A block never changes, so it can be clicked even in a game that is already running.
var clickBoards = []board.Board{
	blocks(grid.At(2, 7), grid.At(17, 16)), blocks(grid.At(1, 12)), blocks(grid.At(2, 7), grid.At(25, 10)),
}

// blocks returns 2 by 2 blocks in the corners, and with these top left cells.
func blocks(more ...grid.Place) (b board.Board) {
	for _, c := range append(more, grid.At(0, 0), grid.At(0, 33), grid.At(33, 0), grid.At(33, 33)) {
		b = b.With(board.Of(c, grid.At(c.I, c.J+1), grid.At(c.I+1, c.J), grid.At(c.I+1, c.J+1)))
	}
	return b
}
