# It seeds itself, has no functions and no clicks, and ends in exitonclick.
import random
from turtle import *  # noqa: F403

win = Screen()  # noqa: F405
win.tracer(0)
kind = win.textinput("Life", "Boundary condition: type constant or periodic")
world = [[Turtle() for _ in range(35)] for _ in range(35)]  # noqa: F405
for y, line in enumerate(world):
    for x, t in enumerate(line):
        t.shape("square")
        t.penup()
        t.setx(x * 20 - 340)
        t.sety(340 - y * 20)
        t.state = random.random() < 0.3
        t.color((0, 0, 0) if t.state else (0.9, 0.9, 0.9))

for step in range(60):
    win.update()
    old = [[t.state for t in line] for line in world]
    if kind == "periodic":
        old = [line[-1:] + line + line[:1] for line in old[-1:] + old + old[:1]]
    else:
        old = [[0] * 37] + [[0] + line + [0] for line in old] + [[0] * 37]
    for y, line in enumerate(world):
        for x, t in enumerate(line):
            n = sum(old[y][x:x + 3] + old[y + 1][x:x + 3] + old[y + 2][x:x + 3]) - t.state
            t.state = n == 3 or (n == 2 and t.state)
            t.color((0, 0, 0) if t.state else (0.9, 0.9, 0.9))
    print("generation", step)
win.exitonclick()
