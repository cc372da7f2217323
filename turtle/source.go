package turtle

import "embed"

// Source holds this package's own files, which turtlelife copies into a Go starter.
// It has no part in drawing, and a program that does not use it is built without it.
//
//go:embed *.go internal
var Source embed.FS
