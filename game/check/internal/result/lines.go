// A list of sentences that can be compared with ==.

package result

import (
	"encoding/json"
	"strings"
)

// Lines is a list of one-line texts, each ended by a newline. In JSON it is a list.
type Lines string

// Add puts a text at the end, on one line.
func (l *Lines) Add(text string) { *l += Lines(strings.ReplaceAll(text, "\n", " ") + "\n") }

// List returns the texts. It is never nil.
func (l Lines) List() []string {
	list := []string{}
	for line := range strings.Lines(string(l)) {
		list = append(list, strings.TrimSuffix(line, "\n"))
	}
	return list
}

// LinesOf is the reverse of List.
func LinesOf(texts ...string) (l Lines) {
	for _, text := range texts {
		l.Add(text)
	}
	return l
}

// MarshalJSON writes a list of strings.
func (l Lines) MarshalJSON() ([]byte, error) { return json.Marshal(l.List()) }

// UnmarshalJSON reads a list of strings.
func (l *Lines) UnmarshalJSON(data []byte) error {
	var list []string
	err := json.Unmarshal(data, &list)
	*l = LinesOf(list...)
	return err
}
