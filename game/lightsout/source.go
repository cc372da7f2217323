// The lab's own text, to be shown beside the Python.

package lightsout

import _ "embed" // for go:embed

// The text of lab.go and of solution.go. The linker leaves the second out of the student's edition, which never names it.
var (
	//go:embed lab.go
	LabText string
	//go:embed solution.go
	SolutionText string
)
