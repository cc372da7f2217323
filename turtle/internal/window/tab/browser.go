// Finding the user's browser.

package tab

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// HasDesktop reports whether the user seems to sit at a screen of this computer's.
func HasDesktop() bool { return hasDesktop(runtime.GOOS, os.Getenv) }

func hasDesktop(system string, getenv func(string) string) bool {
	if system == "windows" || system == "darwin" {
		return getenv("SSH_CONNECTION") == ""
	}
	return getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}

// appleScript takes the address on stdin, where macOS's other users cannot see it.
const appleScript = "/usr/bin/osascript"

// openBrowser tries each browser in turn. The channel receives a value only if none
// starts: the last one's error, or nil if there was none to try.
func openBrowser(address string) <-chan error {
	failed := make(chan error, 1)
	go func() {
		var err error
		for _, words := range browsers(runtime.GOOS, os.Getenv, address) {
			cmd := exec.Command(words[0], words[1:]...)
			if len(words) == 1 && words[0] == appleScript {
				cmd.Stdin = strings.NewReader(fmt.Sprintf("open location %q\n", address))
			}
			detach(cmd)
			if err = cmd.Run(); err == nil {
				return
			}
			err = fmt.Errorf("%s: %w", words[0], err)
		}
		failed <- err
	}()
	return failed
}

// browsers returns the commands that might open an address: those in BROWSER, or else the system's.
func browsers(system string, getenv func(string) string, address string) (commands [][]string) {
	for _, command := range filepath.SplitList(getenv("BROWSER")) {
		if strings.TrimSpace(command) != "" {
			commands = append(commands, withAddress(command, address))
		}
	}
	switch {
	case len(commands) > 0 || !hasDesktop(system, getenv): // there xdg-open would take over the console
		return commands
	case system == "windows":
		return [][]string{{"rundll32", "url.dll,FileProtocolHandler", address}}
	case system == "darwin":
		return [][]string{{appleScript}}
	case getenv("WSL_DISTRO_NAME") != "":
		return [][]string{{"rundll32.exe", "url.dll,FileProtocolHandler", address}, {"xdg-open", address}}
	}
	return [][]string{{"xdg-open", address}}
}

// withAddress splits a command into words. The address takes the place of %s, or else comes last.
func withAddress(command, address string) (words []string) {
	if _, err := exec.LookPath(command); err == nil { // a path, perhaps with spaces
		return []string{command, address}
	}
	for _, word := range regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`).FindAllString(command, -1) {
		words = append(words, strings.ReplaceAll(strings.Trim(word, `"'`), "%s", address))
	}
	if !strings.Contains(command, "%s") {
		words = append(words, address)
	}
	return words
}
