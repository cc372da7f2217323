"""Plays a program with a tape running, and answers the Go side's Why."""

import ast
from contextlib import suppress
from typing import Any, Dict, List, Optional, Tuple

from ..syntax import index_of, inside
from . import crashes, indexes, reach, slips
from .clues import Clue, Clues, clue
from .flow import Flow
from .tape import END, Span, Tape, events, last

_MOST_CLUES, _MOST_CALLS = 12, 60


class Trace:
    """An exercise may add questions of its own."""

    def __init__(self, run: Any, text: str, tree: ast.AST) -> None:
        self.run, self.why = run, run.request["Why"]
        self.code = Flow(text, tree, self.why["Side"])
        self.tape = Tape(self.code, overflow=lambda: run.end("hung"))
        self.start, self.end = 0, END  # of the part of the run that the question is about
        self.suspects: List[Span] = []  # the times that matter most, if they are known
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
            self._error = error, crash.get("Cause", {}).get("ID", "")
            self.end = self.tape.now()

    def answer(self) -> Dict[str, Any]:
        """Return the Go side's Trace. It is empty if the run has gone another way this time."""
        if self.why["From"] and not self.start or self.why["To"] and self.end == END:
            return {}
        self.end = min(self.end, self.tape.now())
        self.run.progress += 1
        clues: List[Clue] = []
        answer: Dict[str, Any] = {"Clues": clues}
        with suppress(Exception):  # the program's own objects may raise anything when looked at
            for found in self.clues(self.why["Ask"], answer):
                if found["Line"] and found not in clues and len(clues) < _MOST_CLUES:
                    clues.append(found)
        answer["Suspects"] = sorted({
            node.lineno for start, end in self.suspects or [(self.start, self.end)]
            for node in self.code.of(ast.stmt, ast.expr) if last([node], end, start)})
        return answer

    def clues(self, ask: str, answer: Dict[str, Any]) -> Clues:
        if ask == "hang":
            yield from reach.hang(self.code, self.end)
        elif ask == "crash" and self._error:
            yield from crashes.walk(self.code, *self._error, self.why["Line"], self.end)
        elif ask != "crash":
            self.suspects = self._calls_of(self.why["Function"])
            for span in self.suspects or [(self.start, self.end)]:
                yield from slips.between(self.code, *span)
                yield from self._negative_indexes(span) if ask == "negative" else ()

    def _calls_of(self, name: str) -> List[Span]:
        function = self.code.functions.get(name)
        begun = [event.at - 1 for event in events(function.body[:1])] if function else []
        return [(at, last(inside(function), following).at)
                for at, following in zip(begun, begun[1:] + [END])][:_MOST_CALLS]

    def _negative_indexes(self, span: Span) -> Clues:
        for element in events(self.code.of(ast.Subscript), *span):
            key = element.part(index_of(element.node))
            if type(key.value) is int and key.value < 0:
                yield from indexes.stray(self.code, key, element)
                yield clue("unguarded", element.node, self.code.text(key.node), key.value)


def _same(value: Any) -> Any:
    return value
