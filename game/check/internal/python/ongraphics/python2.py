"""Gives a Python 2 program its old meaning in Python 3. The Go side rewrites its syntax.

It covers what a first-year lab uses. old_builtins.py has the names that the result calls.
"""

import ast
from typing import Any, Dict, Tuple

# What shows that a file which compiles is in Python 2's style all the same.
OLD_NAMES = {"raw_input", "xrange"}
# What shows that a file is Python 3 with a slip, since Python 2 would refuse it too.
NEW_SYNTAX = (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Nonlocal, ast.YieldFrom)
NEW_MODULES = {"pathlib", "tkinter", "typing", "dataclasses", "enum"}

Habits = Dict[str, int]  # each habit of Python 2 in a file, with the first line that has it


class _Meaning(ast.NodeTransformer):
    """Gives operators and methods the meaning that they had."""

    METHODS = {"keys", "values", "items", "iterkeys", "itervalues", "iteritems", "has_key", "next"}
    ORDERS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}

    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        self._divides_whole = True

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module == "__future__" and "division" in [alias.name for alias in node.names]:
            self._divides_whole = False
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self._is_old_division(node.op, node.lineno):
            node.right = _call("__divisor__", node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self._is_old_division(node.op, node.lineno):
            node.value = _call("__divisor__", node.value)
        return node

    def _is_old_division(self, operator: ast.operator, line: int) -> bool:
        if self._divides_whole and isinstance(operator, ast.Div):
            self._habits.setdefault("division", line)
            return True
        return False

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        order = self.ORDERS.get(type(node.ops[0]))
        if order and len(node.ops) == 1:
            return _call("__order__", node.left, node.comparators[0], ast.Constant(order))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in self.METHODS:
            node.func = _call("__method__", node.func.value, ast.Constant(node.func.attr))
        return node


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
    return ast.fix_missing_locations(ast.copy_location(call, arguments[0]))


def _old_names(tree: ast.AST) -> Habits:
    """Find the names of Python 2 that a program uses, and does not define for itself."""
    used: Habits = {}
    defined = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            defined.add(node.name)
        elif isinstance(node, ast.ExceptHandler) and getattr(node.type, "id", "") == "NameError":
            return {}  # it is written for both
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            defined.add(node.id)
        elif isinstance(node, ast.Name) and node.id in OLD_NAMES:
            used[node.id] = min(node.lineno, used.get(node.id, node.lineno))
    return {name: line for name, line in used.items() if name not in defined}


def _is_new(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name in NEW_MODULES for alias in node.names)
    return (isinstance(node, NEW_SYNTAX) or getattr(node, "module", None) in NEW_MODULES
            or bool(getattr(node, "annotation", None) or getattr(node, "returns", None)))


def parse(source: str, path: str, rewritten: Dict[str, Any]) -> Tuple[ast.Module, Habits]:
    """Return a program's tree, and its habits of Python 2: none if it is Python 3."""
    try:
        as_python3 = ast.parse(source, path)
        if not _old_names(as_python3):
            return as_python3, {}
    except SyntaxError:
        pass
    try:
        tree = ast.parse(rewritten["Text"], path)
    except SyntaxError:
        if "print" in rewritten["Habits"]:
            raise  # Python 3 would blame the first print, and not the real slip
        return ast.parse(source, path), {}
    habits = {**rewritten["Habits"], **_old_names(tree)}
    only_tabs = list(habits) == ["tabs"]  # as likely a slip in Python 3
    if not habits or only_tabs or any(_is_new(node) for node in ast.walk(tree)):
        return ast.parse(source, path), {}
    _Meaning(habits).visit(tree)
    return tree, habits
