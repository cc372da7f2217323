"""Reads a program without running it: its functions, and small edits."""

import ast
from typing import Any, Dict

from .edits import Editor
from .run import Run
from .syntax import Syntax, is_blank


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
            "Edits": Editor(code).edits(self.script["Edit"] or []),
        }

    def finish(self, why: str) -> Dict[str, Any]:
        return {"Outline": self._outline}
