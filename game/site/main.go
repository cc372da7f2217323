// Site writes the course site: static files in which both games run beside their code.
//
//	go run ./game/site DIR                 the teacher's edition
//	go run -tags student ./game/site DIR   the student's
//
// Any wheels of a release that follow DIR are offered for pip to install.
// Run it inside this repository, since it compiles the folder wasm. See game/manual/teaching.md.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"turtlelife/game/internal/safefile"
)

func main() {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "Usage: go run [-tags student] ./game/site DIR [WHEEL...]\nWrites the course site into the folder DIR, with any wheels for pip to install.")
		os.Exit(2)
	}
	if err := write(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote the %s's site to %s\n", edition, os.Args[1])
	if len(os.Args) == 2 {
		fmt.Println("It has no wheels, so it shows no line for pip. The site that .ci/release writes has both.")
	}
}

// write makes every file before it writes any. It replaces an earlier site, but nobody else's files.
func write(folder string, wheelPaths []string) error {
	index, _ := os.ReadFile(filepath.Join(folder, "index.html"))
	there, _ := os.ReadDir(folder)
	if len(there) > 0 && !strings.Contains(string(index), `data-wasm="game.wasm`) {
		return fmt.Errorf("%s holds something other than this site; name a new folder or an empty one", folder)
	}
	wheels, err := readWheels(wheelPaths)
	if err != nil {
		return err
	}
	wasm, runtime, err := compile()
	if err != nil {
		return err
	}
	files, err := siteFiles(wasm, runtime, wheels)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, content := range files {
		if err := safefile.Write(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	for _, old := range there { // an earlier site's wheel may hold the answers
		if wheelName.MatchString(old.Name()) && files[old.Name()] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(folder, old.Name())))
		}
	}
	return err
}
