// The lab's own text, to be shown beside the Python.

package lightsout

import _ "embed" // for go:embed

// Source is the text of lab.go.
//
//go:embed lab.go
var Source string
