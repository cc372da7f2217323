# The question first, a flat list of cloned cells placed by walking, states in a list of their
# own, colours as numbers, a border of turtles, and a loop that polls and never calls mainloop.
import sys
import tkinter  # noqa: F401
import turtle

mode = None
while mode is None:
    try:
        mode = {1: "walls", 2: "torus"}[int(input("Escolha 1 ou 2: "))]
    except:  # noqa: E722
        print("Outra vez")

screen = turtle.Screen()
screen.tracer(0)
screen.colormode(255)
walker = turtle.Turtle("square", undobuffersize=1)
walker.pu()
walker.goto(-288, 288)
squares = []
for row in range(37):
    for col in range(37):
        square = walker.clone()
        if row in (0, 36) or col in (0, 36):
            square.color("navy")
        else:
            square.pencolor(255, 255, 255)
            square.fillcolor((230, 230, 230))
            square.state = 0
            squares.append(square)
        walker.forward(16)
    walker.back(16 * 37)
    walker.right(90)
    walker.fd(16)
    walker.left(90)
walker.home()
walker.ht()
alive = [False] * len(squares)
running = []


def show(n):
    squares[n].fillcolor("#000" if alive[n] else "#E6E6E6")


def click(x, y):
    n = round((272 - y) / 16) * 35 + round((x + 272) / 16)
    if squares[n].distance(x, y) < 12:
        alive[n] = not alive[n]
        show(n)


def around(n):
    spots = [(n // 35 + a, n % 35 + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    if mode == "torus":
        spots = [(r % 35, c % 35) for r, c in spots]
    return [r * 35 + c for r, c in spots if 0 <= r < 35 and 0 <= c < 35]


screen.onclick(click)
screen.onkeypress(lambda: running.append(True), "Return")
screen.onkeypress(sys.exit, "q")
screen.listen()
while not running:
    screen.update()
neighbours = [around(n) for n in range(len(squares))]
try:
    for generation in range(200):
        counts = [sum(alive[m] for m in near) for near in neighbours]
        alive = [n == 3 or (n == 2 and was) for n, was in zip(counts, alive)]
        for n in range(len(squares)):
            show(n)
        screen.update()
except (turtle.Terminator, tkinter.TclError):
    pass
sys.exit(0)
