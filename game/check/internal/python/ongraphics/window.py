"""The graphics module's window, with the few methods of Tk's canvas that labs use."""

from types import SimpleNamespace
from typing import Any, Callable, Dict, List, Optional, Tuple

from harness.colors import UNSEEN, TclError
from harness.run import Run

from . import tk
from .canvas import Canvas, Shape, color, distance
from .figures import GraphicsError, GraphicsObject, Point


class GraphWin:
    def __init__(self, title: str = "Graphics Window", width: int = 200, height: int = 200,
                 autoflush: bool = True) -> None:
        if not isinstance(title, str):
            raise AssertionError("Title must be a string")
        self._canvas = Canvas(distance(width), distance(height))
        self._corner_and_pixel: Optional[Tuple[float, float, float, float]] = None
        self._handlers: Dict[str, Callable[[int, int], object]] = {}
        self.width, self.height, self.autoflush = int(width), int(height), autoflush
        self.items: List[GraphicsObject] = []
        self.closed = False
        self.master = tk.Toplevel(title)
        Run.current.windows.append(self)

    def __getattr__(self, name: str) -> Any:
        tk.note_missing(name)
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

    def _need_open(self, complaint: str = "window is closed") -> None:
        if self.closed:
            raise GraphicsError(complaint)

    def _click(self, x: int, y: int) -> Point:
        for handler in list(self._handlers.values()):
            handler(x, y)
        return Point(*self.toWorld(x, y))

    # Waiting for the player.

    def getMouse(self) -> Point:
        self._need_open("getMouse in closed window")
        return self._click(*Run.current.click(self))

    def checkMouse(self) -> Optional[Point]:
        self._need_open("checkMouse in closed window")
        return self.getMouse() if Run.current.has_waited(3) else None

    def getKey(self) -> str:
        self._need_open("getKey in closed window")
        key: str = Run.current.key()
        return key

    def checkKey(self) -> str:
        self._need_open("checkKey in closed window")
        self.update()
        return ""

    def setMouseHandler(self, func: Optional[Callable[[Point], object]]) -> None:
        self._handlers["mouse"] = lambda x, y: func and func(Point(x, y))

    def bind(self, sequence: str, func: Callable[[Any], object], add: object = None) -> None:
        if sequence in ("<Button-1>", "<1>", "<ButtonPress-1>", "<Button>", "<ButtonRelease-1>"):
            self._handlers[sequence] = lambda x, y: func(SimpleNamespace(x=x, y=y, widget=self))

    def mainloop(self) -> None:
        Run.current.has_quit = False
        while not self.closed and not Run.current.has_quit:
            self.getMouse()
        if self.closed and not Run.current.has_quit:
            Run.current.end("exited")  # Tk would wait on, for a window that is hidden

    def quit(self) -> None:
        Run.current.has_quit = True

    def update(self) -> None:
        Run.current.sleep(0)

    # The window itself.

    def close(self) -> None:
        if not self.closed:
            Run.current.closing(self)
        self.closed = self._canvas.closed = True

    def isClosed(self) -> bool:
        return self.closed

    def isOpen(self) -> bool:
        return not self.closed

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def setBackground(self, name: str) -> None:
        self._need_open()
        if color(name) == UNSEEN:
            raise TclError('unknown color name ""')
        self._canvas.background = color(name)

    def flush(self) -> None:
        self._need_open()

    def update_idletasks(self) -> None:
        """Do nothing, since every shape counts as shown."""

    def delete(self, *items: object) -> None:
        for item in items:
            self._canvas.remove(item)

    def redraw(self) -> None:
        for figure in list(self.items):
            figure.undraw()
            figure.draw(self)

    def plot(self, x: float, y: float, color: str = "black") -> None:
        self.plotPixel(*self.toScreen(x, y), color)

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        self._need_open()
        self._canvas.add(_dot(x, y, color))

    # The program's own coordinates. The last pixel, and not the edge, is the far corner.

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._corner_and_pixel = x1, y2, (x2 - x1) / (self.width - 1), (y1 - y2) / (self.height - 1)
        self.redraw()

    def toScreen(self, x: float, y: float) -> Tuple[float, float]:
        if not self._corner_and_pixel:
            return x, y
        left, top, across, down = self._corner_and_pixel
        return int((x - left) / across + 0.5), int((y - top) / down + 0.5)

    def toWorld(self, x: float, y: float) -> Tuple[float, float]:
        if not self._corner_and_pixel:
            return x, y
        left, top, across, down = self._corner_and_pixel
        return left + x * across, top + y * down


def _dot(x: float, y: float, name: str) -> Shape:
    return Shape("point", (x, y), UNSEEN, color(name), 1, "", "")
