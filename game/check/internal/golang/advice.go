// Naming Go's own slips in a verdict, which was reached without reading the source.

package golang

import "turtlelife/game/check/internal/result"

// Advise names the slip behind a failing part, where the source shows one that fits what the program did.
func (b *Built) Advise(r *result.Result) {
}
