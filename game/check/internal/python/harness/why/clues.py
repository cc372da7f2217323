"""What a walk back finds. The Go side's package trouble has each clue's words, and its weight."""

from typing import Any, Dict, Iterator

Clue = Dict[str, Any]  # the Go side's Slip
Clues = Iterator[Clue]  # the best first


def clue(kind: str, node: Any, *values: object, line: int = 0, is_near: bool = False) -> Clue:
    """is_near says that the walk came to a line, and found nothing against it in particular."""
    return {"ID": kind, "Line": line or node.lineno, "Function": node.owner, "IsNear": is_near,
            "Values": [str(value) for value in values]}


def shown(value: object) -> str:
    """Return a value as a program would write it, or else its kind."""
    if value is None or isinstance(value, (int, float, str)):
        return repr(value).replace("'", '"')[:40]
    return "a " + kind_of(value)


def kind_of(value: object) -> str:
    if hasattr(type(value), "screens"):
        return "turtle"
    if isinstance(value, (int, float)):
        return "number"
    if isinstance(value, str):
        return "string"
    return "function" if callable(value) else type(value).__name__
