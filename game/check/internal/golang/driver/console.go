// The program's keyboard. Its uses of os.Stdin and fmt.Scan come here instead.

package driver

import (
	"fmt"
	"os"
	"strings"

	"turtlelife/game/check/internal/script"
)

// Stdin stands in for [os.Stdin].
var Stdin = &keyboard{}

// A keyboard asks the person for a line whenever the last has been read.
type keyboard struct{ typed strings.Reader }

func (k *keyboard) Read(into []byte) (int, error) {
	// The line's end is the console's own, so a program that forgets Windows's \r fails there as it would by itself.
	if ending := map[bool]string{true: "\r\n", false: "\n"}[os.PathSeparator == '\\']; k.typed.Len() == 0 {
		k.typed.Reset(Ask(script.Blocked, "") + ending)
	}
	return k.typed.Read(into)
}

// Scan stands in for [fmt.Scan].
func Scan(into ...any) (int, error) { return fmt.Fscan(Stdin, into...) }

// Scanln stands in for [fmt.Scanln].
func Scanln(into ...any) (int, error) { return fmt.Fscanln(Stdin, into...) }

// Scanf stands in for [fmt.Scanf].
func Scanf(format string, into ...any) (int, error) { return fmt.Fscanf(Stdin, format, into...) }

// question returns a prompt, and what was printed before it. With none, the prompt is the last line printed.
func question(prompt string) (string, string) {
	readOutput()
	sending.Lock()
	defer sending.Unlock()
	before := strings.ToValidUTF8(tail, "")
	if tail = ""; prompt != "" {
		return prompt, before
	}
	start := strings.LastIndex(strings.TrimRight(before, " \t\r\n"), "\n") + 1
	return before[start:], before[:start]
}
