//go:build student

// The game's own text, less the answers.

package game

import "embed"

// Source holds the text of starter.go. The student's edition leaves out solution.go.
//
//go:embed starter.go
var Source embed.FS
