package python

import "testing"

// macOS refuses the limit on memory.
func TestEachLimitIsSetAlone(t *testing.T) {
	s := open(t, "")
	s.Command[2] = `import resource as r; real = r.setrlimit; r.setrlimit = lambda kind, most: real(kind, (2, 1) if kind == r.RLIMIT_DATA else most); ` + boot
	ending, got := play(s, "import resource as r\nprint(r.getrlimit(r.RLIMIT_DATA)[0] == 1 << 29, r.getrlimit(r.RLIMIT_FSIZE)[0])")
	if got != "False 1048576\n" {
		t.Errorf("got %q and %+v", got, ending)
	}
}
