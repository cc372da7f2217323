"""A run that ends with a press of Escape."""

from typing import Any, Dict, Optional

from .play import Play

_MORE_ROUNDS = 13  # two generations of the slowest program, to finish what it was doing
_MORE_MARKS = 30


class EscapePlay(Play):
    """Once the rounds are over, it keeps no more frames, and watches whether the cells stop."""

    _kept: Optional[Dict[str, Any]] = None  # the recording, as it was then
    _pressed = False

    def rounds_are_over(self) -> None:
        if self._kept is None:
            self._kept = {**super().recording("enough"), "frames": self.recorder.frames[:]}
            self._last_round = self.recorder.rounds + _MORE_ROUNDS
            self.work_limit = self.request["work"]  # a hang from here on fails
        can_hear = self.person.listening and "Escape" in self.person.keys()
        if not can_hear or self.recorder.rounds >= self._last_round:
            self._kept["escape"] = "ignored"
            self.end("enough")

    def let_person_act(self, idle: bool) -> bool:
        if self._kept is None:
            return super().let_person_act(idle)
        if self._pressed:
            return False
        self._pressed = True
        self.person.press("Escape")
        return True

    def mark(self, event: str) -> None:
        super().mark(event)
        if self._pressed and self.still > self.longest_still + _MORE_MARKS:
            self.end("enough")

    def ask(self, prompt: str, printed: str = "") -> str:
        if self._pressed and self.still > 0 and prompt != self.answers.last:  # "Play again?"
            self.end("enough")
        return super().ask(prompt, printed)

    def recording(self, why: str) -> Dict[str, Any]:
        if self._kept is None:
            return super().recording(why)
        end = "enough" if why in ("waiting", "exited", "frozen", "asking") else why
        return {"escape": "stopped" if self._pressed else "", **self._kept, "end": end}
