// The line to the checker, and carrying out its orders.

package probe

import (
	"encoding/json"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// A Screen is the program's window, as the hooks in package turtle offer it.
type Screen interface {
	Look() // calls See for each turtle that may have changed
	Window() Window
	Click(x, y float64) // these two return when the handlers have
	Press(key string)
}

var (
	stdout, stderr = os.Stdout, os.Stderr // the program may assign to these
	orders         = make(chan Order, 1)  // each is the reply to a message, so one is the most that can wait
	talking        sync.Mutex             // the program may have goroutines
	ownGoroutines  int

	screen   Screen // nil outside turtle.Run
	clicking atomic.Bool
	newClick atomic.Bool
	skipDraw atomic.Bool
	steps    atomic.Int64
)

// Connect takes over the console. It must be called before any of the program runs.
func Connect() {
	debug.SetMaxStack(64 << 20) // so that endless recursion is not taken for eating memory
	go takeOrders(json.NewDecoder(os.Stdin))
	go showLife()
	ownGoroutines = runtime.NumGoroutine()

	os.Stdin, _ = os.Open(os.DevNull)
	os.Stderr = os.Stdout // which leaves the real one to Go's report of a crash
	log.SetOutput(os.Stdout)
}

// Open starts watching a screen.
func Open(s Screen) { screen = s }

// Close tells the checker that turtle.Run is returning.
func Close() {
	Report(Message{Event: Closed})
	screen = nil
}

func takeOrders(from *json.Decoder) {
	for {
		var order Order
		if from.Decode(&order) != nil { // the checker has gone, so nobody else will stop the program
			os.Exit(0)
		}
		if order.Where {
			stacks := make([]byte, 1<<20)
			_, _ = stderr.Write(stacks[:runtime.Stack(stacks, true)])
			os.Exit(0)
		}
		orders <- order
	}
}

func showLife() {
	memory := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(25 * time.Millisecond) {
		metrics.Read(memory)
		send(Message{Event: Alive, OneWay: true, Memory: int(memory[0].Value.Uint64())})
	}
}

func send(m Message) {
	m.Worked = processorTime()
	line, _ := json.Marshal(m)
	if _, err := stdout.WriteString(Marker + string(line) + "\n"); err != nil {
		os.Exit(0)
	}
}

// tell sends a message with all that has changed, and returns the checker's reply.
func tell(m Message, oneWay bool) Order {
	talking.Lock()
	defer talking.Unlock()
	if screen != nil {
		screen.Look()
	}
	if cells.describe(&m); m.isStep && len(m.Changes) == 0 {
		return Order{}
	}
	m.OneWay, m.NewClick = oneWay, newClick.Swap(false)
	if screen != nil && (!oneWay || !m.HasGrid) {
		w := screen.Window()
		cells.takeCensus(&w)
		w.Ticking, w.Goroutines = ticking.Load(), runtime.NumGoroutine() > ownGoroutines
		m.Window = &w
	}
	send(m)
	if oneWay {
		return Order{}
	}
	return <-orders
}

// Report tells the checker what the program is doing, and carries out its
// orders until it lets the program go on. It returns the answer to a question.
func Report(m Message) string {
	if m.Event == Drawn && skipDraw.Swap(false) {
		screen.Look()
		return ""
	}
	// Waiting for a reply would take most of the time, where there can be no order.
	oneWay := m.Event == Drawn && (clicking.Load() || !cells.wasFound())
	for order := tell(m, oneWay); ; order = tell(m, false) {
		m = Message{Event: Done}
		stepIn.Store(order.StepIn)
		switch {
		case order.Clicks != nil:
			click(order.Clicks, order.OffCentre)
		case order.Key != "":
			screen.Press(order.Key)
		case order.Count != nil:
			m.Counts = count(order.Count, order.Alive)
		case order.Linger:
			time.Sleep(time.Second)
		default:
			return order.Answer
		}
	}
}

// Step is Report for the tracer, which draws after each of a generation's
// 1,225 calls. Most such draws are told only if they change a cell, and get no reply.
func Step() {
	if steps.Add(1)%100 == 0 {
		Report(Message{Event: Drawn})
	} else {
		tell(Message{Event: Drawn, isStep: true}, true)
	}
}

func click(numbers []int, offCentre float64) {
	clicking.Store(true)
	defer clicking.Store(false)
	for n, cell := range numbers {
		newClick.Store(true)
		skipDraw.Store(n < len(numbers)-1) // one frame is enough for all of a board's clicks
		screen.Click(cells.placeToClick(cell, offCentre))
	}
}
