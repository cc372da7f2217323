"""Finds the causes of beginners' usual crashes. The Go side's package trouble words them."""

import builtins
import re
import sys
import unicodedata
from types import FrameType
from typing import Any, Dict, Iterable, List, Optional

from . import source

# These are matched against the exception's type, its message and its line, as in "A: b\nc".
_SIGNS = {
    "encoding": r"SyntaxError: .*(Non-UTF-8|null bytes|encoding|'(?!unicodeescape)\S+' codec)",
    "align": r"KeyError.*\n.*align",
    "recursion": r"RecursionError",
    "float-index": r"TypeError: .*or slices, not float",
    "none": r"(Type|Attribute)Error: .*NoneType",
    "missing-module": r"ModuleNotFoundError",
    "missing-file": r"FileNotFoundError",
}
_NEW_IN = [
    ((3, 9), r"TypeError: 'type' object is not subscriptable\n.*(:|->).*\b(list|dict|set|tuple)\["),
    ((3, 9), r"(Attribute|Import)Error.*('remove(pre|suf)fix'|'functools'.*'cache'|name 'cache')"),
    ((3, 10), r"SyntaxError.*\nmatch [^=]+:|(Attribute|Import)Error.*'(pairwise|TypeAlias)'"),
    ((3, 10), r"TypeError: (.* for \|: 'type|zip\(\) takes no keyword|.*argument 'slots')"),
    ((3, 11), r"ImportError.*'(Self|StrEnum)'"),
    ((3, 12), r"(Attribute|Import|Name)Error.*'(teleport|batched)'|SyntaxError.*\ntype \w+ *="),
    ((3, 12), r"""SyntaxError.*\n.*\bf(["'])[^"']*\{[^{}"']*\1[^{}]*\1[^{}]*\}"""),  # f"{a["b"]}"
    ((3, 14), r"(Attribute|Name)Error.*('no_animation'|'(fill|poly)'.*\nwith )"),
]


def find(error: BaseException, crash: Dict[str, Any], lines: List[str], code: str,
         frame: Optional[FrameType]) -> Dict[str, Any]:
    """Return fields to add to crash. lines are its file's, and frame is the student's innermost."""
    for module in source.shadows(crash["Message"]):
        return _cause("shadow", module)
    if hasattr(error, "known_cause"):
        return _cause(*getattr(error, "known_cause"))
    text = f"{crash['Type']}: {crash['Message']}\n{code}"
    for version, sign in _NEW_IN:
        if sys.version_info < version and re.match(sign, text):
            return _cause("newer-python", "%d.%d" % version)
    for cause, sign in _SIGNS.items():
        if re.match(sign, text):
            return _cause(cause)
    if isinstance(error, SyntaxError) and 0 < crash.get("Line", 0) <= len(lines):
        return _in_text(error, lines, crash["Line"])
    return _in_names(error, code, frame) if frame else {}


def _cause(cause: str, *values: str) -> Dict[str, Any]:
    return {"Cause": {"ID": cause, "Values": values}}


def _in_text(error: SyntaxError, lines: List[str], number: int) -> Dict[str, Any]:
    if lines[0].startswith("{\\rtf"):
        return _cause("rich-text")
    if re.match(r"Python \d+\.\d+", lines[0]) or lines[number - 1].startswith(">>>"):
        return _cause("shell")
    for column, letter in enumerate(lines[number - 1], 1):
        if letter not in " \t" and unicodedata.category(letter) in ("Cc", "Cf", "Zs"):
            name = f"U+{ord(letter):04X}, {unicodedata.name(letter, 'which has no name').lower()}"
            return _cause("invisible", str(column), name)
    return _odd_indent(lines, number) if isinstance(error, IndentationError) else {}


def _odd_indent(lines: List[str], number: int) -> Dict[str, Any]:
    """Python may name the line after the one whose indent is not of the file's usual kind."""
    has_tab = {n: "\t" in line[:-len(line.lstrip())] for n, line in enumerate(lines, 1)
               if re.match(r"[ \t]+[^\s#]", line)}
    usual = 2 * sum(has_tab.values()) > len(has_tab)
    for n in [n for n in has_tab if n <= number][-2:]:
        if has_tab[n] != usual:
            return {**_cause("spaces" if usual else "tabs"), "Line": n}
    return {}


def _in_names(error: BaseException, code: str, frame: FrameType) -> Dict[str, Any]:
    is_name = isinstance(error, (NameError, AttributeError))
    quoted = re.findall(r"'([^']*)'", str(error)) if is_name else []
    known = {**frame.f_globals, **frame.f_locals}
    if not quoted:
        return {}
    if isinstance(error, UnboundLocalError):
        return {}
    if isinstance(error, NameError):
        return _misspelt(quoted[0], [*known, *vars(builtins)]) or _cause("unset", quoted[0])
    # Before 3.10 an AttributeError has only the name of its object's type.
    owners = [getattr(error, "obj")] if hasattr(error, "obj") else [
        value for value in known.values()
        if quoted[0] in (type(value).__name__, getattr(value, "__name__", None))]
    if not owners:
        return {}
    is_turtle = hasattr(type(owners[0]), "screens")
    if is_turtle and not hasattr(owners[0], "screen"):  # which __init__ gives it
        return _cause("no-init")
    is_data = is_turtle and f".{quoted[-1]}(" not in code
    never_given = _cause("never-given", quoted[-1]) if is_data else {}
    return _misspelt(quoted[-1], dir(owners[0])) or never_given


def _misspelt(wrong: str, names: Iterable[str]) -> Dict[str, Any]:
    import difflib  # which is slow to import

    spelt = {name.lower(): name for name in names if name != wrong and not name.startswith("_")}
    close = difflib.get_close_matches(wrong.lower(), spelt, n=1, cutoff=0.8)
    return _cause("misspelt", spelt[close[0]]) if close else {}
