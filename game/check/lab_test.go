package check

import (
	"strings"
	"testing"
)

func TestTheLabIsFollowedToItsCause(t *testing.T) {
	t.Parallel()
	const click = "        board = update_board(board, int(p.getY()) // 50, int(p.getX()) // 50)"
	for _, test := range []struct{ name, old, new, at, says string }{
		{"a float", click, "        row = p.getY() // 50\n        board = update_board(board, row, int(p.getX()) // 50)", "row = p.getY()", "int("},
		{"no return", "    return board\n", "    print(board)\n", "print(board)", "update_board can end here"},
		{"no guard", "    if row == 0:\n        board[1][col] ^= 1\n    elif row == 4:", "    if row == 4:", "if row == 4", "from being -1"},
		{"a comparison", "board[row][3] = 1 -", "board[row][3] == 1 -", "board[row][3] ==", "only compares"},
		{"a hang", "    for i in range(4):", "    i = 0\n    while i < 4: pass\n    for i in range(4):", "while i < 4", "never ends"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			source := edit(t, read(t, "internal/lab/testdata/right/case_by_case.py"), test.old, test.new)
			r := checkSource(t, source)
			if wantReport(t, r, Fail, test.says); r.Next.Line != lineOf(source, test.at) || !strings.Contains(r.First().Code, test.at) {
				t.Errorf("want line %d; got\n%s", lineOf(source, test.at), report(r))
			}
		})
	}
}
