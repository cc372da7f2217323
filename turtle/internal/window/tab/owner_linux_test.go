package tab

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"turtlelife/game/turtletest"
)

func TestAnotherUserIsRefusedEvenWithTheAddress(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can act as another user")
	}
	const get = `import http.client, sys, urllib.parse
address = urllib.parse.urlsplit(sys.argv[1])
page = http.client.HTTPConnection(address.netloc)
page.request("GET", address.path)
print(page.getresponse().status)`
	s, address := serve(t, usualGrace)
	ticket := strings.TrimSuffix(address, s.path) + s.ticket
	for _, test := range []struct {
		user          uint32
		address, want string
	}{{65534, ticket, "403\n"}, {65534, address, "403\n"}, {0, ticket, "303\n"}, {0, address, "200\n"}} {
		cmd := exec.Command(turtletest.Python(t), "-I", "-c", get, test.address)
		cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: test.user, Gid: test.user}}
		if got, err := cmd.CombinedOutput(); string(got) != test.want {
			t.Errorf("%v: got %q, %v", test, got, err)
		}
	}
}
