"""Runs each line of stdin on the real graphics.py, whose folder is the argument, and says what
it printed, what it raised, and what is then in the window, from the bottom up.
"""

import contextlib
import io
import sys

sys.path.insert(0, sys.argv[1])
START = "from graphics import *; w = GraphWin('t', 250, 250); p = Point(10, 20); q = Point(50, 80)"


def describe(window, item):
    fill = window.itemcget(item, "fill")
    rgb = "%02x%02x%02x" % tuple(n >> 8 for n in window.winfo_rgb(fill)) if fill else "none"
    xs, ys = window.coords(item)[::2], window.coords(item)[1::2]
    return "%s %g,%g %s" % (window.type(item), min(xs), min(ys), rgb)


for line in sys.stdin:
    line = line.partition(" => ")[0]
    names, printed = {}, io.StringIO()
    exec(START, names)
    try:
        with contextlib.redirect_stdout(printed):
            exec(line, names)
        window = names["w"]
        items = window.find_all() if window.isOpen() else ()
        end = "; ".join(describe(window, item) for item in items)
    except Exception as error:
        end = type(error).__name__
    print(line.strip(), "=>", printed.getvalue().strip(), "=>", end or "nothing")
