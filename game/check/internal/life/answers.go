// What a person would type at each of the program's questions.

package life

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turtlelife/game/check/internal/run"
	"turtlelife/game/check/internal/script"
)

var (
	ofBoundary = regexp.MustCompile(`boundar|periodic|constant|wrap|torus|toroid`).MatchString
	yesOrNo    = regexp.MustCompile(`\by(es)?\s*(/|or|,)\s*no?\b`).MatchString
	justEnter  = regexp.MustCompile(`\b(press|hit)\b.*\b(enter|return|any key)\b|\b(enter|return) (to|for|when)\b`).MatchString
	cOrP       = regexp.MustCompile(`(?s)\bc\b.*\bp\b|\bp\b.*\bc\b`).MatchString
	detour     = regexp.MustCompile(`random|again|quit|exit|stop|load|file`).MatchString
	number     = regexp.MustCompile(`\d+`)
	word       = regexp.MustCompile(`\pL+`)
)

var numbers = []struct {
	question *regexp.Regexp
	answer   string
}{
	{regexp.MustCompile(`delay|speed|seconds`), "1"},
	{regexp.MustCompile(`generations|steps|iterations|rounds`), "100"},
	{regexp.MustCompile(`size|rows|columns`), "35"},
	{regexp.MustCompile(`percent|%`), "30"},
	{regexp.MustCompile(`density|probability|chance`), "0.3"},
	{regexp.MustCompile(`how many`), "100"},
}

// answers chooses one boundary, and otherwise tries to let the game run.
type answers struct {
	chosen bool   // the program has been told the boundary
	told   int    // how many times, where the question was plain
	last   string // the last prompt

	chosenOne int
	asked     map[string]int
	guess     string // the last question whose answer was a guess
	unnamed   string // the last that was taken for the boundary's without naming it
}

// answer returns what a person would have said to a recording's questions, and what was said.
func (f *film) answer(boundary int) (wanted, given []string) {
	f.answers = answers{chosenOne: boundary, asked: map[string]int{}}
	for _, s := range f.shots {
		if s.Kind == script.Asked || s.Kind == script.Blocked {
			wanted, given = append(wanted, f.reply(run.Ungreeted(s.Prompt), run.Ungreeted(s.Printed))), append(given, s.Answer)
		}
	}
	return wanted, given
}

// reply answers a prompt. What was printed just before it may hold the question.
func (a *answers) reply(prompt, printed string) string {
	a.last = prompt
	a.asked[prompt]++
	if followsMenu(strings.ToLower(prompt), strings.ToLower(printed)) {
		return a.takeForBoundary("")
	}
	for _, question := range []string{prompt, printed + prompt} {
		if answer, ok := a.recognize(question); ok {
			return answer
		}
	}
	return a.takeForBoundary(printed + prompt)
}

// guessed returns a question that may have got the wrong answer. A lone one is the handout's, unless it asks for something else.
func (a *answers) guessed() string {
	lone := len(a.asked) == 1 && (offers("1", "2", a.unnamed) || !anotherSubject(strings.ToLower(a.unnamed)))
	if a.guess == "" && !lone {
		return quotable(strings.TrimSpace(a.unnamed))
	}
	return quotable(strings.TrimSpace(a.guess))
}

// anotherSubject reports whether a question has any word but those that ask for a choice.
func anotherSubject(text string) bool {
	plain := strings.Fields(`a again an answer choice choose condition edge edges either enter here input invalid mode more must
		number once only option or please select the try type which your`)
	return slices.ContainsFunc(word.FindAllString(text, -1), func(w string) bool { return !slices.Contains(plain, w) })
}

// quotable returns as much of the end of a question as a report can quote.
func quotable(question string) string {
	letters := []rune(question)
	return string(letters[max(0, len(letters)-80):])
}

func (a *answers) recognize(question string) (answer string, ok bool) {
	switch text := strings.ToLower(question); {
	case offers("1", "2", text) && ofBoundary(text):
		return a.takeForBoundary(""), true
	case offers("1", "2", text) && a.told > 0 && !anotherSubject(text): // it asks again
		return a.takeForBoundary(""), true
	case offers("1", "2", text):
		return a.takeForBoundary(question), true
	case ofBoundary(text):
		if answer = a.nameBoundary(text); answer == strconv.Itoa(a.chosenOne) && !offers("0", "1", text) {
			return answer, true
		}
	case justEnter(text):
		return "", true
	default:
		answer = carryOn(text)
	}
	if answer != "" {
		a.guess = question
	}
	return answer, answer != ""
}

func (a *answers) takeForBoundary(unnamed string) string {
	if unnamed == "" || offers("1", "2", unnamed) {
		a.told++
	}
	a.chosen, a.unnamed = true, cmp.Or(unnamed, a.unnamed)
	return strconv.Itoa(a.chosenOne)
}

// nameBoundary answers a question about the boundary that does not offer 1 and 2.
func (a *answers) nameBoundary(text string) string {
	a.chosen, a.told = true, a.told+1
	constant, periodic := strings.Index(text, "constant"), strings.Index(text, "periodic")
	if yesOrNo(text) {
		return yesIf((constant >= 0) == (a.chosenOne == 1), text)
	}
	if offers("0", "1", text) && constant >= 0 && periodic >= 0 { // the numbers come in the order of the names
		namedFirst := (constant < periodic) == (a.chosenOne == 1)
		if namedFirst == (strings.Index(text, "0") < strings.Index(text, "1")) {
			return "0"
		}
		return "1"
	}
	digit, name := strconv.Itoa(a.chosenOne), []string{"constant", "periodic"}[a.chosenOne-1]
	spellings := []string{digit, name, name[:1]}
	if cOrP(text) {
		spellings = []string{name[:1], strings.ToUpper(name[:1]), digit}
	} else if constant >= 0 {
		spellings = []string{name, digit, strings.ToUpper(name[:1]) + name[1:]}
	}
	// Being asked once or twice more is no sign that the answer was refused.
	return spellings[(a.asked[a.last]-1)/3%len(spellings)]
}

func offers(one, other, text string) bool {
	found := map[string]bool{}
	for _, n := range number.FindAllString(text, -1) {
		found[n] = true
	}
	return found[one] && found[other]
}

// followsMenu reports whether a prompt asks for the boundary, just after a numbered list of the two.
func followsMenu(prompt, printed string) bool {
	ownChoices := yesOrNo(prompt) || cOrP(prompt) || offers("0", "1", prompt)
	return ofBoundary(prompt) && ofBoundary(printed) && offers("1", "2", printed) && !ownChoices
}

// carryOn answers any other question so that the game runs, on the board that was clicked. It may have no answer.
func carryOn(text string) string {
	if yesOrNo(text) {
		return yesIf(!detour(text), text)
	}
	for _, n := range numbers {
		if n.question.MatchString(text) {
			return n.answer
		}
	}
	return ""
}

func yesIf(yes bool, text string) string {
	answer := "no"
	if yes {
		answer = "yes"
	}
	if strings.Contains(text, "yes") {
		return answer
	}
	return answer[:1]
}
