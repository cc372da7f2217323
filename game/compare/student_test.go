//go:build student

package compare

import (
	"errors"
	"io"
	"testing"
)

func TestTheStudentEditionAlwaysShowsWhatIsGiven(t *testing.T) {
	if compared(t, Options{Width: 140}) != compared(t, Options{Width: 140, Given: true}) || Twin != "" || GoTwin() != nil {
		t.Error("there is more to see without Given")
	}
	if err := Print(io.Discard, Options{Func: "stateAt"}); !errors.Is(err, ErrUnknownFunc) {
		t.Errorf("stateAt gave %v", err)
	}
}
