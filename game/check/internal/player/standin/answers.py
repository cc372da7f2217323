"""What a person would type at each of the program's questions."""

import re
from typing import List, Optional, Set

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


class Answers:
    """Chooses one boundary, and otherwise tries to let the game run."""

    def __init__(self, boundary: int) -> None:
        self.boundary = boundary
        self.chosen = False  # whether the program has been told the boundary
        self.last = ""
        self._repeats = 0
        self._questions: Set[str] = set()
        self._unsure = ""

    def reply(self, prompt: str, printed: str) -> str:
        """Answer a prompt. What was printed just before it may hold the question."""
        self._repeats = self._repeats + 1 if prompt == self.last and self._questions else 0
        self.last = prompt
        self._questions.add(prompt)
        for question in (prompt, printed + prompt):
            answer = self._recognise(question)
            if answer is not None:
                return answer
        self._unsure = prompt or printed
        self.chosen = True
        return str(self.boundary)

    def guessed(self) -> str:
        """Return a question that may have got the wrong answer. A lone one is the handout's."""
        return self._unsure.strip()[-80:] if len(self._questions) > 1 else ""

    def _recognise(self, question: str) -> Optional[str]:
        text = question.lower()
        yes_or_no = re.search(_YES_OR_NO, text)
        numbered = "1" in text and "2" in text
        if re.search(_BOUNDARY, text):
            self.chosen = True
            if yes_or_no and not numbered:
                return "y" if ("constant" in text) == (self.boundary == 1) else "n"
            spellings = self._spellings(text, numbered)
            # Being asked once more is no sign that the answer was refused.
            return spellings[self._repeats // 3 % len(spellings)]
        if yes_or_no:
            self._unsure = question
            word = "no" if re.search("random|again|quit|exit|stop|load|file", text) else "yes"
            return word if "yes" in text else word[0]
        for pattern, number in _NUMBERS:
            if re.search(pattern, text):
                self._unsure = question
                return number
        return "" if re.search(_JUST_ENTER, text) and not numbered else None

    def _spellings(self, text: str, numbered: bool) -> List[str]:
        """Return the ways to name the boundary, the likeliest first."""
        number, word = str(self.boundary), ("constant", "periodic")[self.boundary - 1]
        if numbered:
            return [number]
        if "constant" not in text:
            return [number, word, word[0]]
        self._unsure = text
        self._questions.add("")  # the handout's question has numbers, so this one is in doubt
        if re.search(r"\bc\b", text) and re.search(r"\bp\b", text):
            return [word[0], word[0].upper(), number]
        return [word, number, word.title()]
