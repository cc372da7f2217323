package python

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestFindTakesTheNewestThatIsOfUse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins for Python are shell scripts")
	}
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	install := func(name, script string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	withTurtle := t.TempDir()
	if err := os.WriteFile(filepath.Join(withTurtle, "turtle.py"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	says := func(version, path, library string) string {
		return fmt.Sprintf("echo %s %x", version, path+"\x00"+library+"\x00\x00")
	}
	expect := func(chosen, want string) {
		t.Helper()
		found, err := Find(t.Context(), chosen)
		if got := fmt.Sprint(found.Path, " ", found.Version, " ", err); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	install("python3", "exit 49") // as the shortcut to Windows' store does
	install("python", says("3 7 9", "/old", withTurtle))
	expect("", "is older, or does not run")
	install("python3", says("3 9 6", "/system", withTurtle))
	install("python", says("3 14 0", "/Zoë's python", withTurtle))
	install("py", says("3 15 0", "/without/turtle", folder))
	expect("", "/Zoë's python 3.14.0 <nil>")
	expect("python3", "/system 3.9.6 <nil>")
	expect("python4", "there is no program called python4")
}

func TestTheProbeSurvivesABatchFile(t *testing.T) {
	if strings.ContainsAny(probe, "\r\n\"%^&|<>!") {
		t.Errorf("cmd.exe would change %s", probe)
	}
}
