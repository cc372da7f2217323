package check

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"turtlelife/game/turtletest"
)

func TestEveryCoreIsUsedAndACancelStopsTheRest(t *testing.T) {
	cores := runtime.GOMAXPROCS(0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var together sync.WaitGroup
	together.Add(cores)
	var ran atomic.Int32
	var counts []int
	err := Each(ctx, 3*cores, func(done, _ int) { counts = append(counts, done) }, func(int) {
		ran.Add(1)
		together.Done()
		together.Wait() // only returns if a job is running on every core
		cancel()
	})
	if err == nil || int(ran.Load()) != cores || len(counts) != 3*cores+1 || !slices.IsSorted(counts) {
		t.Errorf("got %v, %d jobs on %d cores, and the progress %v", err, ran.Load(), cores, counts)
	}
}

func TestAClassmatesAnswerIsNoModule(t *testing.T) {
	const toggles = "def update_board(board, row, column):\n    for r in range(5):\n        for c in range(5):\n" +
		"            board[r][c] ^= abs(r - row) + abs(c - column) <= 1\n"
	turtletest.Need(t, "python3")
	folder := t.TempDir()
	for name, text := range map[string]string{
		"ada.py": toggles + "def check_for_winner(board):\n    return not any(map(any, board))\n", "bo.py": "from graphics import *\nfrom ada import *\n",
		"cy.py": "from sums import total\n" + toggles + "def check_for_winner(board):\n    return total(board) == 0\n", "sums.py": "def total(b):\n    return sum(map(sum, b))\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	checker, _ := New(t.Context(), Options{})
	named, _ := filepath.Glob(filepath.Join(folder, "[abc]*.py"))
	for _, paths := range [][]string{{folder}, named} {
		results, err := checker.Files(t.Context(), paths, nil)
		got := ""
		for _, r := range results {
			got += filepath.Base(r.File) + " " + string(r.Status) + " "
		}
		if err != nil || got != "ada.py pass bo.py unknown cy.py pass " {
			t.Errorf("%q: got %s, %v", paths, got, err)
		}
	}
}
