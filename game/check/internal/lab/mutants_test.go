//go:build full || realtk

package lab

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check/internal/result"
)

// unseenNames are kept for the figures, so the checker is not to be tuned on them.
var unseenNames = []string{"unseen/flat.py", "unseen/chain.py", "unseen/globals.py2"}

// A provenMutant is one slip in a right program, and what real Tk made of it.
type provenMutant struct {
	Program  string
	Line     int
	Was, Now string // Now may be a whole block
	Truth    string // "right", or "wrong: " and why
}

func (m provenMutant) source(t testing.TB) string {
	lines := strings.Split(right(t, m.Program), "\n")
	if strings.TrimSpace(lines[m.Line-1]) != strings.TrimSpace(m.Was) {
		t.Fatalf("%s has changed at line %d, so its mutants must be made again: see game/manual/checker.md", m.Program, m.Line)
	}
	copy(lines[m.Line-1:], strings.Split(m.Now, "\n"))
	return strings.Join(lines, "\n")
}

func provenMutants(t testing.TB, set string) (mutants []provenMutant) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + set + ".json")
	if err == nil {
		err = json.Unmarshal(text, &mutants)
	}
	if err != nil {
		t.Fatal(err)
	}
	return mutants
}

// agrees checks a mutant, and fails the test on a false pass or a false failure.
func (r rig) agrees(m provenMutant) result.Result {
	verdict := r.check(m.source(r.t))
	if verdict.Status != result.Unknown && (verdict.Status == result.Pass) != (m.Truth == "right") {
		r.t.Errorf("%s, line %d: %q for %q is %s, and got %s\n%s", m.Program, m.Line, m.Now, m.Was, m.Truth, summary(verdict), words(verdict))
	}
	return verdict
}

// newQuickRig does not wait long for a mutant that hangs.
func newQuickRig(t testing.TB) rig {
	rig := newRig(t)
	rig.Limits.Work = 300 * time.Millisecond
	return rig
}
