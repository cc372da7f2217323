"""A program's tree, in which each node knows its parent and its function."""

import ast
from typing import Any, Dict, Iterator, List


class Syntax:
    """Nodes get two more fields: up is the parent, and owner names the function."""

    def __init__(self, text: str, in_python3: str = "", tree: Any = None) -> None:
        """in_python3 is the same lines in newer syntax, for a file that does not parse as it is."""
        self.old = text.split("\n")
        try:
            tree = tree or ast.parse(text)
        except SyntaxError:
            text, tree = in_python3, ast.parse(in_python3 or text)
        self.lines = text.split("\n")
        self._kinds: Dict[object, List[Any]] = {}
        tree.owner, tree.up = "", None
        self.nodes: List[Any] = list(ast.walk(tree))  # a parent comes before its children
        for node in self.nodes:
            for child in ast.iter_child_nodes(node):
                owner = child.name if isinstance(child, ast.FunctionDef) else node.owner
                vars(child).update(up=node, owner=owner)
        self.called = {self.name(node.func) for node in self.of(ast.Call)} - {""}
        self.called.update(node.name for node in self.of(ast.FunctionDef))
        self.called.update(["update", "listen", "mainloop", "done", "penup", "clear"])
        # The lists that hold objects, as cells does in cells[i][j].state.
        self.holders = {self.indexed(node.value): node.attr for node in self.of(ast.Attribute)
                        if self.indexed(node.value) and node.attr not in self.called}

    def of(self, *kinds: type) -> List[Any]:
        if kinds not in self._kinds:
            self._kinds[kinds] = [node for node in self.nodes if isinstance(node, kinds)]
        return self._kinds[kinds]

    def text(self, node: Any) -> str:
        """Return a node's source, or that of its first line."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return str(self.lines[node.lineno - 1].encode()[node.col_offset:end], "utf-8")

    @staticmethod
    def name(node: Any) -> str:
        """Return the last word of a name such as wn.update, or "" for any other node."""
        return str(getattr(node, "id", "") or getattr(node, "attr", "")
                   or isinstance(node, ast.arg) and node.arg or "")

    @staticmethod
    def indexed(node: Any) -> str:
        """Return the name that a node such as cells[i][j] indexes twice, or ""."""
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            return Syntax.name(node.value.value)
        return ""


def is_blank(function: ast.FunctionDef, constants: bool = True) -> bool:
    """Report whether a function has only pass, text, or a return of None or of a constant."""
    for node in function.body:
        value = getattr(node, "value", None)
        gives_nothing = isinstance(node, (ast.Expr, ast.Return)) and (
            value is None or isinstance(value, ast.Constant)
            and (constants or isinstance(node, ast.Expr) or value.value is None))
        to_do = isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node)
        if not (gives_nothing or to_do or isinstance(node, (ast.Pass, ast.Global))):
            return False
    return True


def is_stub(node: Any) -> bool:
    """Report whether a statement is a pass or a ... that fills a function or a branch of work."""
    is_dots = isinstance(node, ast.Expr) and getattr(node.value, "value", None) is ...
    return is_dots or isinstance(node, ast.Pass) and not isinstance(
        getattr(node, "up"), ast.ExceptHandler)


def ancestors(node: Any, *kinds: type) -> Iterator[Any]:
    while node := node.up:
        if isinstance(node, kinds or ast.AST):
            yield node


def inside(node: Any, *kinds: type) -> List[Any]:
    """Return a node's statements and expressions, or those of some kinds, itself among them."""
    return [one for one in ast.walk(node) if isinstance(one, kinds or (ast.stmt, ast.expr))]


def statement_of(node: Any) -> Any:
    return node if isinstance(node, ast.stmt) else next(ancestors(node, ast.stmt))


def block_of(node: Any) -> List[Any]:
    blocks = [getattr(node.up, name, []) for name in ("body", "orelse", "finalbody")]
    return next(block for block in blocks if node in block)


def index_of(element: Any) -> Any:
    """Return what stands in an element's square brackets, which Python 3.8 wraps."""
    return element.slice.value if type(element.slice).__name__ == "Index" else element.slice
