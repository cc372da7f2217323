"""Run programs on CPython's turtle, and print every call for the Go tests to repeat.

    python3 record.py MODULE

Each line of output is JSON: the start of a program, a call with its result, or a request to look
at the window. After a request, this waits for a line of input. MODULE has a function `programs`
that yields (name, function); each function is given the screen.
"""

import importlib
import json
import sys
import turtle

TITLE = "CPython's turtle"


def emit(**fields):
    print(json.dumps(fields))


class Recorded:
    """A turtle or the screen, whose calls are printed as they are made."""

    def __init__(self, real, everyone):
        """The screen is number 0, and turtles are numbered from 1 as they are made."""
        self.real, self.everyone, self.number = real, everyone, len(everyone)
        everyone.append(self)

    def __getattr__(self, name):
        def call(*args, **kwargs):
            return self.record(name, args, kwargs, lambda: method(*args, **kwargs))

        lacking = name == "teleport" and sys.version_info < (3, 12)
        method = self.stand_in_for_teleport if lacking else getattr(self.real, name)
        return call

    def record(self, name, args, kwargs, action):
        frames = []

        def pause(milliseconds):
            """Note where the turtle is, instead of sleeping."""
            if isinstance(self.real, turtle.Turtle):
                frames.append([milliseconds, *self.real.position(), self.real.heading()])

        turtle.Screen().getcanvas().after = pause
        result = printed = action()
        if isinstance(result, turtle.Turtle):
            result, printed = Recorded(result, self.everyone), None
        elif name == "turtles":
            printed = len(result)
        emit(on=self.number, call=name, args=args, kwargs=kwargs, result=printed, frames=frames)
        return result

    def stand_in_for_teleport(self, x, y):
        """Do what the manual of Python 3.12 says that teleport does."""
        t = self.real
        down, filling, speed = t.isdown(), t.filling(), t.speed()
        t.pen(pendown=False, speed=0)
        t.end_fill()
        t.goto(x, y)
        t.pen(pendown=down, speed=speed)
        if filling:
            t.begin_fill()


class Screen(Recorded):
    def Turtle(self):
        return self.record("newturtle", (), {}, turtle.Turtle)

    def look(self):
        """Have the Go test take a screenshot, and tell it which pixel is the origin."""
        canvas = self.real.getcanvas()._canvas
        canvas.update()
        canvas.winfo_pointerxy()  # a round trip, after which the X server has drawn everything
        origin = {
            "x": canvas.winfo_x() - int(canvas.canvasx(0)),
            "y": canvas.winfo_y() - int(canvas.canvasy(0)),
        }
        emit(origin=origin)
        sys.stdout.flush()
        sys.stdin.readline()


def main():
    real = turtle.Screen()
    real.title(TITLE)
    for name, program in importlib.import_module(sys.argv[1]).programs():
        real.clear()
        real.colormode(255)
        emit(program=name)
        wn = Screen(real, [])
        wn.setup(500, 400)
        program(wn)


if __name__ == "__main__":
    main()
