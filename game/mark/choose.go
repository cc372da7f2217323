// Finding which of a student's files is the program to mark.

package mark

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turtlelife/game/check"
	"turtlelife/game/internal/source/program"
	"turtlelife/game/mark/internal/fingerprint"
	"turtlelife/game/mark/internal/handin"
)

const (
	mostAttempts = 6  // programs of one student that are run
	mostListed   = 30 // files that are named among those not marked
	noSubmission = "No submission was found."
)

// An attempt is one program that a student handed in.
type attempt struct {
	found
	path   string
	key    string // of all that the verdict rests on: the program, its name, and the files beside it
	result check.Result
	points points
}

// A survey is what a folder of files holds. It is saved with the verdicts.
type survey struct {
	Programs []found
	LeftOut  []leftOut
}

type found struct {
	Path        string   // from the folder
	Sources     []source // the file that starts it is first
	Fingerprint string   // of the source without its comments and spacing

	IsExercise, HasStartersFunction bool
}

type source struct{ Name, Text string }

// A leftOut file was not marked.
type leftOut struct {
	Name, Why   string
	MayBeTheirs bool // it could not be read, and may be or hold the program
}

func (a *attempt) name() string { return a.Sources[0].Name }

var mayHoldProgram = regexp.MustCompile(`(?i)\.(py|ipynb|go|txt|zip|rar|7z|tar|t?gz|bz2|xz)$`)

func surveyOf(files handin.Files, folder string) (v survey) {
	for _, file := range files.Unread {
		v.LeftOut = append(v.LeftOut, leftOut{file.Name, file.Why, mayHoldProgram.MatchString(file.Name)})
	}
	if files.Typed != "" {
		v.LeftOut = append(v.LeftOut, leftOut{Name: "typed-in text", Why: "only files are run"})
	}
	programs, skipped := program.Find(folder)
	for _, file := range skipped {
		v.LeftOut = append(v.LeftOut, leftOut{Name: files.NameOf(folder, file.Path), Why: file.Why})
	}
	for _, p := range programs {
		if _, err := check.Read(p.Path); err != nil {
			v.LeftOut = append(v.LeftOut, leftOut{files.NameOf(folder, p.Path), err.Error(), true})
			continue
		}
		f, reduce := found{Path: strings.TrimPrefix(p.Path, folder)}, fingerprint.Python
		if program.IsGo(p.Path) {
			reduce = fingerprint.Go
		}
		for _, path := range p.Files {
			text, _ := program.Read(path) // check says what is wrong with a helper, if it matters
			f.Sources, f.Fingerprint = append(f.Sources, source{files.NameOf(folder, path), text}), f.Fingerprint+reduce(text)
			f.IsExercise = f.IsExercise || program.ExerciseOf(text) != program.Neither
			f.HasStartersFunction = f.HasStartersFunction || startersFunction.MatchString(text)
		}
		f.Fingerprint = checksum(f.Fingerprint)
		v.Programs = append(v.Programs, f)
	}
	return v
}

// findPrograms lists what is worth running, and what is not.
func (c *class) findPrograms(s *student) {
	for n, h := range s.Current {
		folder := c.out.keep(h.Digest)
		if isMissing(folder) {
			s.ask("The copy of their files in %s is gone. Mark the submissions that hold them again.", keptFolder)
			continue
		}
		v, known := c.saved.Surveys[h.Digest]
		if !known {
			v = surveyOf(h.Files, folder)
			c.saved.Surveys[h.Digest] = v
		}
		s.notMarked = append(s.notMarked, v.LeftOut...)
		for _, f := range v.Programs {
			a := &attempt{found: f, path: folder + f.Path, key: h.Digest + f.Path}
			if slices.ContainsFunc(s.attempts, func(other *attempt) bool { return n > 0 && other.name() == a.name() }) {
				a.Sources = slices.Clone(a.Sources)
				a.Sources[0].Name += fmt.Sprintf(" (%d)", n+1)
			}
			s.attempts = append(s.attempts, a)
		}
	}
	s.pickFile()
	s.prefer("its name starts with a full stop, which hides it", func(a *attempt) bool { return !handin.HiddenProgram.MatchString(a.name()) })
	s.prefer("it is for neither exercise", func(a *attempt) bool { return a.IsExercise })
	if len(s.attempts) > mostAttempts {
		s.doubt = fmt.Sprintf("There are %d programs, and it is unclear which is theirs.", len(s.attempts))
		s.drop(func(*attempt) string { return "there are too many programs to run" })
	}
}

// drop leaves out each attempt for which there is a reason.
func (s *student) drop(reason func(*attempt) string) {
	var rest []*attempt
	for _, a := range s.attempts {
		if why := reason(a); why != "" {
			s.notMarked = append(s.notMarked, leftOut{Name: a.name(), Why: why})
		} else {
			rest = append(rest, a)
		}
	}
	s.attempts = rest
}

// prefer leaves out the attempts that are not good, if any other is.
func (s *student) prefer(whyNot string, good func(*attempt) bool) {
	anyGood := slices.ContainsFunc(s.attempts, good)
	s.drop(func(a *attempt) string {
		if anyGood && !good(a) {
			return whyNot
		}
		return ""
	})
}

// choose settles on one program, once all have been run, or says why it cannot.
func (s *student) choose() {
	s.prefer("nothing of the exercise is written in it", func(a *attempt) bool { return !notStarted(a.result) })
	s.drop(func(a *attempt) string {
		isSame := func(other *attempt) bool {
			return other.Fingerprint == a.Fingerprint && verdicts(other.result) == verdicts(a.result)
		}
		if first := s.attempts[slices.IndexFunc(s.attempts, isSame)]; first != a {
			return "it is the same program as " + first.name()
		}
		return ""
	})
	var choices []string
	for _, a := range s.attempts {
		choices = append(choices, fmt.Sprintf("%s (%s)", a.name(), a.result.Status.Words()))
	}
	if n := slices.IndexFunc(s.notMarked, func(file leftOut) bool { return file.MayBeTheirs }); n >= 0 && !s.decision.picked {
		choices = append(choices, s.notMarked[n].Name+", which was not run because "+s.notMarked[n].Why)
	}
	switch {
	case s.doubt != "":
	case s.Current == nil:
		s.doubt = noSubmission
	case len(s.attempts) == 0 && len(s.notMarked) == 0:
		s.doubt = "The submission is empty."
	case len(s.attempts) == 0:
		s.doubt = "There is no program to run (" + s.notMarkedList(3) + ")."
	case len(choices) > 1:
		s.doubt = "It is unclear which program to mark: " + strings.Join(choices, " or ") + "."
	default:
		s.marked = s.attempts[0]
	}
}

// notMarkedList gives the first few files that were left out, each with its reason.
func (s *student) notMarkedList(most int) string {
	var items []string
	for _, file := range s.notMarked[:min(most, len(s.notMarked))] {
		items = append(items, file.Name+": "+file.Why)
	}
	if more := len(s.notMarked) - most; more > 0 {
		items = append(items, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(items, "; ")
}

// markedNames lists the files of the marked program.
func (s *student) markedNames() string {
	var names []string
	for n := 0; s.marked != nil && n < len(s.marked.Sources); n++ {
		names = append(names, s.marked.Sources[n].Name)
	}
	return strings.Join(names, ", ")
}
