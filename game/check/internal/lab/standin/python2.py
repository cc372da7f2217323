"""Turns a Python 2 program into Python 3 that means the same, on the same lines.

It covers what a first-year lab uses. old_builtins.py has the names that the result calls.
"""

import ast
import re
from typing import Dict, List, Optional, Tuple

TOKEN = re.compile(r"""
    (?P<comment> \#[^\n]* )
  | (?P<string> [uUbBrR]{0,2} (?: '''(?:\\.|[^\\])*?''' | \"\"\"(?:\\.|[^\\])*?\"\"\"
                                | '(?:\\.|[^\\'\n])*'   | "(?:\\.|[^\\"\n])*" ) )
  | (?P<number> (?:\d+\.?\d*|\.\d+)\w* )
  | (?P<name> \w+ )
  | (?P<space> (?:[ \t\f]|\\\n)+ )
  | <> | >> | .
""", re.VERBOSE | re.DOTALL)

# What shows that a file which compiles is in Python 2's style all the same.
OLD_NAMES = {"raw_input", "xrange"}
# What shows that a file is Python 3 with a slip, since Python 2 would refuse it too.
NEW_SYNTAX = (ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Nonlocal, ast.YieldFrom)
NEW_MODULES = {"pathlib", "tkinter", "typing", "dataclasses", "enum"}

Habits = Dict[str, int]  # each habit of Python 2 in a file, with the first line that has it


class _Text:
    """Rewrites the syntax that Python 3 cannot parse, one statement at a time."""

    def __init__(self, source: str) -> None:
        self.habits: Habits = {}
        self.pieces: List[str] = []
        self._line = 1
        self._prints = not re.search(r"(?m)^from __future__ import .*print_function", source)
        self._statement: List[Tuple[int, int]] = []  # the place in pieces, and the depth
        self._in_backquotes = False
        depth = 0
        for token in TOKEN.finditer(source + "\n"):
            text = token.group()
            if depth == 0 and text in ("\n", ";"):
                self._end_statement()
            elif token.lastgroup not in ("comment", "space") and text != "\n":
                self._statement.append((len(self.pieces), depth))
            depth += (text in ("(", "[", "{")) - (text in (")", "]", "}"))
            self.pieces.append(self._respell(text, token.lastgroup))
            self._line += text.count("\n")

    def _note(self, habit: str) -> None:
        self.habits.setdefault(habit, self._line)

    def _respell(self, text: str, kind: Optional[str]) -> str:
        if kind == "space" and self.pieces[-1:] == ["\n"]:
            return text.expandtabs(8)  # Python 2 lets tabs and spaces mix
        if text == "<>":
            new = "!="
        elif text == "`":
            self._in_backquotes = not self._in_backquotes
            new = " repr(" if self._in_backquotes else ")"
        elif kind == "number":
            new = re.sub(r"^0(?=[0-7]*[1-7][0-7]*$)", "0o", re.sub(r"^(\d+)[lL]$", r"\1", text))
        else:
            return text
        if new != text:
            self._note("syntax")
        return new

    def _end_statement(self) -> None:
        places = [place for place, _ in self._statement]
        outer = [place for place, depth in self._statement if depth == 0]
        self._statement = []
        words = [self.pieces[place] for place in outer]
        if words[:1] == ["except"] and "," in words:
            self.pieces[outer[words.index(",")]] = " as "
            self._note("syntax")
        for n, word in enumerate(words):
            if n > 0 and words[n - 1] != ":":
                continue
            if word == "print" and self._prints:
                self._print(outer[n], places[-1], words[n + 1:], outer[n + 1:])
            elif word == "raise" and "," in words[n:]:
                self.pieces[outer[words.index(",", n)]] = "("
                self.pieces[places[-1]] += ")"
                self._note("syntax")

    def _print(self, start: int, end: int, words: List[str], outer: List[int]) -> None:
        in_brackets = words[:1] == ["("] and len(words) == 1
        if words and not in_brackets:
            self._note("print")
        self.pieces[start] = "__print_open__(" if words[-1:] == [","] else "__print_line__("
        if words[:1] == [">>"]:
            self.pieces[outer[0]] = ""
        else:
            self.pieces[start] += "None,"
        self.pieces[end] += ")"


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


def parse(source: str, path: str) -> Tuple[ast.Module, Habits]:
    """Return a program's tree, and its habits of Python 2: none if it is Python 3."""
    try:
        as_python3 = ast.parse(source, path)
        if not _old_names(as_python3):
            return as_python3, {}
    except SyntaxError:
        pass
    text = _Text(source)
    if "\t" in source and _mixes_tabs(source):
        text.habits.setdefault("tabs", source[:source.index("\t")].count("\n") + 1)
    try:
        tree = ast.parse("".join(text.pieces), path)
    except SyntaxError:
        if "print" in text.habits:
            raise  # Python 3 would blame the first print, and not the real slip
        return ast.parse(source, path), {}
    habits = {**text.habits, **_old_names(tree)}
    only_tabs = list(habits) == ["tabs"]  # as likely a slip in Python 3
    if not habits or only_tabs or any(_is_new(node) for node in ast.walk(tree)):
        return ast.parse(source, path), {}
    _Meaning(habits).visit(tree)
    return tree, habits


def _mixes_tabs(source: str) -> bool:
    return bool(re.search(r"(?m)^ *\t+ *[^\s#]", source) and re.search(r"(?m)^ +[^\s#]", source))
