"""Lists the small edits of some lines: the slips that beginners make, undone."""

import ast
import re
from collections import Counter, defaultdict
from typing import Any, Dict, Iterator, List, Tuple

from .syntax import Syntax, block_of, index_of

Change = Tuple[int, int, int, str]  # a line, the bytes of it that go, and what comes instead
Idea = Tuple[float, List[Change]]  # its odds come first; 1 is an everyday slip

_CERTAIN = 100  # the odds of an edit to something that is hardly ever meant as it stands
_USUAL = {0, 1, 2, 3, 4, 5, 20, 25, 35, 50, 340, 350}  # numbers in the two exercises
_WORDS = ["gray0", "gray50", "gray60", "gray70", "gray80", "gray90", "yellow", "white", "Return"]
_MEANT: Dict[str, Dict[str, float]] = {
    "+": {"-": 1}, "-": {"+": 1}, "*": {"+": .3}, "/": {"//": 1, "%": .5}, "//": {"%": 1},
    "%": {"//": .1}, "<": {"<=": 1, ">": .3}, "<=": {"<": 1, "==": .3, ">=": .3},
    ">": {">=": 1, "<": .3, "==": .3}, ">=": {">": 1, "==": 1, "<=": .3}, "==": {"!=": .3},
    "!=": {"==": 1}, "and": {"or": 1}, "or": {"and": 1}, "&": {"and": 1}, "|": {"or": 1},
    "+=": {"-=": .2, "=": .2}, "-=": {"+=": 1}, "break": {"continue": 2},
    "continue": {"break": .2}, "pass": {"continue": 1}, "True": {"False": 1}, "False": {"True": 1},
}


