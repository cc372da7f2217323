// Compiling the games to WebAssembly.

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compile returns the program, and the JavaScript that this version of Go needs beside it.
func compile() (wasm, runtime []byte, err error) {
	folder, err := os.MkdirTemp("", "turtlelife-site-")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()

	// The program shows no source, so both sites get the build that embeds no answer.
	path := filepath.Join(folder, "game.wasm")
	if _, err := goTool("build", "-tags=student", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "turtlelife/game/site/wasm"); err != nil {
		return nil, nil, err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	if wasm, err = os.ReadFile(path); err != nil {
		return nil, nil, err
	}
	runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return wasm, runtime, err
}

func goTool(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s, which must run inside the repository: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}
