//go:build !student

package lightsout

import "embed"

// SourceFiles holds lab.go and solution.go. The student edition has lab.go alone.
//
//go:embed lab.go solution.go
var SourceFiles embed.FS
