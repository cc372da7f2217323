//go:build student

// The game's own text, less the answers.

package game

import "embed"

// Source holds the text of starter.go and prompt.go. The student's edition leaves out solution.go.
//
//go:embed starter.go prompt.go
var Source embed.FS
