"""Answers the Go side's Why about Life."""

import ast
from typing import Any, Dict

from harness.syntax import inside
from harness.why import slips, trace
from harness.why.clues import Clues, shown
from harness.why.tape import Event, last

from . import clicks, counts, playing, states
from .step import Step

_WALKS = {"color": states.color, "click": clicks.click, "grid": playing.grid, "soon": playing.soon,
          "still": playing.still, "unshown": playing.unshown}


class Trace(trace.Trace):
    def clues(self, ask: str, answer: Dict[str, Any]) -> Clues:
        step = Step(self.code, self.run.cells, self.why, (self.start, self.end))
        answer.update(Counter=step.counter(), Steps=bool(step.passes))
        if ask == "state":
            for count in step.counts(step.turns(step.cell))[:1]:
                answer["Count"] = shown(count.value)
            yield from states.state(step, is_supplied=bool(self.run.counter))
        elif ask == "count":
            yield from _alone(step, self.code.functions[self.run.script["Counter"]["Name"]])
        else:
            yield from _WALKS[ask](step) if ask in _WALKS else super().clues(ask, answer)
        self.suspects = step.suspects


def _alone(step: Step, counter: Any) -> Clues:
    """Walk back from what the counter gave, when it was called by itself."""
    code, span = step.code, (step.start, step.end)
    left = last(inside(counter, ast.stmt), step.end, step.start).node
    if isinstance(left, ast.Return) and left.value:
        gave = Event(step.end, left).part(left.value)
        yield from counts.making(step, span, code.origin(gave), gave.value)
    else:
        yield from slips.between(code, *span)
        yield slips.gives_none(counter, left)
