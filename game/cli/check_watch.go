// turtlelife check --watch: checks a program again at every save.

package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"turtlelife/game/check"
	"turtlelife/game/internal/text/terminal"
)

// atEverySave returns at Ctrl-C, which is no failure.
func (k *checking) atEverySave(ctx context.Context, path string) error {
	for saved := k.checker.LastSaved(path); ctx.Err() == nil; saved = nextSave(ctx, k.checker, path, saved) {
		if err := k.once(ctx, []string{path}); ctx.Err() != nil {
			break
		} else if err != nil && !errors.Is(err, errReported) {
			return err
		}
		fmt.Fprintf(k.stdout, "\n%s Watching %s. Save it to check again, or press Ctrl-C to stop.\n\n",
			time.Now().Format("15:04:05"), terminal.Plain(path))
	}
	return nil
}

// nextSave waits until the program has changed, and then stayed the same for a
// moment: an editor may save in several steps, and remove the file in between.
func nextSave(ctx context.Context, checker *check.Checker, path, checked string) string {
	for before := checked; ; {
		select {
		case <-ctx.Done():
			return checked
		case <-time.After(150 * time.Millisecond):
		}
		now := checker.LastSaved(path)
		if now != "" && now != checked && now == before {
			return now
		}
		before = now
	}
}
