"""The functions that the program has bound to clicks and keys."""

from types import SimpleNamespace
from typing import Any, Callable, Dict, List, Optional, Tuple

from harness.run import Run

Handler = Callable[..., object]


class Handlers:
    """Holds the program's handlers, and calls them."""

    def __init__(self) -> None:
        self.changed = False  # since news()
        self.hears_all_keys = False  # a key is bound to the whole window, wherever its focus is
        self.click_closes = False
        self._listening = self._lost_focus = False
        self._on_click: Dict[Optional[int], List[Handler]] = {}  # by item; None is the window
        self._on_key: Dict[Tuple[str, str], List[Handler]] = {}  # by key, and press or release

    def __bool__(self) -> bool:
        return bool(self._on_click or self._on_key)

    def bind(self, item: Optional[int], kind: str, detail: str,
             handler: Optional[Handler], add: bool) -> None:
        """Set, add to or clear the handlers of an event. Only the left button is used."""
        table: Dict[Any, List[Handler]]
        key: object
        if (kind, detail) == ("click", "1"):
            table, key = self._on_click, item
        elif kind in ("press", "release"):
            table, key = self._on_key, (detail, kind)
        else:
            if handler and kind == "click":
                Run.current.doubt = "mouse-button"
            return
        self.changed = True
        if handler is None:
            table.pop(key, None)
        else:
            table[key] = (table.get(key, []) if add else []) + [handler]

    def focus(self, has_it: bool) -> None:
        """listen() gives the canvas the keyboard. A dialog takes it, and does not give it back."""
        self._lost_focus = not has_it and (self._listening or self._lost_focus)
        self._listening, self.changed = has_it, True

    def news(self) -> Optional[Dict[str, Any]]:
        """Return the Go side's Window, if it has changed."""
        changed, self.changed = self.changed, False
        if not changed:
            return None
        return {"Keys": sorted({key for key, _ in self._on_key}), "LostFocus": self._lost_focus,
                "Listening": self._listening or self.hears_all_keys,
                "TakesClicks": bool(self._on_click), "ClickCloses": self.click_closes}

    def takes_clicks(self) -> bool:
        return bool(self._on_click) and not self.click_closes

    def hears(self, key: str, by_name: bool = False) -> bool:
        return (self._listening or self.hears_all_keys) and any(
            bound == key or not bound and not by_name for bound, _ in self._on_key)

    def press(self, key: str) -> None:
        for motion in ("press", "release"):
            for_any_key = self._on_key.get(("", motion), [])
            for handler in self._on_key.get((key, motion), for_any_key):
                Run.current.call(handler, SimpleNamespace(keysym=key, char=key[:1]))

    def click(self, turtle: Any, x: int, y: int) -> None:
        """Click on a turtle, x and y pixels from the middle of the window."""
        run, handlers = Run.current, self._on_click.get(None, [])
        if turtle._shown and len(self._on_click) > bool(handlers):
            item = turtle.turtle._item  # a list, if the shape has several parts
            handlers = self._on_click.get(item[0] if type(item) is list else item, []) + handlers
        event = SimpleNamespace(x=x + run.window[0] // 2, y=run.window[1] // 2 - y)
        for handler in handlers:
            run.call(handler, event)
