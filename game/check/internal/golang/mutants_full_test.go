//go:build full

package golang_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/starters"
)

var (
	mutants = flag.Int("mutants", 1, "how many mutants of each program to try, of those that compile")
	seed    = flag.Uint64("seed", 1, "chooses the mutants")
	every   = flag.Bool("every", false, "also play in a real window the mutants that the checker does not pass")
)

// A subject is a right program, and what its user does.
type subject struct {
	name, steps string
	files       map[string]string
}

func subjects(t *testing.T) []subject {
	one := func(name string) map[string]string { return map[string]string{"main.go": read(t, "right/"+name+".go")} }
	packages := map[string]string{}
	for _, name := range []string{"main.go", "view.go", "rules/rules.go"} { // as it would be in a starter's folder
		packages[name] = strings.ReplaceAll(read(t, "right/packages/"+name), "example.com/mine", "turtlelife")
	}
	return []subject{
		{"starter", "click Return type", map[string]string{"main.go": finished(t)}},
		{"objects", "type click Return", one("objects")},
		{"sets", "click Return type", one("sets")},
		{"ticker", "click key", one("ticker")},
		{"packages", "click type", packages},
	}
}

func TestTheRealWindowTellsRightFromWrong(t *testing.T) {
	window, folder := newRealWindow(t), save(t, t.TempDir(), starters.Go())
	window.patience = time.Minute
	for source, want := range map[string]string{
		finished(t): "",
		edited(t, finished(t), wrapping, "row = (row+35)%35"): "boundary 2: it left the rules",
	} {
		save(t, folder, map[string]string{"main.go": source})
		if !window.build(folder) {
			t.Fatal("it does not compile")
		}
		if got := window.fault("click Return type", 1); !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoWrongMutantPasses(t *testing.T) {
	window, folder := newRealWindow(t), save(t, t.TempDir(), starters.Go())
	tally := map[string]int{}
	for _, s := range subjects(t) {
		type mutant struct {
			file string
			slip
		}
		var all []mutant
		for _, file := range slices.Sorted(maps.Keys(s.files)) {
			for _, slip := range slipsOf(t, s.files[file]) {
				all = append(all, mutant{file, slip})
			}
		}
		tried := 0
		for _, n := range rand.New(rand.NewPCG(*seed, 0)).Perm(len(all)) {
			if tried == *mutants {
				break
			}
			m := all[n]
			save(t, save(t, folder, s.files), map[string]string{m.file: m.apply(s.files[m.file])})
			what := s.name + "/" + m.file + ", " + m.describe(s.files[m.file])
			r := checkPath(t, folder)
			if problem(r).Error == "compile error" && !*every {
				continue
			}
			truth, fault := "not played", ""
			if r.Status == check.Pass || *every {
				if compiles := window.build(folder); compiles == (problem(r).Error == "compile error") {
					t.Errorf("%s: go build and the checker disagree on whether it compiles\n%s", what, report(r))
				} else if !compiles {
					tally["does not compile"]++
					continue
				}
				if window.patience = 10 * time.Second; r.Status == check.Pass { // so that a busy computer fails no test
					window.patience = 2 * time.Minute
				}
				if truth, fault = "right", window.fault(s.steps, *seed<<32+uint64(n)); fault != "" {
					truth = "wrong"
				}
			}
			tried++
			tally[truth+", "+string(r.Status)]++
			t.Logf("%s, %s (%s; %.70s): %s", truth, r.Status, fault, problem(r).Mistake+" "+problem(r).Reason, what)
			if truth == "wrong" && r.Status == check.Pass {
				t.Errorf("a false pass: %s: %s", what, fault)
			}
		}
		for file := range s.files {
			_ = os.Remove(filepath.Join(folder, file))
		}
	}
	t.Logf("by the real window and then the checker: %v", tally)
}
