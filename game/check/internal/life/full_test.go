//go:build full

package life_test

import "testing"

func TestRightProgramsPassTheWholeCheck(t *testing.T) {
	t.Parallel()
	for name, want := range rightPrograms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, whole(t, read(t, rightFolder+name+".py")), want)
		})
	}
}
