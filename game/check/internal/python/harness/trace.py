"""Plays a program with a tape running, and answers the Go side's Why."""

import ast
from typing import Any, Dict, List, Optional, Tuple

from .origins import Origins
from .slips import Clue, Clues
from .syntax import inside
from .tape import END, Tape, events, last

_MOST_CLUES = 12


class Trace:
    """An exercise may add questions of its own."""

    def __init__(self, run: Any, text: str, tree: ast.AST) -> None:
        self.run, self.why = run, run.request["Why"]
        self.code = Origins(text, tree)
        self.code.side = self.why["Side"]
        self.tape = Tape(self.code, overflow=lambda: run.end("hung"))
        self.start, self.end = 0, END  # of the part of the run that the question is about
        self.suspects: List[Tuple[int, int]] = []  # the times that matter most, if they are known
        self._error: Optional[Tuple[BaseException, str]] = None  # and its known cause
        self._records = False
        self.record(True)

    def record(self, is_on: bool) -> None:
        if is_on != self._records:
            self._records, watchers = is_on, self.tape.watchers
            vars(self.run.program).update(watchers if is_on else dict.fromkeys(watchers, _same))

    def has_enough(self) -> bool:
        return self.end < END

    def note_progress(self) -> None:
        if self.has_enough():
            self.run.end("enough")
        self.tape.note_progress()

    def note_frame(self, frame: Dict[str, Any]) -> None:
        moment = f"{frame.get('Kind')} {frame.get('At')}"
        if moment == self.why["From"] and not self.start:
            self.start = self.tape.now()
        elif moment == self.why["To"] and self.end == END:
            self.end = self.tape.now()

    def note_crash(self, error: BaseException, crash: Dict[str, Any]) -> None:
        if self.why["Ask"] == "crash" and crash.get("Line") == self.why["Line"] and not self._error:
            self._error, self.end = (error, crash.get("Cause", {}).get("ID")), self.tape.now()

    def answer(self) -> Dict[str, Any]:
        """Return the Go side's Trace."""
        is_same_run = (self.start or not self.why["From"]) and (self.end < END or not self.why["To"])
        self.end = min(self.end, self.tape.now())
        self.run.progress += 1
        clues: List[Clue] = []
        try:
            for found in self.clues(self.why["Ask"]) if is_same_run else []:
                if found["Line"] and found not in clues and len(clues) < _MOST_CLUES:
                    clues.append(found)
        except Exception:  # the program's own objects may raise anything when they are looked at
            import traceback; clues.append({"ID": "BUG", "Line": 1, "Values": [traceback.format_exc()[-900:]]})
        ran = {node.lineno for start, end in self.suspects or [(self.start, self.end)]
               for node in self.code.of(ast.stmt, ast.expr) if last([node], end, start)}
        return {"Clues": clues, "Suspects": sorted(ran)}

    def clues(self, ask: str) -> Clues:
        if ask == "crash":
            if self._error:
                yield from self.code.crash(*self._error, self.why["Line"], self.end)
        elif ask == "hang":
            yield from self.code.hang(self.end)
        else:
            for start, end in self._calls_of(self.why["Function"]) or [(self.start, self.end)]:
                yield from self.code.slips(start, end)

    def _calls_of(self, name: str) -> List[Tuple[int, int]]:
        """Make suspects of the times in which a function ran."""
        function = self.code.functions.get(name)
        begun = [event.at - 1 for event in events(function.body[:1])] if function else []
        self.suspects = [(at, last(inside(function), following).at)
                         for at, following in zip(begun, begun[1:] + [END])][:60]
        return self.suspects


def _same(value: Any) -> Any:
    return value
