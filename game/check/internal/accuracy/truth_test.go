//go:build full && unix

package accuracy_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

// A request and a truth are what realtk/main.py reads and writes.
type request struct {
	Source  string          `json:"source"`
	Manual  json.RawMessage `json:"manual"`
	Plain   bool            `json:"plain"`          // leave out realtk/shortcuts.py
	Patient bool            `json:"patient"`        // allow ten times the processor time
	Game    *game           `json:"game,omitempty"` // play this, and not the usual games
}

type game struct {
	Boundary    int      `json:"boundary"`
	Clicks      [][2]int `json:"clicks"`
	Generations int      `json:"generations"`
}

type truth struct {
	Right, Crashed bool
	Why, Error     string
	Seconds        float64
}

// outOfTime is in the Why of a program that used up the truth's processor time.
const outOfTime = "too long a wait"

// A realTk plays programs on a display of its own, and keeps the answers in the user's cache.
type realTk struct {
	t      testing.TB
	python string
	cache  string
	in     *json.Encoder // nil until an answer is not in the cache
	out    *json.Decoder
}

func newRealTk(t testing.TB) *realTk {
	t.Helper()
	python := turtletest.Python(t)
	version, err := exec.Command(python, "-c", "import sys, tkinter; print(sys.version, tkinter.TkVersion)").Output()
	must(t, err)
	files, err := filepath.Glob("realtk/*.py")
	must(t, err)
	for _, file := range files {
		version = append(version, read(t, file)...)
	}
	cache, err := os.UserCacheDir()
	must(t, err)
	cache = filepath.Join(cache, "turtlelife", "truth", digest(version))
	must(t, os.MkdirAll(cache, 0o755))
	return &realTk{t: t, python: python, cache: cache}
}

func digest(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

func (r *realTk) start() {
	main, err := filepath.Abs("realtk/main.py")
	must(r.t, err)
	cmd := turtletest.NewDisplay(r.t, 1920, 1200).Command(r.python, "-B", main)
	cmd.Dir = r.t.TempDir()
	in, err := cmd.StdinPipe()
	must(r.t, err)
	out, err := cmd.StdoutPipe()
	must(r.t, err)
	must(r.t, cmd.Start())
	r.t.Cleanup(func() {
		_ = in.Close()
		_ = cmd.Wait()
	})
	r.in, r.out = json.NewEncoder(in), json.NewDecoder(out)
}

func (r *realTk) ask(question request) (answer truth) {
	r.t.Helper()
	key, err := json.Marshal(question)
	must(r.t, err)
	path := filepath.Join(r.cache, digest(key))
	if saved, err := os.ReadFile(path); err == nil && json.Unmarshal(saved, &answer) == nil {
		return answer
	}
	if r.in == nil {
		r.start()
	}
	must(r.t, r.in.Encode(question))
	must(r.t, r.out.Decode(&answer))
	if answer.Error != "" {
		r.t.Fatalf("%s, playing:\n%s", answer.Error, question.Source)
	}
	saved, err := json.Marshal(answer)
	must(r.t, err)
	must(r.t, os.WriteFile(path, saved, 0o600))
	return answer
}

func (r *realTk) truth(p program) truth { return r.ask(request{Source: p.Source, Manual: p.manual}) }

// clickingAtTheQuestion plays as a person does whom the console asks at once: the clicks first, and then the answer.
func (r *realTk) clickingAtTheQuestion(p program) truth {
	var manual map[string]any
	must(r.t, json.Unmarshal(p.manual, &manual))
	manual["clickAt"] = " "
	changed, err := json.Marshal(manual)
	must(r.t, err)
	return r.ask(request{Source: p.Source, Manual: changed})
}

func TestOnlyAQuestionThatComesFirstIsATimeToClick(t *testing.T) {
	tk := newRealTk(t)
	source := string(read(t, filepath.Join(tuning.folder, "starter.py")))
	for right, slips := range map[bool][]string{
		true:  {"if onClick and", "if", "turtle.mainloop()", "start()"},
		false: {"if onClick and", "if not onClick and"},
	} {
		p := program{manual: json.RawMessage("{}")}
		p.Source = strings.NewReplacer(slips...).Replace(source)
		if got := tk.clickingAtTheQuestion(p); got.Right != right {
			t.Errorf("%q: got %+v", slips, got)
		}
	}
}

func TestTheTruthSeesAClickThatPaintsTheMirroredCell(t *testing.T) {
	source := string(read(t, filepath.Join(tuning.folder, "starter.py")))
	p := program{manual: json.RawMessage("{}")}
	p.Source = strings.Replace(source, `cells[i][j].color("gray0" if cells[i][j].state else "gray90")`,
		`cells[i][j].color("gray0") if cells[i][j].state else cells[j][i].color("gray90")`, 1)
	if got := newRealTk(t).truth(p); got.Right || got.Crashed {
		t.Errorf("got %+v", got)
	}
}

func TestAPatientTruthWaitsForASlowGeneration(t *testing.T) {
	tk, source := newRealTk(t), string(read(t, filepath.Join(tuning.folder, "starter.py")))
	source = strings.Replace(source, "    while not stop:",
		"    until = time.process_time() + 3.5\n    while time.process_time() < until: pass\n    while not stop:", 1)
	board := &game{Boundary: 1, Clicks: [][2]int{{5, 5}}, Generations: 1}
	for _, patient := range []bool{false, true} {
		got := tk.ask(request{Source: source, Manual: json.RawMessage("{}"), Patient: patient, Game: board})
		if got.Right != patient || !patient && !strings.Contains(got.Why, outOfTime) {
			t.Errorf("patient %t: got %+v", patient, got)
		}
	}
}

// TestTruth also lists what real Tk makes of each mutant, with -v.
func TestTruth(t *testing.T) {
	for _, s := range sets {
		t.Run(s.name, func(t *testing.T) {
			tk := newRealTk(t)
			originals := s.originals(t)
			if !*all {
				originals = originals[len(originals)-1:]
			}
			for _, p := range originals {
				if got := tk.truth(p); !got.Right {
					t.Fatalf("%s is a right program, but: %s", p.file, got.Why)
				}
			}
			for _, p := range s.mutants(t, 0) {
				got := tk.truth(p)
				t.Logf("%s: right %t, %.1f s %s", p, got.Right, got.Seconds, got.Why)
			}
		})
	}
}

func TestShortcutsChangeNoVerdict(t *testing.T) {
	tk := newRealTk(t)
	board := &game{Boundary: 2, Clicks: [][2]int{{0, 0}, {0, 1}, {0, 34}, {1, 0}, {34, 1}}, Generations: 4}
	programs := tuning.mutants(t, 6)
	for n := 0; n < len(programs); n += max(1, len(programs)/30) {
		p := programs[n]
		quick := tk.ask(request{Source: p.Source, Manual: p.manual, Game: board})
		if quick.Seconds > 1 {
			continue // its tracer is on, or it draws after every cell, which takes real turtle many minutes
		}
		plain := tk.ask(request{Source: p.Source, Manual: p.manual, Game: board, Plain: true})
		if t.Logf("%s: right %t", p, plain.Right); plain.Right != quick.Right || plain.Crashed != quick.Crashed {
			t.Errorf("%s: %+v with the shortcuts, and %+v without", p, quick, plain)
		}
	}
}
