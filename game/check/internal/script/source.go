package script

import "embed"

// Source has the files that a student's Go program is built with.
//
//go:embed script.go recording.go
var Source embed.FS
