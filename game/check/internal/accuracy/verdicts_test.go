//go:build full && unix

package accuracy_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"turtlelife/game/check"
)

var keep = flag.String("keep", "", "save each mutant that is listed in this `folder`")

// TestMutants holds the checker's verdict on each mutant against real Tk.
func TestMutants(t *testing.T) {
	for _, s := range sets {
		t.Run(s.name, func(t *testing.T) {
			checker, err := check.New(t.Context(), check.Options{NoSearch: true})
			must(t, err)
			c := &comparison{t: t, tk: newRealTk(t), checker: checker, counts: map[string]int{}, seconds: map[string]float64{}}
			for _, p := range s.mutants(t, 6) {
				c.compare(p)
			}
			c.summarise()
		})
	}
}

type comparison struct {
	t       *testing.T
	tk      *realTk
	checker *check.Checker
	counts  map[string]int
	seconds map[string]float64 // of processor time
}

func (c *comparison) note(p program, finding, detail string) {
	c.counts[finding]++
	c.t.Logf("%s: %s %s", finding, p, detail)
	if *keep != "" {
		name := fmt.Sprintf("%s-%d-%.6s-%s", strings.ReplaceAll(finding, " ", "-"), p.Line, digest([]byte(p.Source)), p.file)
		must(c.t, os.WriteFile(filepath.Join(*keep, name), []byte(p.Source), 0o600))
	}
}

// timed adds the processor time of this process and its children to a total.
func (c *comparison) timed(total string, work func()) float64 {
	now := func() (seconds float64) {
		for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
			var usage syscall.Rusage
			must(c.t, syscall.Getrusage(who, &usage))
			seconds += float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
		}
		return seconds
	}
	began := now()
	work()
	took := now() - began
	c.seconds[total] += took
	return took
}

func (c *comparison) compare(p program) {
	truth, handedIn := c.tk.truth(p), check.Program{Path: p.file, Source: p.Source}
	var r check.Result
	took := c.timed("all", func() { r = c.checker.Check(c.t.Context(), handedIn) })
	if r.Status == check.Pass && strings.Contains(truth.Why, outOfTime) {
		c.note(p, "second look", truth.Why)
		truth = c.tk.ask(request{Source: p.Source, Manual: p.manual, Patient: true})
	}
	if truth.Right && r.Status == check.Fail {
		truth = c.secondLook(p, r)
	} else if !truth.Right && r.Status == check.Pass && c.tk.clickingAtTheQuestion(p).Right {
		c.note(p, "second look", "it takes clicks while its question waits")
		truth.Right = true
	}
	kind := "wrong"
	if truth.Right {
		kind = "right"
	} else if truth.Crashed || crashes(r) { // the truth stops at the first wrong picture, which may come before the crash
		kind = "crashing"
	}
	c.counts["mutants"]++
	c.counts[kind]++
	c.seconds[kind] += took
	switch {
	case r.Status == check.Unknown:
		c.note(p, "cannot tell", fmt.Sprintf("(%s %s) %s", kind, truth.Why, r.NextStep()))
	case r.Status == check.Pass && !truth.Right:
		c.note(p, "false pass", truth.Why)
	case r.Status == check.Fail && truth.Right:
		c.note(p, "false failure", r.NextStep())
	default:
		c.t.Logf("agreed, %s, %.1f s: %s", kind, took, p)
	}
}

func crashes(r check.Result) bool {
	for _, part := range r.Parts() {
		if part.Error != "" {
			return true
		}
	}
	return r.Program != nil && r.Program.Error != ""
}

// secondLook plays the board that the checker gives as its example, since a slip in one corner can get
// past the truth's few boards; or for a crash, a much longer game. Real Tk still decides.
func (c *comparison) secondLook(p program, r check.Result) truth {
	var games []*game
	for _, part := range r.Parts() {
		if x := part.Example; part.Status == check.Fail && x != nil && len(x.Clicks) > 0 && x.Boundary != 0 {
			games = append(games, &game{x.Boundary, x.Clicks, x.Generation + 1})
		}
	}
	if crashes(r) {
		games = append(games, &game{Boundary: 2, Clicks: [][2]int{{5, 4}, {5, 5}, {5, 6}}, Generations: 500})
	}
	for _, board := range games {
		if again := c.tk.ask(request{Source: p.Source, Manual: p.manual, Game: board}); !again.Right {
			c.note(p, "second look", again.Why)
			return again
		}
	}
	return truth{Right: true}
}

func (c *comparison) summarise() {
	show := func(whole string, findings ...string) {
		for _, finding := range findings {
			c.t.Logf("%-24s %4d of %d, %.1f%%", finding, c.counts[finding], c.counts[whole], c.percent(finding, whole))
		}
	}
	show("mutants", "right", "crashing", "wrong", "second look", "false pass", "false failure", "cannot tell")
	mean := func(total, count string) float64 { return c.seconds[total] / float64(max(1, c.counts[count])) }
	c.t.Logf("mean processor seconds: %.2f to check a right mutant, %.2f a wrong one",
		mean("right", "right"), mean("wrong", "wrong"))

	if c.counts["false pass"]+c.counts["false failure"] > 0 || c.percent("cannot tell", "mutants") >= 2 {
		c.t.Error("want no false verdict, and cannot tell for under 2%")
	}
}

func (c *comparison) percent(finding, whole string) float64 {
	return 100 * float64(c.counts[finding]) / float64(max(1, c.counts[whole]))
}
