// Package manual_test holds the manual to the product: it runs the commands and compiles the programs.
package manual_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"turtlelife/game/check"
	"turtlelife/game/turtletest"
)

const top = "../../"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pages() []string {
	return append(must(filepath.Glob("*.md")), top+"README.md", top+"turtle/README.md", "../CHANGELOG.md")
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// all returns the first group of each match.
func all(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func blocks(language, page string) []string {
	return all("(?ms)^```"+language+"\n(.*?)^```$", read(page))
}

func TestItsProgramsCompileInAModuleOfTheirOwn(t *testing.T) {
	const page = top + "turtle/README.md"
	steps := blocks("sh", page)[0]
	if !strings.Contains(steps, "../turtlelife") || !strings.HasSuffix(steps, "go run .\n") {
		t.Fatalf("these are not the steps for another module:\n%s", steps)
	}
	programs := 0
	for _, page := range pages() {
		for _, program := range blocks("go", page) {
			if !strings.HasPrefix(program, "package main") {
				continue
			}
			programs++
			cmd := exec.Command("sh", "-ec", strings.Replace(steps, "go run", "go build", 1))
			cmd.Dir = t.TempDir()
			must(0, os.Symlink(must(filepath.Abs(top)), filepath.Join(cmd.Dir, "../turtlelife")))
			must(0, os.WriteFile(filepath.Join(cmd.Dir, "main.go"), []byte(program), 0o666))
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%s", page, err, output)
			}
		}
	}
	if programs == 0 {
		t.Error("no program was found")
	}
}

func TestTheFrontPageQuotesTheCodeAsItIs(t *testing.T) {
	golang := strings.ReplaceAll(read("../starter.go"), "\t", "    ")
	_, python, _ := strings.Cut(blocks("python", top+"README.md")[0], "\n") // ours has annotations and a docstring
	if !strings.Contains(golang, blocks("go", top+"README.md")[0]) || !strings.Contains(read("../starters/life.py"), python) {
		t.Error("selectCells differs from the README's")
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	notInAnchor := regexp.MustCompile(`[^\w -]`)
	for _, page := range pages() {
		prose := regexp.MustCompile("(?s)```.*?```|`[^`]*`").ReplaceAllString(read(page), "")
		for _, link := range all(`(?:\]\(|src="|href=")([^)"]+)`, prose) {
			file, anchor, _ := strings.Cut(link, "#")
			if strings.Contains(file, "://") {
				continue
			}
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			_, err := os.Stat(target)
			found := err == nil && anchor == ""
			if err == nil && anchor != "" {
				for _, heading := range all(`(?m)^#+ (.*)`, read(target)) {
					found = found || strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-") == anchor
				}
			}
			if !found {
				t.Errorf("%s: %s leads nowhere", page, link)
			}
		}
	}
}

func TestEveryFlagThatItNamesIsInTheHelp(t *testing.T) {
	program := turtletest.Build(t, "turtlelife")
	help := string(must(exec.Command(program, "--help").Output()))
	for _, command := range all(`(?m)^  ([a-z]+)   `, help) {
		help += string(must(exec.Command(program, command, "--help").Output()))
	}
	for _, page := range pages() {
		for _, flag := range all("`(--[a-z-]+)", read(page)) {
			if !strings.Contains(help, flag+" ") && !strings.Contains(help, flag+":") {
				t.Errorf("%s names %s", page, flag)
			}
		}
	}
}

func TestEveryFieldThatItNamesIsInTheJSON(t *testing.T) {
	fields := map[string]bool{}
	for _, kind := range []reflect.Type{reflect.TypeFor[check.Result](), reflect.TypeFor[check.Part]()} {
		for field := range kind.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			fields[name] = true
		}
	}
	_, tables, _ := strings.Cut(read("checking.md"), "`--json` prints")
	tables, _, _ = strings.Cut(tables, "\n## ")
	named := all("`(\\w+)`", strings.Join(all(`(?m)^\|([^|]+)\|`, tables), ""))
	for _, name := range named {
		if !fields[name] {
			t.Errorf("there is no field %s", name)
		}
	}
	if len(named) < 25 {
		t.Errorf("only %q were found", named)
	}
}
