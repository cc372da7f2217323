package check

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turtlelife/game"
	"turtlelife/game/internal/grid"
	"turtlelife/game/internal/observe"
	"turtlelife/game/internal/testkit/lifetest"
	"turtlelife/turtle"
)

const (
	aBlinker = "(5,4) (5,5) (5,6)"
	aGlider  = "(31,32) (32,33) (33,31) (33,32) (33,33)" // it soon meets a corner
)

// A viewer steps a program as the classroom does.
type viewer struct {
	observe.Program
	t          *testing.T
	g          *game.Game
	console    *strings.Builder
	generation int
}

func view(t *testing.T, c *Checker, path, cells string, use func(*viewer)) {
	t.Helper()
	v := &viewer{t: t, console: &strings.Builder{}}
	v.Program = c.Try(t.Context(), path, v.console)
	defer v.Close()
	if err := v.Load(); err != nil {
		t.Fatal(err)
	}
	lifetest.WithGame(t, func(_ *turtle.Screen, g *game.Game) {
		v.g, g.BoundaryCondition = g, game.Periodic
		g.SetBoard(lifetest.Board(cells))
		use(v)
	})
}

func (v *viewer) step() error {
	before := v.g.Board()
	v.g.Step()
	v.generation++
	return v.Step(v.g, before, v.generation-1)
}

// wantStep takes a step, and names the cells that are to be outlined after it.
func (v *viewer) wantStep(wrong string) {
	v.t.Helper()
	if err := v.step(); err != nil {
		v.t.Fatal(err)
	}
	var outlined game.Board
	cells, stepped := v.Wrong(v.g, v.generation)
	for _, p := range cells {
		outlined[p.I][p.J] = 1
	}
	if !stepped {
		v.t.Fatalf("no step made generation %d", v.generation)
	}
	lifetest.Want(v.t, "the wrong cells", outlined, lifetest.Board(wrong))
}

func (v *viewer) wantExplained(i, j int, texts ...string) {
	v.t.Helper()
	got := strings.Join(strings.Fields(v.Explain(v.g, v.generation, grid.Place{I: i, J: j})()), " ")
	for _, text := range texts {
		if !strings.Contains(got, text) {
			v.t.Errorf("want %q in %q", text, got)
		}
	}
}

func TestTryShowsEachGenerationOfARightProgramOfAnyShape(t *testing.T) {
	paths, _ := filepath.Glob("testdata/right/*.py")
	for _, path := range paths {
		if strings.Contains(path, "random_inline") {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			view(t, testChecker(t), path, aGlider, func(v *viewer) {
				for _, cells := range []string{aGlider, "(5,4) (6,5) (7,6)", "(5,4) (5,5) (6,4)"} { // it moves, dies out and settles
					v.g.SetBoard(lifetest.Board(cells))
					for range 6 {
						v.wantStep("")
					}
					lifetest.Want(t, "generation 6", v.g.Board(), lifetest.After(t, lifetest.Board(cells), game.Periodic, 6))
				}
			})
		})
	}
}

func TestTryFindsTheEndOfAWrongGenerationHoweverItIsDrawn(t *testing.T) {
	for name, edits := range map[string][]string{
		"once":                    nil,
		"once, with no sleep":     {"time.sleep(0.05)", ""},
		"each cell":               {"# after a cell", "wn.update()"},
		"each row, with no sleep": {"# after a row", "wn.update()", "time.sleep(0.05)", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			view(t, testChecker(t), save(t, edited(t, append(edits, inPlace...)...)), aBlinker, func(v *viewer) {
				v.wantStep("(4,6) (5,4) (5,5) (5,6) (6,5)")
				lifetest.Want(t, "generation 1", v.g.Board(), lifetest.Board("(4,5) (4,6) (5,4) (5,6)"))
			})
		})
	}
}

func TestTryOpensOnTheFirstFaultAndExplainsACell(t *testing.T) {
	t.Parallel()
	view(t, testChecker(t), save(t, edited(t, inPlace...)), aBlinker, func(v *viewer) {
		seed, boundary, err := v.FirstFault(0)
		if err != nil || boundary != game.Constant || !strings.Contains(v.console.String(), "my_name.py: FAIL\n\nNext: ") {
			t.Fatalf("boundary %d, error %v, and printed %s", boundary, err, v.console)
		}
		lifetest.Want(t, "the first board", seed, lifetest.Board(aBlinker))
		v.wantExplained(4, 5, "from generation 0 to 1", "So it should end alive. Your program counts 3.")

		v.wantStep("(4,6) (5,4) (5,5) (5,6) (6,5)")
		v.wantExplained(4, 6, "from generation 0 to 1", "2 live neighbours: cells[5][5] and cells[5][6]", "should end dead. Yours is alive.",
			"Your program counts 3.", "Look at line 79", "cells[4][5] changes, before line 60 has counted it")
		v.wantExplained(6, 5, "should end alive. Yours is dead.", "Look at line 79", "changes, before line 60 has counted it for cells[6][5]")
	})
}

func TestTryOpensUnderTheBoundaryThatIsWrong(t *testing.T) {
	t.Parallel()
	view(t, testChecker(t), save(t, edited(t, "cells[r % 35][c % 35].state", "cells[r % 35][min(c, 34)].state")), "", func(v *viewer) {
		seed, boundary, err := v.FirstFault(0)
		v.g.SetBoard(seed)
		if err != nil || boundary != game.Periodic || v.g.Population() > 4 || v.step() != nil {
			t.Fatalf("boundary %d, error %v, and %d cells", boundary, err, v.g.Population())
		}
		if wrong, _ := v.Wrong(v.g, 1); wrong == nil {
			t.Error("the board shows no fault")
		}
	})
}

