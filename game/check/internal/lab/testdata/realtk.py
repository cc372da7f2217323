"""Says whether a lab program is right, by playing it on real Tk and the real graphics.py.

    python realtk.py GRAPHICS.py SCREEN.xwd PROGRAM.py SIDE

It runs under Python 2.7 or 3, clicks with Tk's own events, and reads the lights from the pixels
of Xvfb's screen. It shares no code and no boards with the checker. SIDE is that of a square.
It prints "right", or "wrong: " and the reason.
"""

import ast
import io
import mmap
import os
import random
import re
import signal
import struct
import sys
import time
import types

GRAPHICS, SCREEN, PROGRAM, SIDE = sys.argv[1:4] + [int(sys.argv[4])]
OLD = sys.version_info[0] == 2
builtins = __import__("__builtin__" if OLD else "builtins")
real_open, report = open, sys.stdout
SOURCE = open(PROGRAM).read()
GRID = [(r, c) for r in range(5) for c in range(5)]
chance = random.Random(12)


def verdict(words):
    report.write(words + "\n")
    report.flush()
    os._exit(0)


def need(condition, words):
    if not condition:
        verdict("wrong: " + words)


# The rules. A board is the set of its lit squares.

def pressed(board, r, c):
    return board ^ ({(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & set(GRID))


def chase(board):
    """Return presses that put a board out, by chasing its lights down, or None."""
    for top in range(32):
        left, presses = board, []
        for r, c in GRID:
            if top >> c & 1 if r == 0 else (r - 1, c) in left:
                left = pressed(left, r, c)
                presses.append((r, c))
        if not left:
            return presses


def rows(board):
    return [[int((r, c) in board) for c in range(5)] for r in range(5)]


def any_board():
    return {square for square in GRID if chance.random() < 0.5}


# The screen.

class Screen:
    def __init__(self):
        with real_open(SCREEN, "rb") as file:
            self.data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self.data[:100])
        self.start, self.stride = header[0] + 12 * header[19], header[12]

    def look_at(self, window):
        window.tk.call("update")
        window.winfo_pointerxy()  # a round trip, so that the server has drawn everything
        self.window = window
        self.left, self.top = window.winfo_rootx(), window.winfo_rooty()
        self.width, self.height = window.winfo_width(), window.winfo_height()

    def pixel(self, across, down, dx=0, dy=0):
        x, y = int(across * SIDE) + dx, int(down * SIDE) + dy
        need(x < self.width and y < self.height, "the window is too small")
        at = self.start + (self.top + y) * self.stride + 4 * (self.left + x)
        return struct.unpack("BBB", self.data[at:at + 3])[::-1]

    def light(self, r, c):
        seen = set()
        for across, down in [(0.5, 0.5), (0.3, 0.5), (0.7, 0.5), (0.5, 0.3), (0.5, 0.7)]:
            red, green, blue = self.pixel(c + across, r + down)
            is_on = min(red, green) > 185 and blue < 165
            need(is_on or min(red, green, blue) > 205, "a light is neither yellow nor white")
            seen.add(is_on)
        need(len(seen) == 1, "a light is not whole")
        for edge in (0, 0.5):  # its outline lies on both sides of its middle
            ray = [self.pixel(c + edge, r + 0.35, n) for n in range(1, SIDE // 2 - 1)]
            need(any(sum(pixel) < 150 for pixel in ray) or
                 len({self.pixel(c + 0.5, r + 0.5), self.pixel(c + 0.08, r + 0.08)}) == 2,
                 "a light is missing")
        need(self.pixel(c + 0.08, r + 0.08)[2] > 165, "a light is too big")
        return seen.pop()

    def board(self):
        for line in range(1, 5):
            for along in [n + end for n in range(5) for end in (0.12, 0.88)]:
                for near in ([self.pixel(line, along, n, 0) for n in range(-2, 3)],
                             [self.pixel(along, line, 0, n) for n in range(-2, 3)]):
                    need(any(sum(pixel) < 450 for pixel in near), "a line is missing")
        return {square for square in GRID if self.light(*square)}


# One game.

class Enough(BaseException):
    pass


class Console:
    text = ""

    def write(self, text):
        self.text = self.text[-5000:] + text

    def flush(self):
        pass


class Game:
    """Runs the program once. With no puzzle, it expects whatever board it first sees."""

    def __init__(self, puzzle, clicks):
        self.board, self.clicks = puzzle, list(clicks)
        self.first = self.window = self.looks_before = None
        self.after_win = self.polls = 0
        self.has_won = False
        self.console = Console()

    def says_won(self):
        text = self.console.text
        if self.window and not self.window.closed:
            text += " ".join(self.window.itemcget(item, "text") for item in self.window.find_all()
                             if self.window.type(item) == "text")
        self.has_won = self.has_won or bool(re.search("(?i)you win|game over", text))
        return self.has_won

    def act(self, window):
        self.window = window
        if self.board == set():
            self.says_won()
            self.after_win += 1
            if self.after_win > 2 or not self.has_won and self.after_win > 1:
                raise Enough
            return self.click(4, 4, SIDE // 2, SIDE // 2, self.board)
        screen.look_at(window)
        need(not self.says_won(), "it wins early")
        shown = screen.board()
        if self.board is None:
            self.board = shown
            need(shown, "it starts dark")
        self.first = self.first or shown
        need(shown == self.board, "it shows the wrong board")
        if not self.clicks:
            raise Enough
        r, c, dx, dy = self.clicks.pop(0)
        self.click(r, c, dx, dy, pressed(self.board, r, c))

    def click(self, r, c, dx, dy, then):
        if self.board == set() and not self.has_won:
            screen.look_at(self.window)
            self.looks_before = len(self.window.find_all()), screen.board()
        self.board = then
        self.window.event_generate("<Button-1>", x=c * SIDE + dx, y=r * SIDE + dy)

    def play(self):
        global game
        game, source = self, SOURCE
        if written and self.board:
            source = SOURCE.replace(written, repr(rows(self.board)))
        self.file = u"".join(u"%d\n" % v for row in rows(self.board or ()) for v in row)
        sys.stdout = self.console
        random.seed(0)
        signal.setitimer(signal.ITIMER_VIRTUAL, 5)
        try:
            exec(compile(source, PROGRAM, "exec"), {"__name__": "__main__", "__file__": PROGRAM})
        except Enough:
            if self.looks_before and self.window and not self.window.closed:
                need(self.looks_before[0] == len(self.window.find_all()), "it wins late")
        except SystemExit:
            need(self.board == set(), "it ends early")
        except BaseException as error:
            verdict("wrong: " + type(error).__name__)
        else:
            need(self.board == set(), "it ends early")
        need(self.board or self.says_won(), "it never wins")
        for frame in list(graphics._root.children.values()):
            frame.destroy()
        return self


def board_in_source():
    found = re.search(r"\[\[[\s\d,\[\]]{60,}\]\]", SOURCE)
    try:
        board = ast.literal_eval(found.group())
        if [len(row) for row in board] == [5] * 5 and set(sum(board, [])) == {0, 1}:
            return found.group()
    except (AttributeError, SyntaxError, TypeError, ValueError):
        return None


def load_graphics():
    """Load the real module. Only its waiting is changed: a person acts where it would sleep."""
    module = sys.modules["graphics"] = types.ModuleType("graphics")
    text = real_open(GRAPHICS).read()
    if OLD:  # before version 5, a Point kept its whole numbers
        text = re.sub(r"= float\(([xy])\)", r"= \1", text)
    exec(text, vars(module))
    module._root.update = lambda: None  # one redraw before each look is enough
    module._root.report_callback_exception = lambda kind, *more: need(False, kind.__name__)
    real_update = module.GraphWin.update

    def update(window):
        real_update(window)
        waiter = sys._getframe(1).f_code.co_name
        game.polls += waiter in ("getMouse", "checkMouse")
        if game.polls == 2 and not window.closed:
            game.polls = 0
            game.act(window)

    def mainloop(window):
        stop = []
        window.quit = lambda: stop.append(True)
        while not stop and not window.closed:
            game.act(window)

    def close(window, real_close=module.GraphWin.__dict__["close"]):
        game.says_won()
        real_close(window)

    module.GraphWin.update, module.GraphWin.mainloop = update, mainloop
    module.GraphWin.close = close
    return module


def open_puzzle(name, mode="r", *more, **named):
    if "r" in mode and isinstance(name, (str, getattr(os, "PathLike", str))) and str(name):
        return io.BytesIO(game.file.encode()) if OLD or "b" in mode else io.StringIO(game.file)
    return real_open(name, mode, *more, **named)


def play_all():
    takes_puzzle = written or re.search(r"\b(open|file)\(", SOURCE)
    own = None if takes_puzzle else Game(None, []).play().first
    half, far = SIDE // 2, SIDE - 2 - (SIDE != 50)

    def play(board, clicks):
        route = chase(own ^ board) if own else []
        if route is not None:
            Game(own or board, [square + (half, half) for square in route] + clicks).play()

    for near in (SIDE - 1 - far, far):
        for row in range(5):
            board = any_board()
            while chase(board) is None:
                board = any_board()
            for start in (board, set(GRID) - board):
                play(start, [(row, c, near, near) for c in chance.sample(range(5), 5)])
    near_wins = [{square} for square in GRID] + [set(GRID)]
    if own:
        near_wins += [{square, other} for square in GRID for other in GRID[:2] + GRID[5:6]]
    for board in near_wins:
        r, c = chance.choice(GRID)
        play(pressed(board, r, c), [(r, c, half, half)] * 2)
    for _ in range(2):
        presses = chance.sample(GRID, 3)
        board = set()
        for r, c in presses:
            board = pressed(board, r, c)
        play(board, [square + (half, half) for square in presses])


def call_the_functions():
    program = {}
    sys.stdout = Console()
    signal.setitimer(signal.ITIMER_VIRTUAL, 5)
    try:
        exec(SOURCE, program)
        for board in [set(), set(GRID)] + [{s} for s in GRID] + [any_board() for _ in range(20)]:
            need(bool(program["check_for_winner"](rows(board))) == (not board), "the wrong answer")
            for r, c in GRID:
                changed = rows(board)
                program["update_board"](changed, r, c)
                need(changed == rows(pressed(board, r, c)), "the wrong board")
    except Exception as error:
        verdict("wrong: " + type(error).__name__)


signal.signal(signal.SIGVTALRM, lambda *more: verdict("wrong: it hangs"))
if SIDE == 0:
    call_the_functions()
else:
    game, written, screen = None, board_in_source(), Screen()
    graphics = load_graphics()
    for name in ["open", "file"][:1 + OLD]:
        setattr(builtins, name, open_puzzle)
    setattr(builtins, "raw_input" if OLD else "input", lambda prompt="": "lights.txt")
    os.path.exists = lambda name: bool(os.path.basename(name))
    time.sleep = lambda seconds: need(seconds >= 0, "a bad sleep")
    play_all()
verdict("right")
