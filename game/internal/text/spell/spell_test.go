package spell

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	names := []string{"arrow", "square", "Return", "form", "frog"}
	for word, want := range map[string]string{
		"sqaure": "square", "squar": "square", "arrows": "arrow", "RETURN": "Return",
		"from": "form", "": "form", strings.Repeat("square", 1e6): "square",
	} {
		if got, _ := Nearest(word, names); got != want {
			t.Errorf("%.20q: got %q, want %q", word, got, want)
		}
	}
}

func TestWhatIsClose(t *testing.T) {
	for word, want := range map[string]bool{"glidr": true, "gilder": true, "glidder2": true, "mine": false, "slid": false} {
		if _, got := Nearest(word, []string{"glider"}); got != want {
			t.Errorf("%s: got %v", word, got)
		}
	}
}
