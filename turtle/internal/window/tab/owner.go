// Telling which user of this computer has made a connection.

package tab

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strconv"
	"strings"
)

// isFromThisUser asks Linux, where any user can read the browser's command line, and so race it to
// the ticket. Root can read everything anyway. Under WSL the browser runs outside Linux.
func isFromThisUser(r *http.Request) bool {
	if runtime.GOOS != "linux" || os.Getenv("WSL_DISTRO_NAME") != "" {
		return true
	}
	table, err := os.ReadFile("/proc/net/tcp")
	if err != nil {
		return true // the ticket and the secret path are then the only guards
	}
	ours, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	from, to := inTable(r.RemoteAddr), inTable(fmt.Sprint(ours))
	for line := range strings.Lines(string(table)) {
		const local, remote, state, user, established = 1, 2, 3, 7, "01" // a closed socket is listed as root's
		if row := strings.Fields(line); len(row) > user && row[local] == from && row[remote] == to && row[state] == established {
			return row[user] == "0" || row[user] == strconv.Itoa(os.Getuid())
		}
	}
	return false
}

// inTable writes an address as Linux's table has it.
func inTable(address string) string {
	at, err := netip.ParseAddrPort(address)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%08X:%04X", binary.NativeEndian.Uint32(at.Addr().AsSlice()), at.Port())
}
