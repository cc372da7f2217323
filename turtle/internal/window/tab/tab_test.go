package tab

// The server, with a plain WebSocket for a page. game/cli tests it with a real browser.

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"turtlelife/game/turtletest"
)

const never = time.Hour

func serve(t *testing.T, grace grace) (*server, string) {
	s := newServer(grace)
	address, stop, err := s.listen()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return s, address
}

// connect returns once the server has the connection for its page.
func connect(t *testing.T, s *server, address string) *websocket.Conn {
	t.Helper()
	s.SetTitle("title")
	socket, _, err := websocket.Dial(t.Context(), address, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	if _, message, err := socket.Read(t.Context()); string(message) != "Ttitle" {
		t.Fatalf("got %q, %v", message, err)
	}
	return socket
}

func fetch(t *testing.T, address, host, origin string) (status int, body string) {
	t.Helper()
	request, _ := http.NewRequest(http.MethodGet, address, nil)
	request.Host = host
	request.Header.Set("Origin", origin)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func TestOnlyItsOwnPageIsServed(t *testing.T) {
	s, address := serve(t, usualGrace)
	root := strings.TrimSuffix(address, s.path)
	if other, _ := serve(t, usualGrace); !strings.HasPrefix(root, "http://127.0.0.1:") || len(s.path) < 27 || other.path == s.path {
		t.Errorf("the address is %s, and the next has %s", address, other.path)
	}

	for _, test := range []struct {
		path, host, origin string
		status             int
	}{
		{s.path, "", "", 200},
		{s.path, "localhost:8000", "http://localhost:8000", 200}, // a forwarded port
		{"/", "", "", 404},
		{s.path[:26], "", "", 404},
		{s.path + "/window.js", "", "", 404},
		{s.path, "other.test", "http://other.test", 403},
		{s.path, "localhost.other.test", "", 403},
		{s.path, "", "http://other.test", 403},
		{s.path, "", "http://127.0.0.1:1", 403},
		{s.path, "", "null", 403},
	} {
		status, body := fetch(t, root+test.path, test.host, test.origin)
		if status != test.status || strings.Contains(body, "function turtleWindow") != (status == 200) || strings.Contains(body, s.path) {
			t.Errorf("%v: got %d and %.60q", test, status, body)
		}
		socket, _, err := websocket.Dial(t.Context(), root+test.path,
			&websocket.DialOptions{Host: test.host, HTTPHeader: http.Header{"Origin": {test.origin}}})
		if (err == nil) != (test.status == 200) {
			t.Errorf("%v: a WebSocket got the error %v", test, err)
		}
		if err == nil {
			_ = socket.CloseNow()
		}
	}
}

func TestTheBrowsersTicketWorksOnce(t *testing.T) {
	s, address := serve(t, usualGrace)
	ticket := strings.TrimSuffix(address, s.path) + s.ticket
	for _, want := range []int{200, 404} {
		if status, body := fetch(t, ticket, "", ""); status != want || strings.Contains(body, "function turtleWindow") != (want == 200) {
			t.Errorf("got %d and %.60q, want %d", status, body, want)
		}
	}
	if _, _, err := websocket.Dial(t.Context(), ticket, nil); err == nil || s.ticket == s.path || len(s.ticket) < 27 {
		t.Errorf("the ticket %s opens a WebSocket, or is no secret of its own", s.ticket)
	}
}

func TestABadMessageEndsOnlyItsConnection(t *testing.T) {
	s, address := serve(t, grace{never, never})
	for message, want := range map[string]websocket.StatusCode{
		`{"kind": "blur"}` + strings.Repeat(" ", longestMessage): websocket.StatusMessageTooBig,
		"hello": websocket.StatusPolicyViolation,
	} {
		socket := connect(t, s, address)
		_ = socket.Write(t.Context(), websocket.MessageText, []byte(message))
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != want || s.Closed() {
			t.Errorf("%.20q: got %v, want %v; closed is %v", message, err, want, s.Closed())
		}
	}
}

func TestWhichGraceFollowsThePagesEnd(t *testing.T) {
	closeTab := func(socket *websocket.Conn, _ string) { _ = socket.Close(websocket.StatusGoingAway, "") }
	for name, test := range map[string]struct {
		end   func(socket *websocket.Conn, address string)
		grace grace // the other is never over
	}{
		"closed":  {closeTab, grace{closed: 0, dropped: never}},
		"dropped": {func(socket *websocket.Conn, _ string) { _ = socket.CloseNow() }, grace{closed: never, dropped: 0}},
		"reloaded": {func(socket *websocket.Conn, address string) {
			fetch(t, address, "", "")
			closeTab(socket, address)
		}, grace{closed: never, dropped: 0}},
	} {
		s, address := serve(t, test.grace)
		test.end(connect(t, s, address), address)
		turtletest.Eventually(t, "the end of a page that was "+name, s.Closed)
		s.waitForEnd()
	}
}

func TestANewPageTakesOver(t *testing.T) {
	s, address := serve(t, grace{})
	first, second := connect(t, s, address), connect(t, s, address)
	if _, message, err := first.Read(t.Context()); string(message) != movedAway || s.Closed() {
		t.Errorf("the first page got %q, %v; closed is %v", message, err, s.Closed())
	}
	s.Close()
	if _, message, err := second.Read(t.Context()); string(message) != "E" {
		t.Errorf("the second page got %q, %v", message, err)
	}
}

func TestThePageThatIsLeftIsAskedBack(t *testing.T) {
	s, address := serve(t, grace{closed: 0, dropped: never})
	first, second := connect(t, s, address), connect(t, s, address)
	_, _, _ = first.Read(t.Context()) // it has moved
	_ = second.Close(websocket.StatusGoingAway, "")
	if _, message, err := first.Read(t.Context()); err == nil || s.Closed() {
		t.Fatalf("the first page got %q, and no reason to connect again; closed is %v", message, s.Closed())
	}
	turtletest.Eventually(t, "the old connections to be forgotten", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.sockets) == 0
	})
	_ = connect(t, s, address).Close(websocket.StatusGoingAway, "")
	turtletest.Eventually(t, "the end of the last page", s.Closed)
}

func TestWhichBrowserIsStarted(t *testing.T) {
	for _, test := range []struct{ system, name, value, want string }{
		{"windows", "", "", `[["rundll32" "url.dll,FileProtocolHandler" "URL"]]`},
		{"darwin", "", "", `[["/usr/bin/osascript"]]`},
		{"darwin", "SSH_CONNECTION", "there", `[]`},
		{"linux", "", "", `[]`},
		{"linux", "WAYLAND_DISPLAY", "wayland-0", `[["xdg-open" "URL"]]`},
		{"linux", "BROWSER", "one;;two --new", `[["one" "URL"] ["two" "--new" "URL"]]`},
		{"darwin", "BROWSER", `open -a 'My Browser' %s -g`, `[["open" "-a" "My Browser" "URL" "-g"]]`},
		{"darwin", "BROWSER", " ", `[["/usr/bin/osascript"]]`},
	} {
		settings := map[string]string{test.name: strings.ReplaceAll(test.value, ";", string(os.PathListSeparator))}
		if got := fmt.Sprintf("%q", browsers(test.system, func(name string) string { return settings[name] }, "URL")); got != test.want {
			t.Errorf("%v: got %s", test, got)
		}
	}
}
