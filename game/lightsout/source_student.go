//go:build student

package lightsout

import "embed"

// SourceFiles holds lab.go alone, since this edition has no text of an answer.
//
//go:embed lab.go
var SourceFiles embed.FS
