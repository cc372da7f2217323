// Package run plays a program again and again, within limits and behind the guard.
// A script goes in, and a recording comes out. It knows no language and no exercise.
package run

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"turtlelife/game/check/internal/script"
)

// Limits says when a program is stopped, and where it may write.
type Limits struct {
	Work, Wait time.Duration // of processor time, and of doing nothing, with no draw or pause
	Output     int           // bytes printed with no draw or pause
	Memory     int           // bytes
	Disk       int           // bytes in one run's files
	Within     string        // the folder in which those files are made; the system's temporary one if empty
}

// A Session belongs to one goroutine. A language's package makes it with Open, and fills it in.
type Session struct {
	Folder   string   // temporary; all that the program may change
	Command  []string // starts a process that takes requests
	Env      []string // beyond the few variables that every process needs
	Readable []string // the language's own files and folders

	Name    string            // of the file that starts the program
	Files   map[string]string // the program's own, of which each run gets a fresh copy
	Version string            // of the language

	// ReadStack explains a Crash.Stack, or what a process wrote to stderr as it died. It may be nil.
	ReadStack func(stack string) script.Crash

	Limits  Limits
	Hurried bool    // a tenth of the time limits will do, since the verdict is known
	Worked  float64 // seconds of processor time in all the runs so far

	ctx     context.Context
	err     error
	process *process // nil until it is needed, and after it has been stopped
}

// Open makes a session's folder. Close removes it.
func Open(ctx context.Context, limits Limits) (*Session, error) {
	folder, err := os.MkdirTemp(limits.Within, "turtlelife-check-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	folder, err = filepath.Abs(folder)
	return &Session{Folder: folder, Limits: limits, ctx: ctx}, err
}

// Close ends the program and whatever it started. A folder that will not go,
// as on Windows while a virus scanner reads it, changes no verdict.
func (s *Session) Close() {
	s.stop()
	remove(s.Folder)
}

// Err says why the program could not be run at all. Every recording after that is empty.
func (s *Session) Err() error {
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	return s.err
}

// Source returns the text of one of the program's files. "" is the one that starts it.
func (s *Session) Source(file string) string {
	if file == "" {
		return s.Files[s.Name]
	}
	return s.Files[file]
}

// Code returns the text of a line, without its indentation.
func (s *Session) Code(file string, line int) string {
	lines := strings.Split(s.Source(file), "\n")
	if line < 1 || line > len(lines) {
		return ""
	}
	code := strings.TrimSpace(strings.TrimPrefix(lines[line-1], "\ufeff"))
	return strings.ToValidUTF8(code[:min(len(code), 200)], "?")
}

// Write puts files in a folder, by their slash paths.
func Write[Text string | []byte](folder string, files map[string]Text) error {
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return fmt.Errorf("cannot fill the temporary folder: %w", err)
		}
	}
	return nil
}

// scratch is the folder for all that a run writes, its temporary files included.
func (s *Session) scratch() string { return filepath.Join(s.Folder, "files") }

// prepare waits for a process that can take a request, and lays out the program's files for it.
func (s *Session) prepare() (program string, err error) {
	if s.process != nil && !s.process.ready(s.ctx) { // it plays only one run, where it cannot fork
		s.stop()
	}
	remove(s.scratch())
	if err := os.MkdirAll(s.scratch(), 0o700); err != nil {
		return "", err
	}
	if s.process == nil {
		if s.process, err = start(s); err != nil {
			return "", fmt.Errorf("cannot start %s: %w", s.Command[0], err)
		}
		if !s.process.ready(s.ctx) {
			return "", fmt.Errorf("cannot start %s: %s", s.Command[0], LastLine(s.stop()))
		}
	}
	folder, err := os.MkdirTemp(s.scratch(), "run-")
	return filepath.Join(folder, s.Name), errors.Join(err, Write(folder, s.Files))
}

// stop ends the process, and returns what it wrote to stderr.
func (s *Session) stop() (stderr string) {
	if s.process != nil {
		stderr, s.process = s.process.stop(), nil
	}
	return stderr
}

// diskUsed counts each file as at least one block of a disk.
func (s *Session) diskUsed() (used int) {
	_ = filepath.Walk(s.scratch(), func(_ string, info fs.FileInfo, err error) error {
		if err == nil { // or the program has just deleted it
			used += max(int(info.Size()), 4096)
		}
		return nil
	})
	return used
}

// remove removes a folder, even if a program has made one in it that cannot be emptied as it is.
func remove(folder string) {
	if os.RemoveAll(folder) == nil {
		return
	}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}

// LastLine returns the last line of what a process wrote to stderr.
func LastLine(stderr string) string {
	text := strings.TrimSpace(stderr)
	if text == "" {
		return "it ended without a word"
	}
	return text[strings.LastIndex(text, "\n")+1:]
}
