//go:build !student

// The game's own text, so that turtlelife compare shows the code that really runs.

package game

import "embed"

// Source holds the text of starter.go, solution.go and prompt.go.
//
//go:embed starter.go solution.go prompt.go
var Source embed.FS
