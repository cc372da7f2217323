// Package chromium tests pages in a real browser, with no display.
//
//	tab := chromium.Start(t)
//	tab.Open(address)
//	tab.ClickOn("#go")
//	tab.WaitFor(`document.title === "Gone"`)
//	tab.WantNoErrors()
//
// A test is skipped if chromium is not on the PATH, as by [turtletest.Need].
package chromium

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"turtlelife/game/turtletest"
)

// patience is how long one action may take. A test that passes never waits that long.
const patience = 2 * time.Minute

// A Tab is one page of a browser that lasts as long as the test.
// It starts blank, at 1280 by 720. Any action that goes wrong fails the test.
type Tab struct {
	// Context is for chromedp's own functions, where the methods here fall short.
	Context context.Context
	Dialogs atomic.Int32 // how many questions it has asked, such as "Leave site?"; each gets a yes

	t     testing.TB
	close context.CancelFunc

	mu               sync.Mutex
	errors, requests []string
}

// Start starts a browser, and returns its first tab. That takes a second or two,
// so let subtests share one through [Tab.NewTab].
func Start(t testing.TB, more ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	turtletest.Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it won't start as root with its sandbox
	browser, stop := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(stop)
	return newTab(t, browser)
}

// NewTab opens another tab in the same browser, for as long as t lasts.
func (tab *Tab) NewTab(t testing.TB) *Tab {
	t.Helper()
	return newTab(t, tab.Context)
}

func newTab(t testing.TB, browser context.Context) *Tab {
	t.Helper()
	tab := &Tab{t: t}
	tab.Context, tab.close = chromedp.NewContext(browser)
	t.Cleanup(tab.close)
	tab.check(chromedp.Listen(tab.Context, tab.record))
	tab.Resize(1280, 720, 1)
	return tab
}

// Close closes a tab that came from NewTab, or the whole browser if it came from Start.
func (tab *Tab) Close() { tab.close() }

func (tab *Tab) record(event any) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, "data:") {
			tab.requests = append(tab.requests, e.Request.URL)
		}
	case *network.EventWebSocketCreated:
		tab.requests = append(tab.requests, e.URL)
	case *page.EventJavascriptDialogOpening:
		tab.Dialogs.Add(1)
		go func() {
			_, _ = chromedp.Call(tab.Context, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}()
	case *runtime.EventExceptionThrown:
		tab.errors = append(tab.errors, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			tab.errors = append(tab.errors, e.Entry.Text+" "+e.Entry.URL)
		}
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			text := "console.error:"
			for _, arg := range e.Args {
				text += " " + string(arg.Value) + arg.Description
			}
			tab.errors = append(tab.errors, text)
		}
	}
}

// Requests returns the address of all that the tab has asked for, but for data: addresses.
func (tab *Tab) Requests() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.requests)
}

// Errors returns the errors in the tab's console: exceptions, failed loads and console.error.
func (tab *Tab) Errors() []string {
	tab.t.Helper()
	tab.Eval("0", nil) // its answer comes behind any errors that are on their way
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.errors)
}

// WantNoErrors fails the test if the console shows an error.
func (tab *Tab) WantNoErrors() {
	tab.t.Helper()
	if errors := tab.Errors(); len(errors) > 0 {
		tab.t.Errorf("the browser's console shows:\n%s", strings.Join(errors, "\n"))
	}
}

// Do runs chromedp's actions.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	run(tab, chromedp.Steps(actions...))
}

func run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := try(tab, action)
	tab.check(err)
	return result
}

// try is run for an action that may fail without failing the test.
func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.Context, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (tab *Tab) check(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal("chromium: ", err)
	}
}
