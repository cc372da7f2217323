// One run: its frames as they come, and the limits that end it.

package run

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"turtlelife/game/check/internal/script"
	"turtlelife/game/starters"
)

// A Recording is all that one run showed. F is the exercise's kind of frame.
type Recording[F any] struct {
	Frames []F
	script.Ending
}

// Play runs the program from its first line to the end of a script. A run that dies is played once more.
func Play[F any](s *Session, request script.Request) (r Recording[F]) {
	for range 2 {
		running := s.Start(request)
		r.Frames = nil
		for frame := new(F); running.Next(frame); frame = new(F) {
			r.Frames = append(r.Frames, *frame)
		}
		if r.Ending = running.Ending; r.End != script.Died {
			break
		}
	}
	return r
}

// A Run is a program that has been started. It is held whenever nobody takes its frames.
type Run struct {
	script.Ending // End is empty while it runs

	session *Session
	since   script.Ending // the first beat since it last made progress
	waited  time.Duration // with nothing to do, since then
}

// Start ends any run that is still going, and begins another.
func (s *Session) Start(request script.Request) *Run {
	if s.process != nil && s.process.busy {
		s.stop()
	}
	r := &Run{session: s, since: script.Ending{Progress: -1}}
	if s.Err() == nil {
		request.Program, s.err = s.prepare()
	}
	if s.Err() != nil {
		r.End = script.Died
		return r
	}
	request.Output, request.Memory, request.Disk = s.Limits.Output, s.Limits.Memory, s.Limits.Disk
	s.process.send(request)
	return r
}

// Next reads a frame, and reports false if the run has ended instead.
func (r *Run) Next(frame any) bool {
	for s := r.session; r.End == ""; {
		// One huge sum can keep the beats from coming. That limit can only go by the clock, so it is longer.
		tag, body, err := s.process.receive(s.ctx, r.limit(s.Limits.Wait)*3/2)
		var ending script.Ending
		switch {
		case errors.Is(err, io.EOF):
			r.died(s.stop())
		case err != nil:
			r.stop(script.Hung)
		case tag == script.FrameTag && json.Unmarshal(body, frame) == nil:
			return true
		case tag == script.BeatTag && json.Unmarshal(body, &ending) == nil:
			r.beat(ending)
		case tag == script.EndingTag && json.Unmarshal(body, &ending) == nil:
			if ending.End == script.Memory && ending.Crash.Line == 0 && ending.Crash.Stack == "" {
				ending.Crash = r.Crash // there was no room left to say where
			}
			r.Ending, s.process.busy = ending, false
			r.finish()
		default:
			r.stop(script.Died)
		}
	}
	return false
}

func (r *Run) limit(whole time.Duration) time.Duration {
	if r.session.Hurried {
		return whole / 10
	}
	return whole
}

// beat counts only work and beats, so neither a busy computer nor one that sleeps can make a program hang.
func (r *Run) beat(now script.Ending) {
	const interval = script.BeatInterval * time.Millisecond
	if now.Progress != r.since.Progress {
		r.since, r.waited = now, 0
	} else if now.Worked-r.Worked < interval.Seconds()/20 {
		r.waited += interval
	}
	if was := r.Crash; r.since.Worked < r.Worked && was.Line > 0 && was.Line < now.Crash.Line && was.Function == now.Crash.Function {
		now.Crash = was // a loop is caught at any of its lines, and is named by the first
	}
	if now.Crash.Line == 0 && r.Crash.Line > 0 { // an exception is on its way out of the program
		now.Crash = r.Crash
	}
	r.Ending = now
	switch limits := r.session.Limits; {
	case now.Worked-r.since.Worked > r.limit(limits.Work).Seconds(), r.waited > r.limit(limits.Wait):
		r.stop(script.Hung)
	case now.Memory > limits.Memory:
		r.stop(script.Memory)
	case (now.Crash.Line > 0 || now.Crash.Stack != "") && r.session.diskUsed() >= limits.Disk:
		r.stop(script.Disk)
	}
}

func (r *Run) stop(why script.End) {
	r.session.stop()
	r.End = why
	r.finish()
}

// died explains a process that ended without an Ending, as Go's does at a panic.
func (r *Run) died(stderr string) {
	r.End, r.Crash = script.Died, script.Crash{}
	if read := r.session.ReadStack; read != nil {
		r.End, r.Crash = script.Exited, read(stderr)
	}
	if strings.Contains(r.Crash.Message, "out of memory") {
		r.End = script.Memory
	} else if r.Crash.Type != "" {
		r.End = script.Raised
	}
	r.finish()
}

func (r *Run) finish() {
	s := r.session
	if r.End == script.Died && r.Memory > s.Limits.Memory/2 { // it had none left to say so with
		r.End = script.Memory
	}
	r.Crash = s.Placed(r.Crash)
	s.Worked += r.Worked
	s.Hurried = s.Hurried || r.End == script.Hung
}

// Placed fills in what a crash's own process could not say.
func (s *Session) Placed(c script.Crash) script.Crash {
	if c.Stack != "" && s.ReadStack != nil {
		cause := c.Cause
		if c = s.ReadStack(c.Stack); cause.ID != "" {
			c.Cause = cause
		}
	}
	c.Code = s.Code(c.File, c.Line)
	return c
}

// Ungreeted leaves out the line that our own starters print, which is not the student's.
var Ungreeted = strings.NewReplacer(starters.Greeting+"\n", "", starters.Greeting+"\r\n", "").Replace

// FirstLines returns as much of what a program printed as a report quotes.
func FirstLines(output string) (lines []string) {
	for line := range strings.Lines(Ungreeted(output)) {
		if line = strings.TrimRight(line, "\r\n"); len(lines) < 8 {
			lines = append(lines, strings.ToValidUTF8(line[:min(len(line), 200)], ""))
		}
	}
	return lines
}
