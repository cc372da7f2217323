//go:build full

package cli

import "testing"

func TestEndingEveryStageInTheOtherWays(t *testing.T) {
	endAtEveryStage(t, 1)
	endAtEveryStage(t, 2)
}
