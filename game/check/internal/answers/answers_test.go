package answers

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"reflect"
	"testing"

	"turtlelife/turtle/turtletest"
)

// Each is what was printed, the prompt, and the first answer under boundary 1 and under 2.
var questions = [][4]string{
	{"", "Boundary condition? Type 1 (constant) or 2 (periodic): ", "1", "2"},
	{"1. Constant\n2. Periodic\n", "Which boundary? ", "1", "2"},
	{"1. Dead edges\n2. Joined edges\n", "> ", "1", "2"},
	{"", "", "1", "2"},
	{"", "Boundary: ", "1", "2"},
	{"", "Constant or periodic? ", "constant", "periodic"},
	{"", "Boundary (c/p)? ", "c", "p"},
	{"", "Boundary (p/c)? ", "c", "p"},
	{"", "Wrap round? (y/n) ", "n", "y"},
	{"", "Constant boundary, yes or no? ", "yes", "no"},
	{"", "0 for constant, 1 for periodic: ", "0", "1"},
	{"", "Periodic (0) or constant (1)? ", "1", "0"},
	{"", "Press Enter to begin", "", ""},
	{"", "How many generations (at most 120)? ", "100", "100"},
	{"", "A random board? y/n ", "n", "n"},
	{"", "Fade? yes/no ", "yes", "yes"},
	{"", "Density? ", "0.3", "0.3"},
}

func TestFirstAnswers(t *testing.T) {
	for _, q := range questions {
		for boundary := 1; boundary <= 2; boundary++ {
			if got := New(boundary).Reply(q[1], q[0]); got != q[1+boundary] {
				t.Errorf("%q then %q, for boundary %d: got %q, want %q", q[0], q[1], boundary, got, q[1+boundary])
			}
		}
	}
}

const inPython = `import json, runpy, sys
Answers = runpy.run_path("../pyrunner/standin/answers.py")["Answers"]
said = []
for printed, prompt, *_ in json.load(sys.stdin):
    for boundary in 1, 2:
        a = Answers(boundary)
        said.append([a.reply(prompt, printed) for _ in range(10)] + [a.guessed(), a.reply("Name? ", ""), a.guessed()])
json.dump(said, sys.stdout)`

func TestPythonsRunnerAnswersAlike(t *testing.T) {
	asked, _ := json.Marshal(questions)
	python := exec.Command(turtletest.Python(t), "-B", "-c", inPython)
	python.Stdin = bytes.NewReader(asked)
	output, err := python.CombinedOutput()
	var theirs [][]string
	if err != nil || json.Unmarshal(output, &theirs) != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for n, q := range questions {
		for boundary := 1; boundary <= 2; boundary++ {
			a := New(boundary)
			var ours []string
			for range 10 { // as if each answer were refused
				ours = append(ours, a.Reply(q[1], q[0]))
			}
			ours = append(ours, a.Guessed(), a.Reply("Name? ", ""), a.Guessed())
			if want := theirs[2*n+boundary-1]; !reflect.DeepEqual(ours, want) {
				t.Errorf("%q, for boundary %d:\nGo     %q\nPython %q", q[1], boundary, ours, want)
			}
		}
	}
}
