package manual_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/turtletest"
)

var (
	opensAWindow = regexp.MustCompile(`^turtlelife\s*($|#|--random|figure3|corners|glider|pulsar|try|lightsout)`).MatchString
	opensNone    = regexp.MustCompile(`--out|--solve`).MatchString
)

// readersFolder has the files that the pages suppose their reader to have.
func readersFolder(t *testing.T) string {
	folder, right := t.TempDir(), read("../starters/testdata/45fb296/done.py")
	for name, text := range map[string]string{
		"my_name.py": right, "class/a.py": right, "my_life/main.go": read("../starters/testdata/45fb296/my_life/main.go"),
		"my_life/go.mod": "module turtlelife\n",
		"grades.csv":     "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,Ada,Submitted for grading,,100,-\n",
	} {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666))
	}
	file := must(os.Create(filepath.Join(folder, "submissions.zip")))
	submissions := zip.NewWriter(file)
	must(must(submissions.Create("Ada_7_assignsubmission_file/ada.py")).Write([]byte(right)))
	must(0, submissions.Close())
	must(0, file.Close())
	return folder
}

// Each page's commands run in their order, so a later one can use what an earlier one wrote.
func TestItsCommandsRun(t *testing.T) {
	turtletest.Need(t, "Xvfb", "python3")
	path := "PATH=" + filepath.Dir(turtletest.Build(t, "turtlelife")) + string(os.PathListSeparator) + os.Getenv("PATH")
	for _, page := range pages() {
		lines := all(`(?m)^(?:\$ |\./)?(turtlelife(?: .*)?)$`, strings.Join(blocks(`\w*`, page), ""))
		if len(lines) == 0 {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := readersFolder(t)
			for _, line := range lines {
				command, _, _ := strings.Cut(line, " #")
				if words := strings.Fields(command); len(words) > 2 && words[1] == "starter" { // which replaces no file
					must(0, os.RemoveAll(filepath.Join(folder, words[len(words)-1])))
				}
				run(t, folder, path, strings.TrimSpace(command))
			}
		})
	}
}

func run(t *testing.T, folder, path, line string) {
	display := turtletest.NewDisplay(t, 1280, 1024)
	cmd := display.Command("sh", "-c", "exec "+line)
	cmd.Dir, cmd.Env = folder, append(cmd.Env, path)
	process := turtletest.Start(t, cmd)
	if opensAWindow(line) && !opensNone(line) {
		title := "Game of Life"
		if strings.Contains(line, "lightsout") {
			title = "Lights Out"
		}
		display.Window(title)
		process.Signal(os.Interrupt)
		process.Wait()
		return
	}
	code := process.Wait()
	isBlankStarter := code == 1 && strings.Contains(process.Output(), "not-started")
	if code != 0 && !isBlankStarter {
		t.Errorf("%s: exit code %d", line, code)
	}
}
