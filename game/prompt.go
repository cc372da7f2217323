// The one helper of askForBoundary. There is no need to read it.

package game

import "strings"

// ask returns a line from the console. Where the Python ends with the
// console's input, this goes on, since the keys 1 and 2 can answer too.
func (g *Game) ask(question string) string {
	for {
		g.pointToKeys()
		line, err := g.wn.Input(question)
		if err == nil {
			return strings.TrimPrefix(line, byteOrderMark)
		}
		g.endInput(err)
	}
}
