"""Print, as JSON, Tk's colour for each line of input, or null if Tk refuses it."""

import json
import sys
import tkinter

root = tkinter.Tk()
colors = {}
for name in sys.stdin.read().split("\n"):
    try:
        colors[name] = dict(zip("RGBA", [part >> 8 for part in root.winfo_rgb(name)] + [255]))
    except tkinter.TclError:
        colors[name] = None
print(json.dumps(colors))
