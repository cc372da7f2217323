package pattern

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

func TestOddCountsAreReadAsGollyReadsThem(t *testing.T) {
	turtletest.Need(t, "bgolly")
	for _, cells := range []string{"o0bo!", "o0o!", "o0$o!", "o00bo$0o!", "o03bo!", "3o2!", "o$2o0!", "o2$o12!"} {
		in, out := filepath.Join(t.TempDir(), "in.rle"), filepath.Join(t.TempDir(), "out.rle")
		if err := os.WriteFile(in, []byte("x = 0, y = 0, rule = B3/S23\n"+cells+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		said, err := exec.Command("bgolly", "-q", "-q", "-m", "0", "-o", out, in).CombinedOutput()
		if strings.Contains(string(said), "Leading zero") {
			continue // later versions than 3.3 refuse these
		} else if err != nil {
			t.Fatalf("bgolly: %v\n%s", err, said)
		}
		want, err := ReadFile(out) // Golly writes no odd counts
		if got := mustRead(t, cells); err != nil || got.Board != want.Board {
			t.Errorf("%s: got %s, and Golly %s, %v", cells, live(got.Board), live(want.Board), err)
		}
	}
}
