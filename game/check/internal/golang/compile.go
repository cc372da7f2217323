// Running the user's Go, and reading its complaints.

package golang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
	"turtlelife/game/internal/source/gomodule"
)

// firstBuild makes other builds wait for the first, which may have to compile Go's own packages for them all.
var firstBuild sync.Once

func (s *source) compile(ctx context.Context, program string) error {
	var hooked string
	var err error
	isFirst := false
	if firstBuild.Do(func() { isFirst = true; hooked, err = s.build(ctx, program, true) }); !isFirst {
		hooked, err = s.build(ctx, program, true)
	}
	if err != nil || hooked == "" {
		return err
	}
	// What the student is told comes from their own text, with nothing of the driver's in it.
	if plain, err := s.build(ctx, program, false); err != nil {
		return err
	} else if plain != "" {
		return s.explainComplaint(plain)
	}
	_, line, message := s.firstError(hooked)
	return fmt.Errorf("the program compiles, but not with the checker's clock and console in place of its own (line %d: %s)",
		line, strings.ReplaceAll(message, "driver_.", ""))
}

// build returns what Go complains of, if it makes no program.
func (s *source) build(ctx context.Context, program string, hooked bool) (complaint string, err error) {
	tool, err := exec.LookPath("go")
	if err != nil {
		return "", errors.New("checking a Go program needs Go, and there is no go on the PATH. " +
			"Install it from https://go.dev/dl/, open a new terminal, and try again")
	}
	folder := filepath.Dir(program)
	if err := errors.Join(run.Write(folder, hookedModule()), run.Write(folder, s.copies(hooked))); err != nil {
		return "", err
	}
	cmd := exec.Command(tool, "build", "-o", program,
		"-trimpath",                             // so that Go's cache knows turtle again in another temporary folder
		"-gcflags=turtlelife/program/...=-N -l", // so that a panic's stack has the true arguments
		"-ldflags=-s -w", "./program")
	cmd.Dir = folder
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH,
		"GO111MODULE=on", "GOWORK=off", "GOFLAGS=-buildvcs=false", "GOTMPDIR="+folder)
	var output bytes.Buffer
	cmd.Stderr = &output
	kill, err := run.StartGroup(cmd, math.MaxInt32)
	if err != nil {
		return "", fmt.Errorf("cannot start Go: %w", err)
	}
	kill = sync.OnceFunc(kill)
	defer kill()
	defer context.AfterFunc(ctx, kill)()
	_ = cmd.Wait() // the program is there, or it is not
	if _, err := os.Stat(program); err != nil {
		return cmp.Or(output.String(), "nothing"), context.Cause(ctx)
	}
	return "", nil
}

var (
	compilerLine   = regexp.MustCompile(`(?m)^(.+?\.go)(?::(\d+))?(?::\d+)?: (.*)`)
	missingPackage = regexp.MustCompile(`^(?:no required module provides package ([^\s;]+)|package (\S+) is not in std)`)
	lackedByTurtle = regexp.MustCompile(`turtle\.\w+ has no field or method (\w+)|^undefined: turtle\.(\w+)`)
)

// firstError returns the first error that is in one of the student's files. f is nil if none is.
// A file that is not UTF-8 comes before the rest, since it makes Go find false errors in them.
func (s *source) firstError(complaint string) (f *file, line int, message string) {
	message = run.LastLine(complaint)
	for _, found := range compilerLine.FindAllStringSubmatch(complaint, -1) {
		if in := s.fileAt(found[1]); in != nil && (f == nil || f.isUTF8() && !in.isUTF8()) {
			line, _ = strconv.Atoi(found[2])
			f, message = in, strings.ReplaceAll(strings.TrimSpace(found[3]), `"turtlelife/program/`, `"`+s.module+"/")
		}
	}
	return f, line, message
}

func (s *source) explainComplaint(complaint string) error {
	f, line, message := s.firstError(complaint)
	if f == nil {
		return errors.New("the program cannot be built. Go says: " + message)
	}
	e := script.Ending{End: script.Raised, Crash: s.place(f, line)}
	e.Crash.Type, e.Crash.Message, e.Crash.Cause = "compile error", message, s.causeOf(message, f)
	missing, lacked := missingPackage.FindStringSubmatch(message), lackedByTurtle.FindStringSubmatch(message)
	switch {
	case !f.isUTF8():
		e.Crash.Cause = script.Slip{ID: "encoding"}
	case missing != nil:
		name := strings.Replace(missing[1]+missing[2], "turtlelife/program", s.module, 1)
		e.Crash.Message = "there is no package " + name
		if strings.Contains(name, ".") || strings.HasPrefix(name, cmp.Or(s.module, "turtlelife")+"/") {
			e.Doubt = "other-module"
		}
	case strings.HasPrefix(e.Crash.Code, "//go:embed"):
		e.Doubt = "embeds"
	case lacked != nil && s.ownTurtleAdds(lacked[1]+lacked[2]):
		e.Doubt = "own-turtle"
	}
	return &Refusal{e}
}

// ownTurtleAdds reports whether the student's copy of turtle has a name that ours lacks.
func (s *source) ownTurtleAdds(name string) bool {
	ours, word := gomodule.Files(), regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+`\b`)
	files, _ := s.readFolder(filepath.Join(s.root, "turtle"), "turtle")
	return s.root != "" && slices.ContainsFunc(files, func(f *file) bool {
		return len(word.FindAllString(f.text, -1)) > len(word.FindAll(ours[f.name], -1))
	})
}
