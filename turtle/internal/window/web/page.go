// What goes out to a page. Each message starts with a letter that says what it is.

package web

import "errors"

const (
	pictureMessage = 'P' // see frame.appendChanges; the page answers "shown"
	titleMessage   = 'T' // the title, in UTF-8
	syncMessage    = 'S' // the page answers "synced"
	endMessage     = 'E' // the window has closed
)

// ErrDetached is what Serve returns when its page no longer shows the window.
var ErrDetached = errors.New("the page no longer shows the window")

// A Page is one page's turn at showing the window.
type Page struct {
	window *Window
	woken  chan struct{}

	// The window's lock guards the rest.
	measured bool // it has told its size
	busy     bool // it has not shown the last picture, so it gets no other
	title    string
	mustAsk  bool
	answered chan struct{} // nil unless Sync has a question open
}

// Attach starts the window afresh on a new page, and detaches the old one.
func (w *Window) Attach() *Page {
	p := &Page{window: w, woken: make(chan struct{}, 1)}
	w.change(func() {
		w.detach()
		w.page = p
		w.frame.markAll()
	})
	return p
}

// Detach ends the page's turn, if it has not ended already.
func (p *Page) Detach() {
	p.window.change(func() {
		if p.window.page == p {
			p.window.detach()
		}
	})
}

func (w *Window) detach() {
	if w.page != nil {
		w.page.endSync()
		w.page.wake()
		w.page = nil
		w.ReleaseKeys()
	}
}

func (p *Page) wake() {
	select {
	case p.woken <- struct{}{}:
	default:
	}
}

func (p *Page) endSync() {
	if p.answered != nil {
		close(p.answered)
		p.answered = nil
	}
}

// Serve sends the page its messages. It returns nil once it has sent the last
// picture of a window that has closed. send must not keep a message.
func (p *Page) Serve(send func(message []byte) error) (err error) {
	var message []byte
	for {
		if message, err = p.appendNext(message[:0]); err != nil {
			return err
		}
		if len(message) == 0 {
			<-p.woken
		} else if err := send(message); err != nil || message[0] == endMessage {
			return err
		}
	}
}

// appendNext appends the message that is most urgent, if there is one.
func (p *Page) appendNext(message []byte) ([]byte, error) {
	w := p.window
	w.mu.Lock()
	defer w.mu.Unlock()
	switch closed := w.Closed(); {
	case w.page != p:
		return nil, ErrDetached
	case p.mustAsk:
		p.mustAsk = false
		message = append(message, syncMessage)
	case p.title != w.title:
		p.title = w.title
		message = append(append(message, titleMessage), w.title...)
	case w.frame.hasChanges && (p.measured && !p.busy || closed):
		p.busy = true
		message = w.frame.appendChanges(append(message, pictureMessage))
	case closed:
		message = append(message, endMessage)
	}
	return message, nil
}
