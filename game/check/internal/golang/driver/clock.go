// The program's clock. Its uses of package time's functions come here instead.

package driver

import (
	"sync/atomic"
	"time"

	"turtlelife/game/check/internal/script"
)

// speedUp is how much sooner timers and tickers fire. The driver cannot see a
// program wait on a channel, so it cannot skip the wait altogether.
const speedUp = 50

var (
	skipped atomic.Int64 // the time that the program believes it has waited
	ticking atomic.Bool
)

// Skip moves the program's clock on.
func Skip(d time.Duration) { skipped.Add(int64(min(max(d, 0), 1000*time.Hour))) }

// Skipped returns the sum of all skips.
func Skipped() time.Duration { return time.Duration(skipped.Load()) }

// Sleep stands in for [time.Sleep].
func Sleep(d time.Duration) {
	Turn(script.Slept)
	Skip(d)
}

// Now stands in for [time.Now]. Programs take their seed from it, so it goes by the script's, and not by real time.
func Now() time.Time {
	Skip(time.Millisecond) // so that a loop that watches the clock soon ends
	return time.Unix(1_700_000_000+int64(request.Seed), int64(request.Seed)).Add(Skipped())
}

// Since stands in for [time.Since].
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// Until stands in for [time.Until].
func Until(t time.Time) time.Duration { return t.Sub(Now()) }

// After stands in for [time.After].
func After(d time.Duration) <-chan time.Time { return time.After(spedUp(d)) }

// Tick stands in for [time.Tick].
func Tick(d time.Duration) <-chan time.Time { return time.Tick(spedUp(d)) }

// NewTicker stands in for [time.NewTicker].
func NewTicker(d time.Duration) *time.Ticker { return time.NewTicker(spedUp(d)) }

// NewTimer stands in for [time.NewTimer].
func NewTimer(d time.Duration) *time.Timer { return time.NewTimer(spedUp(d)) }

func spedUp(d time.Duration) time.Duration {
	ticking.Store(true)
	return min(d, d/speedUp+1)
}
