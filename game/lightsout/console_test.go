package lightsout

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// typeIn plays in the console, and returns what was printed.
func typeIn(t *testing.T, puzzle Puzzle, input string) string {
	t.Helper()
	var out strings.Builder
	if err := PlayInConsole(strings.NewReader(input), puzzle, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAGameInTheConsole(t *testing.T) {
	const want = `Level 2 of 15: it can be solved in 2 presses.

   0  1  2  3  4
0  .  .  .  .  .
1  O  .  .  .  O
2  O  O  .  O  O
3  O  .  .  .  O
4  .  .  .  .  .
0 presses, fewest 2
Type ROW COL:
Press (row column): 2 0, 2 4

   0  1  2  3  4
0  .  .  .  .  .
1  O  .  .  .  O
2 [O] O  .  O [O]
3  O  .  .  .  O
4  .  .  .  .  .
0 presses, fewest 2
Type ROW COL:

   0  1  2  3  4
0  .  .  .  .  .
1  O  .  .  .  .
2 [O] O  .  .  .
3  O  .  .  .  .
4  .  .  .  .  .
1 press, fewest 2
Type ROW COL:

   0  1  2  3  4
0  .  .  .  .  .
1  .  .  .  .  .
2  .  .  .  .  .
3  .  .  .  .  .
4  .  .  .  .  .
2 presses, fewest 2
YOU WIN!
GAME OVER
Type N for the next puzzle, R to restart or Q to quit:
`
	for _, input := range []string{"s\n2 4\n2 0\n", "\ufeffS\r\n 2,4 \r\n(2, 0)", "s\n2\t4\n2  0\nq\nn\n"} {
		if got := typeIn(t, Level(2), input); !strings.HasSuffix(got, want) {
			t.Errorf("%q: got\n%s\nwant it to end with\n%s", input, got, want)
		}
	}
}

func TestWhatTheConsoleSays(t *testing.T) {
	unsolvable := Puzzle{Name: "table.txt", Board: board(misprint)}
	for _, test := range []struct {
		puzzle      Puzzle
		input, want string
	}{
		{Level(2), "h\n", "Press (row column): 2 0\n"},
		{Level(2), "u\n", "There is nothing to undo."},
		{Level(2), "0 0\nu\n2 0\n2 4\n", "2 presses, fewest 2\nYOU WIN!"},
		{Level(2), "0 0\n1 1\nr\n2 0\n2 4\n", "2 presses, fewest 2\nYOU WIN!"},
		{Level(1), "0 0\n0 0\n2 2\n", "3 presses, fewest 1\nYOU WIN!"},
		{Level(1), "2 2\nn\n", "Level 2 of 15"},
		{Level(1), "2 2\n0 0\n", "This game is over."},
		{Level(1), "2 2\nh\n", "There is nothing left to press."},
		{Level(1), "0 0\n", "The input has ended, with lights still on."},
		{unsolvable, "", "table.txt: this board has no solution"},
		{unsolvable, "0 0\n", "1 press, no solution"},
		{unsolvable, "s\n", "so there is nothing to mark"},
		{Puzzle{Name: "dark"}, "", "dark: every light is off already.\nYOU WIN!\nGAME OVER\n"},
		{Puzzle{Name: "a\x1b[2J\nb"}, "", "a\ufffd[2J\ufffdb: "},
	} {
		if got := typeIn(t, test.puzzle, test.input); !strings.Contains(got, test.want) {
			t.Errorf("%q: got\n%s\nwant it to have %q", test.input, got, test.want)
		}
	}
}

func TestABadLineIsExplainedAndIsNotAPress(t *testing.T) {
	for _, line := range []string{"5 0", "0 5", "-1 0", "1", "12", "1 2 3", "1.5 2", "a b", "99999999999999999999 0", "\x1b[A"} {
		got := typeIn(t, Level(1), line+"\n\n2 2\n")
		if strings.Count(got, "Expected ROW COL") != 1 || !strings.Contains(got, "1 press, fewest 1\nYOU WIN!") ||
			strings.Contains(got, "\x1b") {
			t.Errorf("%q: got\n%q", line, got)
		}
	}
}

func TestAConsoleThatCannotBeReadIsAnError(t *testing.T) {
	for want, input := range map[string]io.Reader{
		"limit of 64 KiB": strings.NewReader(strings.Repeat("1", 100_000)),
		"unplugged":       iotest.ErrReader(errors.New("unplugged")),
	} {
		if err := PlayInConsole(input, Example(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
