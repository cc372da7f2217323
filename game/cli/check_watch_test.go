package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"
)

func TestWatchChecksAgainAtEverySave(t *testing.T) {
	t.Chdir(handIn(t, "a.py", "import helper\nfirst", "helper.py", ""))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	go func() {
		k := checking{console: console{stdout: stdout, stderr: io.Discard}, watch: true}
		stdout.CloseWithError(k.run(ctx, []string{"a.py"}))
	}()
	lines := bufio.NewScanner(printed)
	expect := func(want string) {
		t.Helper()
		report := ""
		for lines.Scan() && !strings.Contains(lines.Text(), "Watching a.py") {
			report += lines.Text() + "\n"
		}
		if !strings.Contains(report, want) {
			t.Fatalf("got %q, %v; want %q", report, lines.Err(), want)
		}
		// However long the report is, Next: is among its last lines.
		if after := report[strings.LastIndex(report, "Checked with"):]; !strings.Contains(after, "Next: Mend the NameError") || strings.Count(after, "\n") > 10 {
			t.Errorf("the round ends in %q", after)
		}
		lines.Scan() // an empty line
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	expect("name 'first' is not defined")
	// As many editors save: a new file takes the old one's place.
	must(os.WriteFile("a.tmp", []byte("import helper\nsecond"), 0o600))
	must(os.Remove("a.py"))
	must(os.Rename("a.tmp", "a.py"))
	expect("name 'second' is not defined")
	must(os.WriteFile("unrelated.py", nil, 0o600)) // so the next report would be one too many
	time.Sleep(500 * time.Millisecond)
	must(os.WriteFile("helper.py", []byte("\nthird"), 0o600))
	expect("NameError on line 2 of helper.py")

	interrupt()
	if lines.Scan() || lines.Err() != nil {
		t.Errorf("after Ctrl-C: %q, %v", lines.Text(), lines.Err())
	}
}
