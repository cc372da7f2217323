package life

import "testing"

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
			if got := (&answers{chosenOne: boundary, asked: map[string]int{}}).reply(q[1], q[0]); got != q[1+boundary] {
				t.Errorf("%q then %q, for boundary %d: got %q, want %q", q[0], q[1], boundary, got, q[1+boundary])
			}
		}
	}
}

func TestWhichAnswersAreGuesses(t *testing.T) {
	for prompt, guess := range map[string]bool{
		"1 or 2? ": false, "Boundary: ": false, "> ": false, "Enter your choice: ": false,
		"Window width,height: ": true, "Background colour? ": true, "Density? ": true,
	} {
		a := (&answers{chosenOne: 1, asked: map[string]int{}})
		if a.reply(prompt, ""); (a.guessed() != "") != guess {
			t.Errorf("%q: got the guess %q", prompt, a.guessed())
		}
	}
}
