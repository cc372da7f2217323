package rules

type Board [35][35]bool

// around lists an index and those beside it that exist.
func around(k int, wrap bool) []int {
	switch {
	case k == 0 && wrap:
		return []int{34, 0, 1}
	case k == 0:
		return []int{0, 1}
	case k == 34 && wrap:
		return []int{33, 34, 0}
	case k == 34:
		return []int{33, 34}
	}
	return []int{k - 1, k, k + 1}
}

func (b Board) Next(wrap bool) Board {
	var next Board
	for i := range b {
		for j := range b[i] {
			live := 0
			for _, r := range around(i, wrap) {
				for _, c := range around(j, wrap) {
					if b[r][c] && (r != i || c != j) {
						live++
					}
				}
			}
			next[i][j] = live == 3 || live == 2 && b[i][j]
		}
	}
	return next
}
