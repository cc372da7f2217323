package pattern

import (
	"strings"
	"testing"
)

// FuzzRead tries anything as a file. The other targets start inside one format.
func FuzzRead(f *testing.F) {
	for _, text := range gliders {
		f.Add(text)
	}
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { readAndSave(t, text) })
}

func FuzzRLE(f *testing.F) {
	f.Add("-17,3", "3, y = 3, rule = B3/S23:T35", "bo$2bo$3o!")
	f.Add("", "40, y = 36", "34$2b35o")
	f.Fuzz(func(t *testing.T, position, header, cells string) {
		readAndSave(t, "#CXRLE Pos="+position+"\nx = "+header+"\n"+cells)
	})
}

func FuzzLif(f *testing.F) {
	f.Add("5\n#P -17 3\n.*\n#P 16 17\n**")
	f.Add("6\n-17 17\n17 -17")
	f.Fuzz(func(t *testing.T, rest string) { readAndSave(t, "#Life 1.0"+rest) })
}

// FuzzPlaintext checks that an accepted picture keeps every one of its live cells.
func FuzzPlaintext(f *testing.F) {
	f.Add([]byte{0, 1, 2, 2, 1, 1})
	f.Fuzz(func(t *testing.T, choices []byte) {
		text := []byte("..\n")
		for _, choice := range choices {
			text = append(text, ".O\n"[choice%3])
		}
		p, ok := readAndSave(t, string(text))
		if got, want := population(p.Board), strings.Count(string(text), "O"); ok && got != want {
			t.Errorf("%q has %d live cells, but the board has %d", text, want, got)
		}
	})
}

// readAndSave checks that text is either refused in one short line, or gives a
// pattern that can be moved to the corner and saved without losing a cell.
func readAndSave(t *testing.T, text string) (p Pattern, ok bool) {
	p, err := Read(strings.NewReader(text))
	if err != nil {
		if message := err.Error(); len(message) > 600 || strings.ContainsAny(message, "\n\r\x1b") {
			t.Errorf("%q: the error is not one short, plain line: %q", text, message)
		}
		return p, false
	}
	if moved, err := p.At(0, 0); err != nil || population(moved) != population(p.Board) {
		t.Errorf("%q at 0,0: got %s, %v", text, live(moved), err)
	}
	checkOpensAgain(t, p.Board, p.Boundary)
	return p, true
}

func population(board Board) int { return strings.Count(live(board), "(") }
