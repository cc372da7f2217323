"""Walks back from a crash, to the value that was missing or of the wrong kind."""

import ast
import re
from typing import Any

from ..syntax import ancestors, index_of, inside, statement_of
from . import indexes, reach, slips
from .clues import Clues, clue, kind_of, shown
from .flow import Flow, is_store
from .tape import Event, first, giving, last, times

_MODULES = "turtle", "math", "time", "random", "copy", "sys"
_OF_A_VALUE = "none", "float-index"  # the known causes that lie wherever a value was made
_OF_THE_LINE = r"argument|callable|subscriptable|changed size|has no attribute|bad "


def walk(code: Flow, error: BaseException, cause: str, line: int, end: int) -> Clues:
    """cause is the id that package harness has found, if any."""
    statement = last([node for node in code.of(ast.stmt)
                      if node.lineno <= line <= node.end_lineno], end).node
    here = [node for node in inside(statement) if statement_of(node) is statement]
    latest = last(here, end)  # so it is what has this for an operand that failed
    failing = Event(end, statement if latest.node is statement else next(
        ancestors(latest.node, ast.expr, ast.stmt)))
    operands = [part for part in code.parts(failing) if part.at > last([statement], end).at]
    if isinstance(statement, ast.AugAssign) and isinstance(statement.target, ast.Name):
        operands.append(code.stored(Event(end, statement.target), end))

    if isinstance(error, NameError):
        name = re.findall(r"'(\w+)'", str(error))[:1]
        for node in [node for node in here if [getattr(node, "id", None)] == name][:1]:
            yield from _unset(code, node, end)
    elif cause == "no-init" and "__init__" in code.functions:
        yield clue("no-init", code.functions["__init__"])
    else:
        for operand in filter(None, operands):
            yield from _wrong_kind(code, operand, failing, error)
    if isinstance(error, AttributeError) and isinstance(failing.node, ast.Attribute):
        yield from _lacks(code, failing)
    if isinstance(error, LookupError) and isinstance(failing.node, ast.Subscript):
        yield from _not_there(code, failing)
    if isinstance(failing.node, ast.For) and code.origin(latest).line != line:
        yield clue("made-here", code.origin(latest).node, shown(latest.value), line)

    if isinstance(error, LookupError):
        yield clue("bad-index", statement, line=line)
    elif isinstance(error, NameError) or cause not in ("", *_OF_A_VALUE) or re.search(
            _OF_THE_LINE, str(error)) or all(code.origin(part).line == line for part in operands):
        yield clue("crash", statement, line=line)
    for event in code.slice(latest):
        yield clue("crash", statement_of(event.node), is_near=True)


def _unset(code: Flow, name: Any, end: int) -> Clues:
    function, _ = key = code.key(name)
    stores = [node for node in code.stores[key] if statement_of(node) is not statement_of(name)
              and not isinstance(node.up, ast.AugAssign)]
    elsewhere = [node for node in code.of(ast.Name) if is_store(node) and node.id == name.id
                 and code.key(node) != key and times(node)]
    if function and any(code.key(node) == ("", name.id) for node in elsewhere):
        yield clue("needs-global", slips.place_for_global(code, name), name.id)
    elif stores or name.id in code.functions:
        store = (stores or [code.functions[name.id]])[0]
        yield from reach.too_soon(code, store, name, code.entered(function, end), end)
    elif function:
        yield clue("never-set", code.functions[function], name.id)
    elif elsewhere and isinstance(elsewhere[-1].up, ast.Assign):
        yield slips.stays_local(code, last(elsewhere, end).node, name)
    elif name.id in _MODULES:
        imports = code.of(ast.Import, ast.ImportFrom)
        yield clue("no-import", [name, *imports][-1], name.id, name.lineno)


def _wrong_kind(code: Flow, operand: Event, failing: Event, error: BaseException) -> Clues:
    """Follow an operand, if the message shows that it was not what the line needed."""
    chain, value, said = code.chain(operand), operand.value, str(error)
    made: Any = None
    if value is None and "None" in said:
        yield from none(code, operand)
    elif type(value) is str and "color" in said and value in said:
        made = chain[-1]
    elif not isinstance(error, (TypeError, AttributeError)) or type(operand.node) is ast.Constant:
        return
    elif type(value) is str and "str" in said and code.question(operand):
        yield clue("keeps-text", code.question(operand).node, shown(value), failing.line)
    elif type(value) is float and "float" in said:
        made = next((event for event in code.slice(operand) if isinstance(
            getattr(event.node, "op", None), (ast.Div, ast.FloorDiv))), chain[-1])
    elif "positional argument" in said and hasattr(value, "__self__"):
        method = code.functions.get(value.__name__)
        if method and "self" not in map(code.name, method.args.args):
            yield clue("no-self", method, method.name)
    elif type(value).__name__ in said or "callable" in said:
        yield from _replaced(code, operand, failing)
        is_called = operand.node is getattr(failing.node, "func", None)
        if kind_of(value) == "turtle" and isinstance(error, TypeError):
            made = next((event for event in chain if isinstance(event.node, ast.Subscript)), None)
        if callable(value) and not is_called or "indices" in said and (
                operand.node is index_of(failing.node)):
            made = chain[-1]
        made = made or code.given_in_loop(chain[-1])
    elif type(value) is list:  # as in sum(), so it may be an item that is wrong
        for item in map(code.added, code.additions(value, failing.at)[:1]):
            yield from _wrong_kind(code, item, failing, error)
    if made:
        yield clue("made-here", made.node, shown(value), failing.line)


