package pattern

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"turtlelife/game"
	"turtlelife/turtle"
)

// history returns the boards that the real game goes through, starting with board.
func history(t *testing.T, board Board, boundary, steps int) []Board {
	t.Helper()
	boards := []Board{board}
	err := turtle.RunOffscreen(func(wn *turtle.Screen) {
		g := game.New(wn)
		g.BoundaryCondition = boundary
		g.SetBoard(board)
		for range steps {
			g.Step()
			boards = append(boards, g.Board())
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return boards
}

// cycle returns the first step whose board comes back, and how many steps it takes to.
func cycle(boards []Board) (start, period int) {
	seen := map[Board]int{}
	for step, board := range boards {
		if first, ok := seen[board]; ok {
			return first, step - first
		}
		seen[board] = step
	}
	return -1, -1
}

// shifted returns board moved down and right, wrapping at the edges.
func shifted(board Board, down, right int) (moved Board) {
	for i := range size {
		for j := range size {
			moved[(i+down+size)%size][(j+right+size)%size] = board[i][j]
		}
	}
	return moved
}

// without returns the cells of a that b lacks.
func without(a, b Board) Board {
	for i := range size {
		for j := range size {
			a[i][j] &^= b[i][j]
		}
	}
	return a
}

// claims has a function for each form of description. Given the numbers in the
// description, it returns what the boards show and what they should show.
var claims = map[string]func(boards []Board, n []int) (got, want any){
	`the handout's Figure 3, in its place`: func(boards []Board, _ []int) (any, any) {
		return []string{live(boards[0]), live(boards[1]), live(boards[2])}, []string{
			"(3,2) (3,3) (4,3) (4,4) (5,4) (6,2) (7,3)",
			"(3,2) (3,3) (3,4) (4,2) (4,4) (5,4) (6,3)",
			"(2,3) (3,2) (3,4) (4,2) (4,4) (4,5) (5,4)",
		}
	},
	`(\d+) cells that die, but are a block if the edges meet`: func(boards []Board, n []int) (any, any) {
		return []any{population(boards[0]), live(boards[1]), live(shifted(boards[0], 1, 1))}, []any{n[0], "", "(0,0) (0,1) (1,0) (1,1)"}
	},
	`still life`: func(boards []Board, _ []int) (any, any) {
		return live(boards[1]), live(boards[0])
	},
	`oscillator, period (\d+)`: func(boards []Board, n []int) (any, any) {
		start, period := cycle(boards)
		return []int{start, period}, []int{0, n[0]}
	},
	`spaceship: (\d+) down and (\d+) right in (\d+) steps`: func(boards []Board, n []int) (any, any) {
		return live(boards[n[2]]), live(shifted(boards[0], n[0], n[1]))
	},
	`ship: (\d+) left in (\d+) steps`: func(boards []Board, n []int) (any, any) {
		return live(boards[n[1]]), live(shifted(boards[0], 0, -n[0]))
	},
	`(\d+) cells that settle after (\d+) steps`: func(boards []Board, n []int) (any, any) {
		start, _ := cycle(boards)
		return []int{population(boards[0]), start}, n
	},
	`(\d+) cells that vanish after (\d+) steps`: func(boards []Board, n []int) (any, any) {
		start, _ := cycle(boards)
		return []int{population(boards[0]), start, population(boards[n[1]])}, append(n, 0)
	},
	// The board repeats for good, and each time has the whole gun and a glider on its way out.
	`gun: a new glider every (\d+) steps`: func(boards []Board, n []int) (any, any) {
		gun, glider := boards[0], without(boards[n[0]], boards[0])
		start, period := cycle(boards)
		missing := ""
		for step := n[0]; step < start+period+n[0]; step += n[0] {
			missing += live(without(gun, boards[step])) + live(without(glider, boards[step]))
			missing += live(without(shifted(glider, -1, -1), boards[step+4]))
		}
		return []any{period % n[0], population(glider), missing}, []any{0, 5, ""}
	},
}

func TestEachBuiltinDoesWhatItsDescriptionSays(t *testing.T) {
	for _, builtin := range Builtins() {
		p, found := Find(builtin.Name)
		if !found || p.Board == (Board{}) {
			t.Fatalf("%s is missing or empty", builtin.Name)
		}
		steps := 30
		if regexp.MustCompile(`cells|gun`).MatchString(builtin.Description) {
			steps = 600
		}
		boards := history(t, p.Board, game.Constant, steps)
		checked := false
		for form, claim := range claims {
			match := regexp.MustCompile(form + "$").FindStringSubmatch(builtin.Description)
			if match == nil {
				continue
			}
			var numbers []int
			for _, digits := range match[1:] {
				n, _ := strconv.Atoi(digits)
				numbers = append(numbers, n)
			}
			if got, want := claim(boards, numbers); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s, %q: got %v, want %v", builtin.Name, builtin.Description, got, want)
			}
			checked = true
		}
		if !checked {
			t.Errorf("%s: no test understands %q", builtin.Name, builtin.Description)
		}
	}
}

func TestFindIgnoresCaseAndPunctuation(t *testing.T) {
	for _, name := range []string{"R-Pentomino", "rpentomino", "R pentomino", "r_PENTOMINO"} {
		if p, found := Find(name); !found || live(p.Board) != "(16,17) (16,18) (17,16) (17,17) (18,17)" {
			t.Errorf("%s: got %s, %v", name, live(p.Board), found)
		}
	}
	if _, found := Find("pentomino"); found {
		t.Error("part of a name was taken for the name")
	}
}
