// Lists of words, for hints.

package mistake

import "strings"

func anyOf(counts []string) string {
	if len(counts) == 0 {
		return "no number of neighbours"
	}
	return list(counts, "or")
}

// list joins words as in "a, b or c".
func list(words []string, last string) string {
	if len(words) == 1 {
		return words[0]
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
