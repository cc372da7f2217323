package check

import (
	"strings"
	"testing"
)

// The README's report is what the checker says today about a mistyped corner.
func TestReadmeHasARealReport(t *testing.T) {
	t.Parallel()
	r := testChecker(t).file(t.Context(), save(t, edited(t, wrongCorner...)))
	r.File = "my_name.py"
	if !strings.Contains(read(t, "README.md"), "$ turtlelife check my_name.py\n"+report(r)+"```") {
		t.Errorf("README.md does not have this report:\n%s", report(r))
	}
}
