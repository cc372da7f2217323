// Package answers says what a person would type at each of a Life program's questions.
package answers

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	boundary  = regexp.MustCompile(`boundar|periodic|constant|wrap|torus|toroid`).MatchString
	yesOrNo   = regexp.MustCompile(`\by(es)?\s*(/|or|,)\s*no?\b`).MatchString
	justEnter = regexp.MustCompile(`\b(press|hit)\b.*\b(enter|return|any key)\b|\b(enter|return) (to|for|when)\b`).MatchString
	cOrP      = regexp.MustCompile(`(?s)\bc\b.*\bp\b|\bp\b.*\bc\b`).MatchString
	detour    = regexp.MustCompile(`random|again|quit|exit|stop|load|file`).MatchString
	number    = regexp.MustCompile(`\d+`)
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

// Answers chooses one boundary, and otherwise tries to let the game run.
type Answers struct {
	Told int    // how many times the program has been told the boundary
	Last string // the last prompt

	boundary int
	asked    map[string]int
	guess    string // the last question whose answer was a guess
	unnamed  string // the last that was taken for the boundary's without naming it
}

// New returns the answers for one run, under boundary condition 1 or 2.
func New(boundary int) *Answers { return &Answers{boundary: boundary, asked: map[string]int{}} }

// Reply answers a prompt. What was printed just before it may hold the question.
func (a *Answers) Reply(prompt, printed string) string {
	a.Last = prompt
	a.asked[prompt]++
	if followsMenu(strings.ToLower(prompt), strings.ToLower(printed)) {
		return a.takeForBoundary("")
	}
	for _, question := range []string{prompt, printed + prompt} {
		if answer, ok := a.recognise(question); ok {
			return answer
		}
	}
	return a.takeForBoundary(printed + prompt)
}

// Guessed returns a question that may have got the wrong answer. A lone one is the handout's.
func (a *Answers) Guessed() string {
	if a.guess == "" && len(a.asked) > 1 {
		return Ending(strings.TrimSpace(a.unnamed))
	}
	return Ending(strings.TrimSpace(a.guess))
}

// Ending returns as much of the end of a question as a report can quote.
func Ending(question string) string {
	letters := []rune(question)
	return string(letters[max(0, len(letters)-80):])
}

func (a *Answers) recognise(question string) (answer string, ok bool) {
	switch text := strings.ToLower(question); {
	case offers("1", "2", text) && boundary(text):
		return a.takeForBoundary(""), true
	case offers("1", "2", text):
		return a.takeForBoundary(question), true
	case boundary(text):
		if answer = a.nameBoundary(text); answer == strconv.Itoa(a.boundary) && !offers("0", "1", text) {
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

func (a *Answers) takeForBoundary(unnamed string) string {
	if a.Told++; unnamed != "" {
		a.unnamed = unnamed
	}
	return strconv.Itoa(a.boundary)
}

// nameBoundary answers a question about the boundary that does not offer 1 and 2.
func (a *Answers) nameBoundary(text string) string {
	a.Told++
	constant, periodic := strings.Index(text, "constant"), strings.Index(text, "periodic")
	if yesOrNo(text) {
		return yesIf((constant >= 0) == (a.boundary == 1), text)
	}
	if offers("0", "1", text) && constant >= 0 && periodic >= 0 { // the numbers come in the order of the names
		namedFirst := (constant < periodic) == (a.boundary == 1)
		if namedFirst == (strings.Index(text, "0") < strings.Index(text, "1")) {
			return "0"
		}
		return "1"
	}
	digit, word := strconv.Itoa(a.boundary), []string{"constant", "periodic"}[a.boundary-1]
	spellings := []string{digit, word, word[:1]}
	if cOrP(text) {
		spellings = []string{word[:1], strings.ToUpper(word[:1]), digit}
	} else if constant >= 0 {
		spellings = []string{word, digit, strings.ToUpper(word[:1]) + word[1:]}
	}
	// Being asked once or twice more is no sign that the answer was refused.
	return spellings[(a.asked[a.Last]-1)/3%len(spellings)]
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
	return boundary(prompt) && boundary(printed) && offers("1", "2", printed) && !ownChoices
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
	word := "no"
	if yes {
		word = "yes"
	}
	if strings.Contains(text, "yes") {
		return word
	}
	return word[:1]
}
