package check

import (
	"strings"
	"testing"
)

// The manual's report is what the checker says today about a guard that leaves out row 0.
func TestReadmeHasARealReport(t *testing.T) {
	t.Parallel()
	c, p := testChecker(t), Program{Path: "my_name.py", Source: edited(t, wrongGuard...)}
	r := c.Check(t.Context(), p)
	r.Version = "3.14.0"
	if !strings.Contains(read(t, "../manual/checking.md"), "$ turtlelife check my_name.py\n"+report(r)+"To watch it") {
		t.Errorf("the manual does not have this report:\n%s", report(r))
	}
}
