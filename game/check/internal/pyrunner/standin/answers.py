"""What a person would type at each of the program's questions."""

import re
from typing import Counter, Optional

_BOUNDARY = r"boundar|periodic|constant|wrap|torus|toroid"
_YES_OR_NO = r"\by(es)?\s*(/|or|,)\s*no?\b"
_JUST_ENTER = r"\b(press|hit)\b.*\b(enter|return|any key)\b|\b(enter|return) (to|for|when)\b"
_NUMBERS = [
    (r"delay|speed|seconds", "1"),
    (r"generations|steps|iterations|rounds", "100"),
    (r"size|rows|columns", "35"),
    (r"percent|%", "30"),
    (r"density|probability|chance", "0.3"),
    (r"how many", "100"),
]


class _Word(str):
    """A boundary's name. The window may have asked for its number, so int() gives that."""

    def __int__(self) -> int:
        return 1 if self == "constant" else 2


class Answers:
    """Chooses one boundary, and otherwise tries to let the game run."""

    def __init__(self, boundary: int) -> None:
        self.boundary = boundary
        self.chosen = False  # whether the program has been told the boundary
        self.times_chosen = 0
        self.last = ""
        self._asked: Counter[str] = Counter()
        self._guess = ""  # the last question whose answer was a guess
        self._unnamed = ""  # the last that was taken for the boundary's without naming it

    def reply(self, prompt: str, printed: str) -> str:
        """Answer a prompt. What was printed just before it may hold the question."""
        self.last = prompt
        self._asked[prompt] += 1
        if _follows_menu(prompt.lower(), printed.lower()):
            return self._take_for_boundary("")
        for question in (prompt, printed + prompt):
            answer = self._recognise(question)
            if answer is not None:
                return answer
        return self._take_for_boundary(printed + prompt)

    def guessed(self) -> str:
        """Return a question that may have got the wrong answer. A lone one is the handout's."""
        return (self._guess or (self._unnamed if len(self._asked) > 1 else "")).strip()[-80:]

    def _recognise(self, question: str) -> Optional[str]:
        text = question.lower()
        if _offers("12", text):
            return self._take_for_boundary("" if re.search(_BOUNDARY, text) else question)
        if re.search(_JUST_ENTER, text) and not re.search(_BOUNDARY, text):
            return ""
        if re.search(_BOUNDARY, text):
            answer: Optional[str] = self._name_boundary(text)
            if answer == str(self.boundary) and not _offers("01", text):
                return answer
        else:
            answer = _carry_on(text)
        if answer is not None:
            self._guess = question
        return answer

    def _take_for_boundary(self, unnamed: str) -> str:
        self.chosen = True
        self.times_chosen += not unnamed or _offers("12", unnamed)
        self._unnamed = unnamed or self._unnamed
        return str(self.boundary)

    def _name_boundary(self, text: str) -> str:
        """Answer a question about the boundary that does not offer 1 and 2."""
        self.chosen = True
        self.times_chosen += 1
        if re.search(_YES_OR_NO, text):
            return _yes_or_no(("constant" in text) == (self.boundary == 1), text)
        number, word = str(self.boundary), ("constant", "periodic")[self.boundary - 1]
        if _offers("01", text) and "constant" in text and "periodic" in text:
            words = sorted(["constant", "periodic"], key=text.index)
            return sorted("01", key=text.index)[words.index(word)]
        spellings = [number, word, word[0]]
        if re.search(r"\bc\b", text) and re.search(r"\bp\b", text):
            spellings = [word[0], word[0].upper(), number]
        elif "constant" in text:
            spellings = [_Word(word), number, word.title()]
        # Being asked once or twice more is no sign that the answer was refused.
        return spellings[(self._asked[self.last] - 1) // 3 % len(spellings)]


def _offers(digits: str, text: str) -> bool:
    return all(re.search(rf"(?<!\d){digit}(?!\d)", text) for digit in digits)


def _follows_menu(prompt: str, printed: str) -> bool:
    """Report whether a prompt asks for the boundary, just after a numbered list of the two."""
    named = all(re.search(_BOUNDARY, text) for text in (prompt, printed))
    own_choices = re.search(_YES_OR_NO + r"|\bc\b.*\bp\b", prompt) or _offers("01", prompt)
    return named and _offers("12", printed) and not own_choices


def _carry_on(text: str) -> Optional[str]:
    """Answer any other question so that the game runs, on the board that was clicked."""
    if re.search(_YES_OR_NO, text):
        return _yes_or_no(not re.search("random|again|quit|exit|stop|load|file", text), text)
    return next((number for pattern, number in _NUMBERS if re.search(pattern, text)), None)


def _yes_or_no(yes: bool, text: str) -> str:
    word = "yes" if yes else "no"
    return word if "yes" in text else word[0]