def none(code: Flow, event: Event) -> Clues:
    """Yield where a None came from."""
    *copies, made = code.chain(event)
    if code.callee(made):
        yield from slips.between(code, made.part(made.node.func).at, made.at)
        yield slips.gives_none(code.callee(made), code.way_out(made).node)
    elif isinstance(made.node, ast.Call):
        yield clue("made-here", made.node, "None", event.line)
    elif copies and isinstance(copies[-1].node, (ast.Name, ast.Attribute)):  # its first value
        yield from slips.among(code, copies)
        for store in code.stores[code.key(copies[-1].node)]:
            if store is not copies[-1].node:
                yield from reach.too_soon(code, store, event.node, made.at, event.at)


def _replaced(code: Flow, operand: Event, failing: Event) -> Clues:
    """Find the store that put another kind of value where these words had found the right one."""
    node = operand.node
    alike = [other for other in code.of(type(node))
             if (code.text(other), code.key(other)) == (code.text(node), code.key(node))]
    kinds = {type(value) for other in alike for value in other.results} - {type(None)}
    hides_a_method = isinstance(node, ast.Attribute) and hasattr(
        type(operand.part(node.value).value), node.attr)
    stores = [event for place in [operand, *code.containers(operand)] for event in code.chain(place)
              if is_store(event.node) and isinstance(event.node.up, ast.Assign)]
    if stores and (len(kinds) > 1 or hides_a_method) and not isinstance(node, ast.Call):
        store = max(stores, key=lambda store: (code.key(store.node)[0] in ("", "."), store.at))
        yield clue("replaced", store.node, code.text(store.node), failing.line,
                   shown(operand.value))


def _lacks(code: Flow, failing: Event) -> Clues:
    """Find why an object has no such attribute."""
    name, owner = failing.node.attr, failing.part(failing.node.value).value
    stores = [node for node in code.stores[".", name] if not code.builds_on(node)]
    ran = first(stores)
    if not hasattr(owner, "__dict__"):
        return
    yield from slips.among(code, [Event(failing.at, failing.node, owner)])
    for other in slips.spelt_like(name, [key for key in vars(owner) if code.stores[".", key]]):
        if len(code.loads[".", other] + code.stores[".", other]) < len(
                code.loads[".", name] + stores):  # the rarer spelling is the slip
            yield clue("other-spelling", code.stores[".", other][0], other, name, failing.line)
        return
    if ran and type(ran.part(ran.node.value).value) is type(owner):
        yield clue("too-few", ran.node, name, failing.line)
    elif stores and not ran:
        made = [*giving(code.of(ast.Call), owner), failing][0].node
        loops = [*ancestors(made, ast.For, ast.While), made]
        yield from (cause for cause in reach.too_soon(code, stores[0], failing.node, 0, failing.at)
                    if cause["Line"] != failing.line)
        yield clue("never-given", loops[0], name, failing.line)


def _not_there(code: Flow, failing: Event) -> Clues:
    """Tell an index that is off the board from a list that is too short."""
    key, box = failing.part(index_of(failing.node)), failing.part(failing.node.value)
    numbers, size = key.value if type(key.value) is tuple else (key.value,), len(box.value)
    is_whole = type(box.value) is dict or size in (code.side, code.side + 2, code.side ** 2)
    if is_whole and not all(type(n) is int and 0 <= n < code.side for n in numbers):
        yield from indexes.stray(code, key, failing)
        return
    yield from slips.between(code, code.entered(failing.node.owner, failing.at), failing.at)
    made, values = code.making(box.value), (code.text(box.node), failing.line, size)
    fills = code.additions(box.value, failing.at) or giving(
        [node.value for node in code.stores["", ""] if node is not failing.node], box.value)
    if fills and type(box.value) is list and size == 1 < times(made.node) == times(fills[0].node):
        yield clue("made-anew", made.node, *values)
    elif fills and (type(box.value) is dict or code.additions(box.value, failing.at)):
        is_chosen = isinstance(statement_of(fills[-1].node).up, ast.If)  # so a case may be missing
        yield clue("too-short", fills[-1].node, *values, is_near=is_chosen)
    elif size or not is_store(failing.node):
        names = {code.key(event.node) for event in [box, *code.containers(box)]}
        for add in code.adds:
            if names & set(map(code.key, inside(add, ast.Name))) and not times(statement_of(add)):
                yield from reach.too_soon(code, add, failing.node, 0, failing.at)
        for add in code.adds:
            if isinstance(add.value, ast.Name) and add.times and not code.uses(code.key(add.value)):
                yield clue("never-read", add, add.value.id)
        yield clue("too-short", made.node, *values, is_near=not size)
