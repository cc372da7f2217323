//go:build full && linux

// Just enough WebDriver to play in Firefox, and in WebKit, which is Safari's engine.

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"turtlelife/game/turtletest"
)

type object = map[string]any

// patience is how long a browser may take over one command.
const patience = 2 * time.Minute

// An engine is a browser with one tab open. A command that goes wrong fails the test.
type engine struct {
	open func(address string)
	eval func(expression string) string // which must give a string
	act  func(source object)            // performs a list of WebDriver's input actions
}

// startAlone starts a program in an empty home, and ends its children with it.
func startAlone(t *testing.T, cmd *exec.Cmd) *turtletest.Process {
	t.Helper()
	cmd.Env = append(cmd.Environ(), "HOME="+t.TempDir(), "XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "NO_AT_BRIDGE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	program := turtletest.Start(t, cmd)
	t.Cleanup(func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) })
	return program
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// quietFirefox keeps Firefox off the network. With no names looked up, it reaches only the test's own 127.0.0.1.
const quietFirefox = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.update.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// startFirefox speaks WebDriver BiDi, which Firefox has built in.
func startFirefox(t *testing.T) engine {
	turtletest.Need(t, "firefox-esr")
	profile := t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(quietFirefox), 0o600))
	firefox := startAlone(t, exec.Command("firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"))
	var address string
	turtletest.Eventually(t, "Firefox to listen", func() bool {
		address = regexp.MustCompile(`ws://127\.0\.0\.1:\d+\n`).FindString(firefox.Output())
		return address != ""
	})
	socket, _, err := websocket.Dial(t.Context(), address[:len(address)-1]+"/session", nil)
	check(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	type result struct {
		Context          string
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	call := func(method string, params object) result {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		var reply struct {
			Message string
			Result  result
		}
		check(t, wsjson.Write(ctx, socket, object{"id": 1, "method": method, "params": params}))
		check(t, wsjson.Read(ctx, socket, &reply))
		if failure := reply.Message + reply.Result.ExceptionDetails.Text; failure != "" {
			t.Fatalf("%s %v: %s", method, params, failure)
		}
		return reply.Result
	}
	call("session.new", object{"capabilities": object{}})
	tab := call("browsingContext.create", object{"type": "tab"}).Context
	return engine{
		open: func(address string) {
			call("browsingContext.navigate", object{"context": tab, "url": address, "wait": "complete"})
		},
		eval: func(expression string) string {
			return call("script.evaluate", object{"target": object{"context": tab}, "expression": expression, "awaitPromise": false}).Result.Value
		},
		act: func(source object) { call("input.performActions", object{"context": tab, "actions": []object{source}}) },
	}
}

// startWebKit speaks the older WebDriver, over HTTP. Its browser needs a display, and fetches nothing of its own.
func startWebKit(t *testing.T) engine {
	turtletest.Need(t, "WebKitWebDriver")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, free.Close())
	driver := turtletest.NewDisplay(t, 1280, 1024).Command("WebKitWebDriver", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	driver.Env = append(driver.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GIO_USE_PROXY_RESOLVER=dummy") // no OpenGL, and no proxy
	startAlone(t, driver)
	turtletest.Eventually(t, "WebKitWebDriver to listen", func() bool {
		connection, err := net.Dial("tcp", free.Addr().String())
		return err == nil && connection.Close() == nil
	})

	session := "http://" + free.Addr().String() + "/session"
	call := func(path string, params object, value any) {
		body, _ := json.Marshal(params)
		response, err := (&http.Client{Timeout: patience}).Post(session+path, "application/json", bytes.NewReader(body))
		check(t, err)
		defer func() { _ = response.Body.Close() }()
		var reply struct{ Value json.RawMessage }
		check(t, json.NewDecoder(response.Body).Decode(&reply))
		if response.StatusCode != http.StatusOK || value != nil && json.Unmarshal(reply.Value, value) != nil {
			t.Fatalf("%s %v: %s", path, params, reply.Value)
		}
	}
	var started struct{ SessionID string }
	call("", object{"capabilities": object{}}, &started)
	session += "/" + started.SessionID
	return engine{
		open: func(address string) { call("/url", object{"url": address}, nil) },
		eval: func(expression string) (value string) {
			call("/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
			return value
		},
		act: func(source object) { call("/actions", object{"actions": []object{source}}, nil) },
	}
}