func TestTryShowsTheFaultThatNextNames(t *testing.T) {
	t.Parallel()
	view(t, testChecker(t), save(t, edited(t, append(wrongGuard, inPlace...)...)), "", func(v *viewer) {
		seed, boundary, err := v.FirstFault(0)
		v.g.SetBoard(seed)
		if v.g.BoundaryCondition = boundary; err != nil || !v.Fails() || v.step() != nil {
			t.Fatal(err)
		}
		v.wantExplained(0, 15, "Yours is dead.", "Look at line 61")
	})
}

func TestAnInterruptedExplanationSaysNothing(t *testing.T) {
	t.Parallel()
	view(t, testChecker(t), save(t, edited(t, inPlace...)), aBlinker, func(v *viewer) {
		v.wantStep("(4,6) (5,4) (5,5) (5,6) (6,5)")
		ctx, cancel := context.WithCancel(t.Context())
		v.Program.(*trial).ctx = ctx
		cancel()
		if got := v.Explain(v.g, 1, grid.At(6, 5))(); got != "" {
			t.Errorf("got %q", got)
		}
	})
}

func TestTryKeepsWhatAProgramCarriesOverWhenItGoesBack(t *testing.T) {
	t.Parallel()
	path := save(t, edited(t, "def updateCells():\n    counts = [[0] * 35 for i in range(35)]", "counts = [[0] * 35 for i in range(35)]\ndef updateCells():",
		"counts[i][j] = get", "counts[i][j] += get"))
	view(t, testChecker(t), path, aBlinker, func(v *viewer) {
		v.wantStep("")
		first := v.g.Board()
		for range 2 {
			v.g.SetBoard(first)
			v.generation = 1
			v.wantStep(aBlinker) // all have died
		}
		v.wantExplained(5, 5, "Your program counts 4.")
	})
}

func TestTryShowsEachGenerationsOwnPrintsAndColors(t *testing.T) {
	t.Parallel()
	path := save(t, edited(t, "        updateCells()", "        updateCells()\n        wn.steps = getattr(wn, 'steps', 0) + 1\n"+
		"        print('step', wn.steps, '\\x1b')\n        cells[0][0].color('gray' + str(wn.steps + 49))"))
	view(t, testChecker(t), path, "(5,5) (5,6) (6,5) (6,6)", func(v *viewer) { // a still board has no change to go by
		for _, want := range []string{"step 1 \ufffd\n#7f7f7f", "step 2 \ufffd\n#828282"} {
			v.console.Reset()
			v.wantStep("")
			if color, _ := v.g.Cell(0, 0).Colors(); v.console.String()+color != want {
				t.Errorf("got %q, want %q", v.console.String()+color, want)
			}
		}
	})
}

func TestTryNamesTheLineOfACrashOrAHangAndGoesOnAfterASave(t *testing.T) {
	for line, want := range map[string]string{"1 / 0": "ZeroDivisionError on line 82", "while True: pass": "hangs on line 82"} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			c := testChecker(t)
			c.limits.Work /= 5
			path := save(t, edited(t, "# after a cell", "if (i, j) == (9, 9) and cells[5][4].state:\n                "+
				"print('last words'); exec('' if cells[0][0].state else '"+line+"')"))
			view(t, c, path, aBlinker, func(v *viewer) {
				v.wantStep("")
				if err := v.step(); !errors.As(err, &observe.Fault{}) || !strings.Contains(err.Error(), want) || v.console.String() != "last words\n" {
					t.Fatalf("got %v after %q, want %q", err, v.console, want)
				}
				if err := errors.Join(os.WriteFile(path, []byte(edited(t)), 0o600), v.Load()); err != nil {
					t.Fatal(err)
				}
				v.g.SetBoard(lifetest.Board(aBlinker))
				v.generation = 0
				v.wantStep("")
				v.wantStep("")
			})
		})
	}
}

func TestTryTakesNoBannerForAGenerationBeforeACrash(t *testing.T) {
	t.Parallel()
	path := save(t, edited(t, `banner("Escape stops")`, "for n in range(8): wn.update()", "return count", "return None + 1"))
	view(t, testChecker(t), path, aBlinker, func(v *viewer) {
		if err := v.step(); err == nil || !strings.Contains(err.Error(), "TypeError on line 63") {
			t.Errorf("got %v", err)
		}
	})
}

func TestTrySaysWhyAProgramCannotBePlayed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		path, want string
		isFault    bool
	}{
		{"testdata/right/random_inline.py", "makes its own board", false},
		{"../starters/lab/lab.py", "is the Lights Out lab", false},
		{"missing.py", "missing.py: the file cannot be read", false},
		{save(t, edited(t, "def esc():", "def esc()")), "SyntaxError on line 85", true},
		{save(t, edited(t, "wn.onscreenclick(selectCells)", "")), "No function is bound to a click", true},
	} {
		program := testChecker(t).Try(t.Context(), test.path, &strings.Builder{})
		if err := program.Load(); err == nil || !strings.Contains(err.Error(), test.want) || errors.As(err, &observe.Fault{}) != test.isFault {
			t.Errorf("%s: got %v, want %q", test.path, err, test.want)
		}
		program.Close()
	}
}
