package wrap

import (
	"slices"
	"testing"
)

func TestWidths(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "ada": 3, "王小明": 6, "Zoë": 3, "Zoe\u0308": 3, "\u1112\u1161\u11ab": 2, "👩\u200d💻": 2, "ｱ": 1,
	} {
		if got := Pad(text, 8); got != text+"        "[want:] {
			t.Errorf("Pad(%q, 8) = %q", text, got)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":              nil,
		"abc -1 --go":   {"abc", "-1", "--go"},
		"ab cd  ef":     {"ab cd", "ef"},
		"a 王小明 b":       {"a", "王小", "明 b"},
		"abcde\u0301fg": {"abcde\u0301", "fg"},
	} {
		if got := Words(text, 5); !slices.Equal(got, want) {
			t.Errorf("Words(%q, 5) = %q, want %q", text, got, want)
		}
	}
}