class Editor:
    def __init__(self, code: Syntax) -> None:
        self._code = code
        self._phrases = Counter(phrase for line in code.lines for phrase in _phrases(line))

    def edits(self, lines: List[int]) -> List[Dict[str, Any]]:
        """Return the Go side's Edits."""
        ideas = [idea for node in self._code.nodes if getattr(node, "lineno", -1) in lines
                 and not isinstance(node.up, (ast.JoinedStr, ast.FormattedValue))
                 for idea in [*self._moves(node), *self._within(node)]]
        # People make the same slip for rows as for columns.
        alike: Dict[Tuple[str, str], List[Idea]] = defaultdict(list)
        for odds, (change, *more) in ideas:
            was = self._code.lines[change[0] - 1].encode()[change[1]:change[2]].decode()
            if not more and was.strip() and (not was.isidentifier() or was in _MEANT):
                before = self._code.lines[change[0] - 1].encode()[:change[1]].decode()
                sign = re.findall(r"[-+<>=%]*$", before.rstrip())[0] if was.isdigit() else ""
                alike[sign + was, change[3]].append((odds, [change]))
            elif not more and odds >= 10:
                alike["", change[3]].append((odds, [change]))
        edits = [self._edit(odds * self._likeness(changes), changes) for odds, changes in ideas]
        for group in alike.values():
            likeliest = max(odds for odds, _ in group)
            best = [change for odds, (change,) in group if odds == likeliest]
            if len(best) > 1:
                edits.append(self._edit(1.5 * likeliest, best, many=True))
        return [edit for edit in edits if edit["Lines"]]

    def _edit(self, odds: float, changes: List[Change], many: bool = False) -> Dict[str, Any]:
        lines: Dict[int, str] = {}
        for line, start, end, text in sorted(changes, reverse=True):
            old, parsed = self._code.old[line - 1], self._code.lines[line - 1]
            if old != parsed and start > 0:  # its columns are those of another text
                return {"Lines": None}
            was = lines.get(line, old).encode()
            lines[line] = (was[:start] + text.encode() + was[end:]).decode(errors="replace")
        return {"Line": changes[0][0], "Lines": lines, "Odds": odds,
                "Many": many and len(lines) > 1, "Moves": not changes[0][3].strip()}

    def _likeness(self, changes: List[Change]) -> float:
        """People repeat themselves and a slip is a one-off, so favour a line like others."""
        edited = self._edit(0, changes)["Lines"] or {}
        was = Counter(phrase for line in edited for phrase in _phrases(self._code.lines[line - 1]))
        now = Counter(phrase for text in edited.values() for phrase in _phrases(text))
        gained = sum(self._phrases[phrase] > 0 for phrase in now - was)
        lost = sum(self._phrases[phrase] > 1 for phrase in was - now)
        return 1.4 ** max(-3, min(3, gained - lost))

    def _within(self, node: Any) -> Iterator[Idea]:
        code, up, text = self._code, node.up, self._code.text(node)
        if isinstance(node, ast.Compare):
            sides: List[Any] = [node.left, *node.comparators]
            if isinstance(up, ast.Expr):
                yield _CERTAIN, [_between(sides[0], sides[1], " = ")]
            for left, right in zip(sides, sides[1:]):
                is_guard = (code.text(right), self._sign(left, right)) == ("0", ">") or (
                    code.text(left), self._sign(left, right)) == ("0", "<")
                yield from self._operators(left, right, 5 if is_guard else 1)  # 0 is an index too
        elif isinstance(node, ast.BoolOp):
            left, right = node.values[-2:]
            if isinstance(left, ast.Compare) and isinstance(right, ast.Constant):
                test = code.text(left)[:-len(code.text(left.comparators[-1]))]
                yield _CERTAIN, [_put(right, test + code.text(right))]
            for left, right in zip(node.values, node.values[1:]):
                yield from self._operators(left, right)
        elif isinstance(node, ast.BinOp):
            if isinstance(up, ast.Expr):
                sign = self._sign(node.left, node.right)
                yield _CERTAIN, [_between(node.left, node.right, f" {sign}= ")]
            yield from self._operators(node.left, node.right)
        elif isinstance(node, ast.AugAssign):
            yield from self._operators(node.target, node.value)
        elif isinstance(node, ast.Assign):
            yield from self._assignments(node, node.targets[0])
        elif isinstance(node, ast.UnaryOp):
            yield .3, [_put(node, code.text(node.operand))]
        elif isinstance(node, ast.Constant) and type(node.value) in (int, str):
            yield from self._constants(node, node.value)
        elif isinstance(node, (ast.Name, ast.Attribute)):
            yield from self._names(node, code.name(node))
        elif isinstance(node, ast.Call) and code.name(node.func) == "input":
            yield 3, [_put(node, f"int({text})")]
        elif isinstance(node, ast.Call) and code.name(node.func) == "print":
            if len(node.args) == 1 and isinstance(up, ast.Expr) and _ends_function(up):
                yield 10, [_put(node, "return " + code.text(node.args[0]))]
        elif isinstance(node, ast.Call) and code.name(node.func) != "range" and node.args[1:]:
            yield .7, self._swap(*node.args[-2:])
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            row, column = index_of(node.value), index_of(node)
            if hasattr(row, "lineno") and hasattr(column, "lineno"):
                yield 1.2, self._swap(row, column)
            if code.indexed(node) in code.holders and not isinstance(up, (ast.Attribute, ast.Call)):
                if not isinstance(up, ast.Assign) or node in up.targets:
                    yield 10, [_put(node, f"{text}.{code.holders[code.indexed(node)]}")]
        elif text in _MEANT:
            yield from ((odds, [_put(node, other)]) for other, odds in _MEANT[text].items())
        if node is getattr(up, "test", None) and isinstance(node, (ast.Name, ast.Call)):
            yield .3, [_put(node, "not " + text)]

    def _sign(self, left: Any, right: Any) -> str:
        line, start, end, _ = _between(left, right, "")
        return self._code.lines[line - 1].encode()[start:end].decode().strip("() \t")

    def _operators(self, left: Any, right: Any, likelier: float = 1) -> Iterator[Idea]:
        sign, (line, start, _, _) = self._sign(left, right), _between(left, right, "")
        for other, odds in _MEANT.get(sign, {}).items():
            at = self._code.lines[line - 1].encode().index(sign.encode(), start)
            yield odds * (likelier if odds == 1 else 1), [(line, at, at + len(sign), other)]

    def _swap(self, one: Any, other: Any) -> List[Change]:
        return [_put(one, self._code.text(other)), _put(other, self._code.text(one))]

    def _assignments(self, node: Any, target: Any) -> Iterator[Idea]:
        code = self._code
        if isinstance(target, ast.Attribute) and target.attr in code.called:
            yield _CERTAIN, [_put(node, f"{code.text(target)}({code.text(node.value)})")]
        elif any(code.text(earlier) == f"{code.text(target)} = 0" and earlier.owner == node.owner
                 and earlier.col_offset < node.col_offset for earlier in code.of(ast.Assign)):
            signed = isinstance(node.value, ast.UnaryOp)
            yield _CERTAIN if signed else 3, [_between(target, node.value, " += ")]

    def _constants(self, node: Any, value: Any) -> Iterator[Idea]:
        up = node.up
        if type(value) is int:
            is_end = self._code.name(getattr(up, "func", None)) == "range" and node is up.args[-1]
            for other in (value + 1, value - 1):
                odds = .15 if other not in _USUAL | {34} else 1 if value in _USUAL else 6
                yield max(odds, 3) if is_end and other > value else odds, [_put(node, str(other))]
        elif value.isdigit():
            yield 10, [_put(node, value)]
        elif " " not in value and not isinstance(up, ast.Expr):
            for word in _WORDS:
                if word != value and word[:2].lower() == value[:2].lower():
                    yield .3 if value in _WORDS else 2, [_put(node, f'"{word}"')]

    def _names(self, node: Any, name: str) -> Iterator[Idea]:
        code, up, owner = self._code, node.up, node.owner
        is_called = getattr(up, "func", None) is node
        if name in code.called and not is_called and not isinstance(up, (ast.Call, ast.Attribute)):
            if isinstance(node, ast.Attribute) or isinstance(up, ast.Expr):
                yield _CERTAIN if isinstance(up, ast.Expr) else 2, [
                    _put(node, code.text(node) + "()")]
        if not isinstance(node, ast.Name) or is_called or not isinstance(node.ctx, ast.Load):
            return
        near = [other for other in code.of(ast.Name) if other.owner == owner
                and abs(other.lineno - node.lineno) < 12 and other.id not in code.called]
        names = {other.id for other in near if _role(other) == _role(node)} - {name}
        unread = {other.id for other in near} - {
            other.id for other in near if isinstance(other.ctx, ast.Load)}
        twice = len(re.findall(rf"\[[^][]*\b{name}\b[^][]*\]\[[^][]*\b{name}\b",
                               code.lines[node.lineno - 1]))
        for other in sorted(names | unread):
            odds = 1.2 / len(names | unread) / (1 if (len(other) > 2) == (len(name) > 2) else 6)
            yield odds * (10 if other in unread or twice else 1), [_put(node, other)]

    def _moves(self, node: Any) -> Iterator[Idea]:
        """Move a statement into the block that ends just above it, or out of one that it ends."""
        line = self._code.lines[node.lineno - 1]
        if not isinstance(node, ast.stmt) or line[:node.col_offset].strip() or line.lstrip()[
                :4] in ("elif", "def "):
            return
        block, up = block_of(node), getattr(node, "up")
        above: Any = block[block.index(node) - 1] if node is not block[0] else None
        if isinstance(node, ast.If) and isinstance(above, ast.If) and not above.orelse:
            yield 3 if node.orelse else .3, [(node.lineno, node.col_offset, node.col_offset, "el")]
        if isinstance(above, (ast.For, ast.While, ast.If)):
            odds = 10 if isinstance(node, ast.AugAssign) else 1 if node.col_offset else .05
            yield .05 if isinstance(node, ast.Return) else odds, self._indent(node, above.body[-1])
        odds = 10 if isinstance(node, (ast.Return, ast.For)) else 1
        while node is block[-1] and block[1:] and isinstance(up, (ast.For, ast.While, ast.If)):
            yield odds, self._indent(node, up)
            block, up, odds = [up, node if block_of(up)[-1] is up else up], getattr(up, "up"), odds

    def _indent(self, node: Any, like: Any) -> List[Change]:
        indent = re.findall(r"^\s*", self._code.lines[like.lineno - 1])[0]
        return [(line, 0, node.col_offset, indent) for line in range(
            node.lineno, node.end_lineno + 1) if self._code.lines[line - 1][:1].isspace()
            or line == node.lineno or not node.col_offset]


def _put(node: Any, text: str) -> Change:
    end = node.end_col_offset if node.end_lineno == node.lineno else 1 << 20
    return node.lineno, node.col_offset, end, text


def _between(left: Any, right: Any, text: str) -> Change:
    end = right.col_offset if right.lineno == left.end_lineno else 1 << 20
    return left.end_lineno, left.end_col_offset, end, text


def _ends_function(statement: Any) -> bool:
    """Tell whether a statement is the last of its function, or of a branch that is."""
    up = statement.up
    return statement is block_of(statement)[-1] and (
        isinstance(up, ast.FunctionDef) or isinstance(up, ast.If) and _ends_function(up))


def _role(name: Any) -> bool:
    """Tell a name that holds other things from one that is a plain value."""
    return isinstance(name.up, (ast.Subscript, ast.Attribute)) and name.up.value is name


def _phrases(line: str) -> List[Tuple[str, ...]]:
    words = re.findall(r"\w+|[<>=!+-]=|\S", line.split("#")[0])
    return list(zip(words, words[1:], words[2:]))
