//go:build unix

package safefile

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// oldFile returns the path of a file that is alone in its folder.
func oldFile(t *testing.T, mode os.FileMode) string {
	path := filepath.Join(t.TempDir(), "board.rle")
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantAlone(t *testing.T, path, want string) {
	t.Helper()
	files, _ := os.ReadDir(filepath.Dir(path))
	if got, _ := os.ReadFile(path); string(got) != want || len(files) != 1 {
		t.Errorf("got %q among %v, want %q alone", got, files, want)
	}
}

func TestAFileKeepsItsLinkAndPermissions(t *testing.T) {
	path, link := oldFile(t, 0o600), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	if err := Check(link); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, path, "old")
	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, path, "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestErrorsNameThePathAndTheCause(t *testing.T) {
	path := oldFile(t, 0o444)
	folder := filepath.Dir(path)
	for path, cause := range map[string]string{
		path: "it is read-only", folder: "it is a folder", folder + "/no/x": "there is no folder " + folder + "/no", path + "/x": "not a directory",
	} {
		for _, err := range []error{Check(path), Write(path, nil)} {
			if err == nil || err.Error() != "cannot write "+path+": "+cause {
				t.Errorf("got %v, want %s", err, cause)
			}
		}
	}
	wantAlone(t, path, "old")
}

// A limit on the size of files stands in for a disk that fills up half way.
func TestAWriteThatFailsHalfWayChangesNothing(t *testing.T) {
	if path := os.Getenv("SAFEFILE_PATH"); path != "" {
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: 1000})
		t.Fatal(Write(path, make([]byte, 2000)))
	}
	path := oldFile(t, 0o600)
	if output := rerun(t, path); !strings.Contains(output, "cannot write "+path+": file too large") {
		t.Errorf("got %s", output)
	}
	wantAlone(t, path, "old")
}

func TestASignalWaitsAndThenEndsTheProgram(t *testing.T) {
	if path := os.Getenv("SAFEFILE_PATH"); path != "" {
		release := holdSignals()
		// The signal comes after Kill has returned. Once it is here, it has reached every listener.
		arrived := make(chan os.Signal, 1)
		signal.Notify(arrived, syscall.SIGTERM)
		_ = syscall.Kill(os.Getpid(), syscall.SIGTERM)
		<-arrived
		signal.Stop(arrived)
		_ = write(path, []byte("new"), false)
		release()
		select {} // only the signal ends this, or else the time limit with a report
	}
	path := oldFile(t, 0o600)
	if output := rerun(t, path); output != "" {
		t.Errorf("got %s", output)
	}
	wantAlone(t, path, "new")
}

// rerun runs this test in a process of its own.
func rerun(t *testing.T, path string) string {
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=5m")
	cmd.Env = append(os.Environ(), "SAFEFILE_PATH="+path)
	output, _ := cmd.CombinedOutput()
	return string(output)
}

// A web server must be able to read the site's files.
func TestANewFileHasTheUsualPermissions(t *testing.T) {
	usual, _ := os.Stat(oldFile(t, 0o666))
	path := filepath.Join(t.TempDir(), "new")
	if err := Check(path); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("Check left a file")
	}
	err := Write(path, []byte("new"))
	if info, _ := os.Stat(path); err != nil || info.Mode() != usual.Mode() {
		t.Errorf("got %v and the mode %v, want %v", err, info.Mode(), usual.Mode())
	}
}
