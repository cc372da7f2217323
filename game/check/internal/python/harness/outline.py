"""Reads a program without running it: its functions, its classic slips, and small edits."""

import ast
from typing import Any, Dict, Iterator, List, Set, Tuple

from .edits import Editor
from .run import Run
from .syntax import Syntax, is_blank

Slip = Tuple[Any, ...]  # a node, an id, and the values that its words need


class Reading(Run):
    """The run that answers a script.Reading."""

    _outline: Any = None

    def play(self, text: str) -> None:
        code = Syntax(text, self.script["Python2"])
        used = {code.name(node.func) for node in code.of(ast.Call)
                if not isinstance(node.up, ast.Expr)}
        self._outline = {
            "Functions": [{"Name": node.name, "First": node.lineno, "Last": node.end_lineno,
                           "Blank": is_blank(node), "Used": node.name in used}
                          for node in code.of(ast.FunctionDef)],
            "Slips": [{"Line": node.lineno, "ID": slip, "Values": values}
                      for node, slip, *values in [*_slips(code), *_lost_stores(code)]],
            "Edits": Editor(code).edits(self.script["Edit"] or []),
        }

    def finish(self, why: str) -> Dict[str, Any]:
        return {"Outline": self._outline}


def _slips(code: Syntax) -> Iterator[Slip]:
    """Find the lines that are hardly ever meant as they stand."""
    for node in code.of(ast.BoolOp):
        test, last = node.values[-2:]
        is_number = isinstance(last, ast.Constant) and type(last.value) is int and last.value
        if isinstance(node.op, ast.Or) and isinstance(test, ast.Compare) and is_number:
            yield node, "or-constant", code.text(test), code.text(last)
    for node in code.of(ast.Expr):
        if isinstance(node.value, ast.Compare):
            yield node, "compares-only"
        elif code.name(node.value) in code.called:
            yield node, "not-called", code.name(node.value)
        elif isinstance(node.value, ast.BinOp):
            yield node, "no-effect"
    for node in code.of(ast.Assign):
        target = node.targets[0]
        if isinstance(node.value, ast.UnaryOp) and isinstance(node.value.op, ast.UAdd):
            yield node, "sign-for-sum", code.text(target)
        elif code.name(getattr(node.value, "func", None)) in ("input", "textinput"):
            yield node, "keeps-text", code.name(target)
        elif isinstance(target, ast.Attribute) and target.attr in ("color", "fillcolor"):
            yield node, "color-assigned", target.attr
        elif isinstance(target, ast.Subscript) and code.indexed(target) in code.holders:
            if isinstance(node.value, ast.Constant) or code.indexed(node.value):
                yield node, "turtle-replaced", code.text(node.value)
    silent = {node.name for node in code.of(ast.FunctionDef)} - {
        node.owner for node in code.of(ast.Return) if node.value}
    for node in code.of(ast.Call):
        if code.name(node.func) == "print" and node.owner in silent:
            yield node, "prints-only", node.owner
        handler = code.name(getattr(node.args[0], "func", None)) if node.args else ""
        if code.name(node.func).startswith("on") and handler in silent:
            yield node, "handler-called", handler


def _lost_stores(code: Syntax) -> Iterator[Slip]:
    """Find a store to a function's own name, where other functions read a global of that name."""
    declared: Set[Tuple[str, str]] = {
        (node.owner, name) for node in code.of(ast.Global, ast.Nonlocal) for name in node.names}
    stores: List[Any] = [node for node in code.of(ast.Name) if isinstance(node.ctx, ast.Store)]
    local = {(node.owner, node.id) for node in stores if node.owner} - declared
    local.update((node.owner, node.arg) for node in code.of(ast.arg))
    read = {node.id for node in code.of(ast.Name) if isinstance(node.ctx, ast.Load)
            and node.owner and (node.owner, node.id) not in local}
    changed = {node.id for node in stores if (node.owner, node.id) in declared
               or not node.owner and isinstance(node.up, ast.For)}
    for node in stores:
        if (node.owner, node.id) in local and node.id in read - changed:
            if isinstance(node.up, ast.Assign):
                yield node, "stays-local", node.id
