// Serving the page, and nobody but the user.

package tab

import (
	"crypto/subtle"
	_ "embed"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"turtlelife/turtle/internal/window/web"
)

//go:embed page.html
var page string

// ServeHTTP answers at one address, with the page or with its WebSocket.
func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case !isFromThisComputer(r):
		http.Error(w, "This window is only for its own page, at 127.0.0.1 or localhost.", http.StatusForbidden)
	case !isFromThisUser(r):
		http.Error(w, "This window is only for the user who started its program.", http.StatusForbidden)
	case isAt(r, s.ticket) && s.ticketUsed.CompareAndSwap(false, true):
		http.Redirect(w, r, s.path, http.StatusSeeOther)
	case !isAt(r, s.path):
		http.Error(w, "There is no window here. Use the whole address that the program printed.", http.StatusNotFound)
	case r.Method != http.MethodGet:
		http.Error(w, "This page can only be read.", http.StatusMethodNotAllowed)
	case r.Header.Get("Upgrade") != "":
		s.serveSocket(w, r)
	default:
		s.expectPage()
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "+
			"img-src data:; frame-ancestors 'none'; connect-src ws://"+r.Host)
		fmt.Fprint(w, strings.Replace(page, "/* window.js */", web.Script, 1))
	}
}

func isAt(r *http.Request, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(secret)) == 1
}

// isFromThisComputer refuses other sites' pages, and other names that are made to
// point here. Any port will do, since a forwarded one may have another number.
func isFromThisComputer(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	origin := r.Header.Get("Origin")
	return slices.Contains([]string{"127.0.0.1", "localhost"}, host) && (origin == "" || origin == "http://"+r.Host)
}
